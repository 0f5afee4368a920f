#include "signatures/catalogue.hpp"

#include "model/labels.hpp"
#include "signatures/templates.hpp"
#include "signatures/trigger_search.hpp"
#include "support/error.hpp"
#include "support/regex.hpp"

#include <algorithm>
#include <mutex>

namespace rca::signatures {
namespace {

std::optional<Regex> regex_if_given(const std::string& pattern, const std::string& flags = "") {
  return pattern.empty() ? std::nullopt : std::optional(Regex(flags + pattern));
}

struct Matchers {
  explicit Matchers(const Signature& signature)
      : unless(regex_if_given(signature.unless)),
        nearby(regex_if_given(signature.nearby)),
        kind(regex_if_given(signature.kind, "(?i)")) {
    for (const Pattern& pattern : signature.patterns) {
      patterns.emplace_back(pattern.text);
    }
  }

  std::vector<Regex> patterns;
  std::optional<Regex> unless;
  std::optional<Regex> nearby;
  std::optional<Regex> kind;
};

/// Most signatures never meet a line that holds their trigger.
class LazyMatchers {
 public:
  const Matchers& of(const Signature& signature) {
    std::call_once(m_once, [&] { m_matchers = std::make_unique<Matchers>(signature); });
    return *m_matchers;
  }

 private:
  std::once_flag m_once;
  std::unique_ptr<Matchers> m_matchers;
};

/// The line with the escaped quotes of JSON undone, in `storage` if it had any.
std::string_view unescaped(std::string_view line, std::string& storage) {
  if (!contains(line, "\\\"")) {
    return line;
  }
  storage.clear();
  for (const char byte : line) {
    while (byte == '"' && storage.ends_with('\\')) {
      storage.pop_back();
    }
    storage += byte;
  }
  return storage;
}

bool is_logged_below(Level least, std::string_view line) {
  if (least == Level::none) {
    return false;
  }
  const Level level = level_of(line);
  return level != Level::none && level < least;
}

bool add_nearby(const Regex& nearby, std::string_view line, Captures& captures) {
  std::string storage;
  const auto groups = nearby.search(unescaped(line, storage));
  if (groups) {
    captures.merge(nearby.named(*groups));
  }
  return groups.has_value();
}

}  // namespace

struct Catalogue::Parts {
  std::vector<Category> categories;
  std::vector<Signature> signatures;
  std::vector<Fragment> fragments;
  std::vector<LazyMatchers> matchers;  ///< of each signature
  std::map<std::string, std::string, std::less<>> renamed_causes;
  std::vector<Label> labels;

  std::once_flag search_once;
  std::optional<TriggerSearch> search;
};

Catalogue::Catalogue(std::vector<Category> categories, std::vector<Signature> signatures,
                     std::vector<Fragment> fragments)
    : m_parts(std::make_unique<Parts>()) {
  m_parts->categories = std::move(categories);
  m_parts->fragments = std::move(fragments);
  // The built-in ones come sorted.
  if (!std::ranges::is_sorted(signatures, {}, &Signature::id)) {
    std::ranges::stable_sort(signatures, {}, &Signature::id);
  }
  const auto has_same_id = [](const Signature& left, const Signature& right) { return left.id == right.id; };
  signatures.erase(signatures.begin(), std::unique(signatures.rbegin(), signatures.rend(), has_same_id).base());
  for (const Signature& signature : signatures) {
    for (const std::string& former : signature.former_causes) {
      m_parts->renamed_causes[former] = signature.cause;
    }
  }
  m_parts->matchers = std::vector<LazyMatchers>(signatures.size());
  m_parts->signatures = std::move(signatures);
}

Catalogue::~Catalogue() = default;
Catalogue::Catalogue(Catalogue&&) noexcept = default;

const std::vector<Category>& Catalogue::categories() const {
  return m_parts->categories;
}

const std::vector<Signature>& Catalogue::signatures() const {
  return m_parts->signatures;
}

const std::vector<Fragment>& Catalogue::fragments() const {
  return m_parts->fragments;
}

const Signature* Catalogue::find(std::string_view id) const {
  const auto found = std::ranges::lower_bound(signatures(), id, std::less<>(), &Signature::id);
  return found != signatures().end() && found->id == id ? &*found : nullptr;
}

const Category& Catalogue::category(std::string_view id) const {
  const auto found = std::ranges::find(categories(), id, &Category::id);
  return found != categories().end() ? *found : categories().back();
}

std::string Catalogue::current_fingerprint(std::string_view fingerprint) const {
  const std::string_view key = before(fingerprint, ":");
  const auto renamed = m_parts->renamed_causes.find(key);
  return std::string(renamed == m_parts->renamed_causes.end() ? key : renamed->second).append(fingerprint, key.size());
}

void Catalogue::set_labels(std::vector<Label> labels) {
  Strings ids;
  std::ranges::transform(categories(), std::back_inserter(ids), &Category::id);
  for (const Label& label : labels) {
    if (!label.category.empty() && std::ranges::count(ids, label.category) == 0) {
      throw UsageError("the config's label for " + label.fingerprint + " has the unknown category '" + label.category +
                       "'" + did_you_mean(label.category, ids));
    }
  }
  m_parts->labels = std::move(labels);
}

const Label* Catalogue::label(std::string_view fingerprint) const {
  return label_of(fingerprint, m_parts->labels);
}

std::vector<Trigger> Catalogue::find_triggers(std::string_view text, Places places) const {
  std::call_once(m_parts->search_once,
                 [this] { m_parts->search.emplace(signatures(), [](std::uint32_t /*signature*/) { return true; }); });
  return m_parts->search->find(text, places);
}

bool Catalogue::confirms(const Trigger& trigger, std::string_view line) const {
  const Signature& signature = m_parts->signatures[trigger.signature];
  const Matchers& matchers = m_parts->matchers[trigger.signature].of(signature);
  std::string storage;
  line = unescaped(line, storage);
  return matchers.patterns[trigger.pattern].found_in(line) && !is_logged_below(signature.level, line) &&
         !(matchers.unless && matchers.unless->found_in(line));
}

std::vector<Match> Catalogue::match(std::string_view line, Places places, std::span<const std::string_view> neighbours,
                                    std::string_view kind) const {
  std::string storage;
  line = unescaped(line, storage);
  std::vector<Trigger> triggers = find_triggers(line, places);
  const auto pattern_of = [](const Trigger& trigger) { return std::pair(trigger.signature, trigger.pattern); };
  std::ranges::sort(triggers, {}, pattern_of);

  std::vector<Match> matches;
  for (const Trigger& trigger : triggers) {
    const Signature& signature = m_parts->signatures[trigger.signature];
    const Matchers& matchers = m_parts->matchers[trigger.signature].of(signature);
    const bool is_repeat = &trigger != triggers.data() && pattern_of(trigger) == pattern_of(*(&trigger - 1));
    if (is_repeat || (!matches.empty() && matches.back().signature == &signature) || !confirms(trigger, line) ||
        (!kind.empty() && matchers.kind && !matchers.kind->matches_all_of(kind))) {
      continue;
    }
    const Regex& pattern = matchers.patterns[trigger.pattern];
    const Groups groups = *pattern.search(line);
    Match found{&signature, pattern.named(groups), static_cast<std::size_t>(groups[0].data() - line.data()),
                groups[0].size()};
    const auto is_nearby = [&](std::string_view text) { return add_nearby(*matchers.nearby, text, found.captures); };
    if (matchers.nearby && !is_nearby(line) && std::ranges::none_of(neighbours, is_nearby)) {
      continue;
    }
    if (signature.comparison.empty() || evaluate_comparison(signature.comparison, found.captures).value_or(false)) {
      matches.push_back(std::move(found));
    }
  }
  return matches;
}

}  // namespace rca::signatures
