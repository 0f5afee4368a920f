#include "signatures/parse.hpp"

#include "signatures/pattern_text.hpp"
#include "signatures/templates.hpp"
#include "signatures/triggers.hpp"
#include "support/error.hpp"
#include "support/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::signatures {
namespace {

std::string party_at_fault(const Setting& setting) {
  return setting ? setting.one_of({"guide", "harness", "cluster", "external"}) : "";
}

std::string kebab_name(const Setting& setting) {
  static const Regex k_kebab("[a-z0-9]+(?:-[a-z0-9]+)*");
  std::string name(trim(setting.text()));
  if (!k_kebab.matches_all_of(name)) {
    setting.refuse(fmt::format("'{}' must be lower-case words joined by hyphens", name));
  }
  return name;
}

/// The pattern with its fragments spelt out. Checks it, and adds the names that it captures.
std::string checked_pattern(const Setting& setting, const std::vector<Fragment>& fragments, Strings& captures) {
  if (!setting) {
    return "";
  }
  std::string text = setting.text();
  if (contains(text, "\b")) {
    setting.refuse(R"("\b" in double quotes is a backspace; use single quotes)");
  }
  try {
    text = expand_fragments(text, fragments);
    const Regex regex = Regex::checked(text);
    for (const auto& [number, name] : regex.group_names()) {
      add_once(captures, name);
    }
  } catch (const UsageError& error) {
    setting.refuse(error.what());
  }
  return text;
}

Fragment parse_fragment(const Setting& entry, const std::vector<Fragment>& earlier) {
  entry.allow_keys({"fragment", "pattern"});
  Strings alternatives;
  Strings unused;
  for (const Setting& item : entry.required("pattern").items()) {
    alternatives.push_back(checked_pattern(item, earlier, unused));
  }
  return {kebab_name(entry["fragment"]), join(alternatives, "|")};
}

/// Returns the names that can be captured.
Strings read_matching(const Setting& rule, const std::vector<Fragment>& fragments, Signature& signature) {
  for (const Setting& place : rule.required("in").items()) {
    signature.places |= only(place.choice<Place>());
  }
  Strings captures;
  Strings unused;
  for (const Setting& item :
       (signature.places == only(Place::analysis) ? rule["pattern"] : rule.required("pattern")).items()) {
    std::string text = checked_pattern(item, fragments, captures);
    Strings triggers = choose_triggers(text);
    if (triggers.empty()) {
      item.refuse("every alternative of a pattern needs a literal of four characters or more");
    }
    signature.patterns.push_back({std::move(text), std::move(triggers)});
  }
  signature.nearby = checked_pattern(rule["nearby"], fragments, captures);
  signature.unless = checked_pattern(rule["unless"], fragments, unused);
  signature.kind = checked_pattern(rule["kind"], fragments, unused);
  if (rule["level"]) {
    signature.level = rule["level"].one_of({"warning", "error"}) == "error" ? Level::error : Level::warning;
  }

  signature.comparison = rule["if"].text();
  Captures ones;
  for (const std::string& name : captures) {
    ones[name] = "1";
  }
  if (rule["if"] && !evaluate_comparison(signature.comparison, ones)) {
    rule["if"].refuse("expected captures or numbers around <, <=, >, >=, == or !=, with spaces between all words");
  }
  return captures;
}

void read_meaning(const Setting& rule, const Strings& category_ids, Signature& signature) {
  signature.role = rule.required("role").choice<Role>();
  if (rule["category"] || signature.role >= Role::symptom) {
    signature.category = rule.required("category").one_of(category_ids);
  }
  signature.verdict = rule["verdict"] ? rule["verdict"].choice<Verdict>() : Verdict::undetermined;
  if (signature.verdict == Verdict::transient && signature.role != Role::cause) {
    rule["verdict"].refuse("only a cause can be transient: a generic line does not show that a rerun helps");
  }
  signature.rank = rule["rank"] ? rule["rank"].choice<Rank>() : Rank::normal;
  signature.fatal = !rule["fatal"] || rule["fatal"].flag();
  signature.degrades = rule["degrades"] ? rule["degrades"].count() : 0;
  signature.expected = rule["expected"].flag();
  signature.exceeds_capacity = rule["exceeds_capacity"].flag();
  if (signature.expected && signature.verdict == Verdict::deterministic) {
    rule["verdict"].refuse("an expected state passes by itself, so it can't be deterministic");
  }
  if (signature.role == Role::progress) {
    signature.phase = rule.required("phase").choice<Phase>();
  }
  signature.explained_by = rule["explained_by"].texts();
  signature.at_fault = party_at_fault(rule["at_fault"]);
}

void read_advice(const Setting& rule, Strings known, Signature& signature) {
  signature.summary = trim((signature.role >= Role::symptom ? rule.required("summary") : rule["summary"]).text());
  signature.action = trim(rule["action"].text());
  signature.commands = rule["commands"].texts();
  signature.identity = rule["identity"].texts();
  signature.reference = rule["reference"].text();
  if (signature.places == only(Place::analysis)) {
    return;  // its analyser supplies the captures
  }
  known.insert(known.end(), context_names().begin(), context_names().end());
  for (const std::string_view key : {"summary", "action", "commands", "identity"}) {
    for (const Setting& item : rule[key].items()) {
      for (const std::string& name : key == "identity" ? Strings{item.text()} : placeholders_in(item.text())) {
        if (std::ranges::find(known, name) == known.end()) {
          item.refuse(fmt::format("nothing captures '{}'{}", name, did_you_mean(name, known)));
        }
      }
    }
  }
}

Signature parse_signature(const Setting& rule, const std::string& file, const Strings& category_ids,
                          const std::vector<Fragment>& fragments) {
  rule.allow_keys({"id",       "cause",
                   "was",      "role",
                   "category", "verdict",
                   "in",       "kind",
                   "pattern",  "unless",
                   "nearby",   "if",
                   "rank",     "fatal",
                   "degrades", "expected",
                   "identity", "at_fault",
                   "summary",  "action",
                   "commands", "reference",
                   "examples", "near_misses",
                   "phase",    "exceeds_capacity",
                   "level",    "explained_by"});
  Signature signature{.id = kebab_name(rule.required("id")), .file = file, .line = rule.line()};
  signature.cause = rule["cause"] ? kebab_name(rule["cause"]) : signature.id;
  signature.former_causes = rule["was"].texts();
  read_meaning(rule, category_ids, signature);
  read_advice(rule, read_matching(rule, fragments, signature), signature);
  signature.examples = rule["examples"].texts();
  signature.near_misses = rule["near_misses"].texts();
  return signature;
}

}  // namespace

std::vector<SourceFile> read_signature_files(const fs::path& path) {
  std::vector<SourceFile> files;
  try {
    if (!fs::is_directory(path)) {
      return {{path.string(), read_file(path)}};
    }
    for (const auto& entry : fs::recursive_directory_iterator(path)) {
      const std::string name = entry.path().filename();
      if (matches_any_glob({"[!.]*.yaml", "[!.]*.yml"}, name) && name != k_categories_file && entry.is_regular_file()) {
        files.push_back({entry.path().string(), read_file(entry.path())});
      }
    }
  } catch (const std::runtime_error& error) {
    throw UsageError(error.what());
  }
  std::ranges::sort(files, {}, &SourceFile::name);
  return files;
}

std::vector<Category> parse_categories(std::string_view text) {
  const std::string file(k_categories_file);
  const YamlNode tree = parse_settings(text, file);
  std::vector<Category> categories;
  for (const Setting& row : Setting(tree, file).items()) {
    row.allow_keys({"id", "meaning", "at_fault", "matrix_row", "bucket", "action", "commands", "follows", "fails_tests",
                    "lasts_if_repeated", "in_script"});
    categories.push_back({.id = row.required("id").text(),
                          .meaning = row.required("meaning").text(),
                          .at_fault = party_at_fault(row["at_fault"]),
                          .matrix_row = row["matrix_row"].text(),
                          .bucket = row["bucket"].text(),
                          .action = row.required("action").text(),
                          .commands = row["commands"].texts(),
                          .follows = row["follows"].flag(),
                          .fails_tests = row["fails_tests"].flag(),
                          .lasts_if_repeated = row["lasts_if_repeated"].flag(),
                          .in_script = row["in_script"].text()});
  }
  return categories;
}

std::vector<Signature> parse_signatures(const std::vector<SourceFile>& files, const std::vector<Category>& categories,
                                        std::vector<Fragment>& fragments, Strings& problems) {
  Strings category_ids;
  for (const Category& category : categories) {
    category_ids.push_back(category.id);
  }
  std::vector<Signature> signatures;
  std::map<std::string, std::string> defined_at;
  const auto add = [&](const Setting& rule, const std::string& file) {
    Signature signature = parse_signature(rule, file, category_ids, fragments);
    const auto [first, is_new] = defined_at.emplace(signature.id, fmt::format("{}:{}", file, signature.line));
    if (!is_new) {
      rule["id"].refuse(fmt::format("'{}' is already defined at {}", signature.id, first->second));
    }
    signatures.push_back(std::move(signature));
  };
  const auto noting_problems = [&](const auto& work) {
    try {
      work();
    } catch (const UsageError& error) {
      problems.emplace_back(error.what());
    }
  };
  std::vector<YamlNode> trees(files.size());
  std::vector<std::pair<Setting, std::string>> rules;  // they wait until every file's fragments are known
  for (std::size_t index = 0; index < files.size(); ++index) {
    const SourceFile& file = files[index];
    noting_problems([&] { trees[index] = parse_settings(file.text, file.name); });
    for (const Setting& entry : Setting(trees[index], file.name).items()) {
      if (entry["fragment"]) {
        noting_problems([&] { fragments.push_back(parse_fragment(entry, fragments)); });
      } else {
        rules.emplace_back(entry, file.name);
      }
    }
  }
  for (const auto& rule : rules) {
    noting_problems([&] { add(rule.first, rule.second); });
  }
  return signatures;
}

}  // namespace rca::signatures
