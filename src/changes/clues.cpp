#include "changes/clues.hpp"

#include "redaction/redactor.hpp"
#include "redaction/words.hpp"
#include "support/image_reference.hpp"

#include <algorithm>

namespace rca::changes {
namespace {

using redaction::is_alphanumeric;
using redaction::is_digit;
using Strength = Clue::Strength;

constexpr std::size_t k_shortest_clue = 4;
constexpr std::size_t k_most_clues = 30;
constexpr std::size_t k_lines_with_clues = 2;

char folded(char byte) {
  return byte == '_' ? '-' : byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + 32) : byte;
}

/// Whether the name goes on past its edge, where `next` stands and beyond that `further`: v1.2 is not in v1.2.3.
bool continues_name(char edge, char next, char further) {
  return is_alphanumeric(next) || (folded(next) == '-' && is_alphanumeric(further)) ||
         (next == '.' && is_digit(edge) && is_digit(further));
}

/// Unlike a plain word or a figure, such a name is seldom in a diff by chance.
bool is_distinctive(std::string_view text) {
  static const Regex k_compound(R"([A-Za-z]\w*[-_./]+\w|[a-z][A-Z]|^--\w|\d\.\d+\.\d|[a-f]\d+[a-f]+\d)");
  return k_compound.found_in(text);
}

class ClueList {
 public:
  void add(std::string_view text, Strength strength) {
    const bool is_known = std::ranges::find(m_clues, text, &Clue::text) != m_clues.end();
    if (text.size() >= k_shortest_clue && !is_known && !contains(text, k_redacted) && m_clues.size() < k_most_clues) {
      m_clues.emplace_back(text, strength);
    }
  }

  /// Values often give an image's name and its tag on separate lines.
  void add_image(std::string_view reference, Strength strength) {
    const ImageReference image = parse_image(reference);
    add(reference, strength);
    if (strength == Strength::blamed && is_distinctive(image.tag)) {
      add(image.tag, strength);
    }
    add(last_part(image.path, '/'), strength == Strength::blamed ? Strength::quoted : strength);
  }

  void add_capture(const std::string& name, std::string_view value) {
    static const Regex k_names_a_setting(
        "flag|key|field|variable|model|module|package|command|secret|config_map|chart|class|queue|architecture");
    const auto words = split_words(value);
    if (name == "image") {
      add_image(value, Strength::blamed);
    } else if (words.size() > 1 || value.starts_with("--")) {
      add_names_in(value, Strength::blamed);
    } else if (is_distinctive(value) || k_names_a_setting.matches_all_of(name)) {
      add(value, Strength::blamed);
      // A field is named by its whole path, and a file by where it is mounted.
      const std::string_view last = last_part(value, contains(value, "/") ? '/' : '.');
      add(is_distinctive(last) || name == "field" ? last : "", Strength::quoted);
    }
  }

  /// Flags, variables, keys and quoted names.
  void add_names_in(std::string_view line, Strength strength) {
    static const Regex k_name(
        R"re((?:^|[^\w-])(--[a-z][\w-]*\w)|['"`]([A-Za-z][\w./:@-]*\w)['"`]|\b([A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)+)(\.\w+)?)re");
    for (const Groups& found : k_name.search_all(line)) {
      // With an extension it is the source file that logged the line.
      const std::string_view name = !found[1].empty() ? found[1] : !found[2].empty() ? found[2] : found[3];
      if (found[4].empty() && is_distinctive(name)) {
        add(name, strength);
      }
    }
  }

  std::vector<Clue> finish() {
    std::ranges::stable_sort(m_clues, std::greater{}, &Clue::strength);
    return std::move(m_clues);
  }

 private:
  std::vector<Clue> m_clues;
};

}  // namespace

Clue::Clue(std::string_view text, Strength strength) : m_text(text), m_strength(strength) {
  // Config files write --max-model-len as max_model_len; a one-word flag without its dashes is any word.
  const bool is_long_flag = text.starts_with("--") && text.find_first_of("-_", 2) != std::string_view::npos;
  std::ranges::transform(text.substr(is_long_flag ? 2 : 0), std::back_inserter(m_folded), folded);
}

bool Clue::is_in(std::string_view line) const {
  const auto byte_at = [&](std::size_t at) { return at < line.size() ? line[at] : ' '; };  // also before the start
  for (std::size_t from = 0; from < line.size() && !m_folded.empty(); ++from) {
    const auto found = std::search(line.begin() + from, line.end(), m_folded.begin(), m_folded.end(),
                                   [](char byte, char wanted) { return folded(byte) == wanted; });
    if (found == line.end()) {
      break;
    }
    from = found - line.begin();
    const std::size_t end = from + m_folded.size();
    if (!continues_name(m_folded.front(), byte_at(from - 1), byte_at(from - 2)) &&
        !continues_name(m_folded.back(), byte_at(end), byte_at(end + 1))) {
      return true;
    }
  }
  return false;
}

std::vector<Clue> clues_of(const Finding& cause, const Changes& changes) {
  ClueList clues;
  for (const auto& [name, value] : cause.captures) {
    clues.add_capture(name, value);
  }
  if (!cause.image.empty() && layer_of(cause.category) == Layer::image) {
    clues.add_image(cause.image, Strength::blamed);
  }
  for (const auto* lines : {&cause.evidence, &changes.new_lines}) {
    for (std::size_t i = 0; i < std::min(lines->size(), k_lines_with_clues); ++i) {
      clues.add_names_in((*lines)[i].text, Strength::quoted);
    }
  }
  if (!cause.image.empty()) {
    const ImageReference image = parse_image(cause.image);
    const bool has_new_tag = std::ranges::any_of(changes.image_changes, [&](const ImageChange& change) {
      return change.new_tag == image.tag && change.old_tag != image.tag;
    });
    clues.add(has_new_tag && is_distinctive(image.tag) ? image.tag : "", Strength::in_use);
    clues.add_image(cause.image, Strength::in_use);
  }
  return clues.finish();
}

}  // namespace rca::changes
