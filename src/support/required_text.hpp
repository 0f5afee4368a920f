#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rca {

/// The literal text that every match of an RE2 pattern holds: for `disk \d+ is (?:full|gone)`, "disk ", then " is ",
/// then "full" or "gone". Reading it from the pattern is far cheaper than compiling that.
class RequiredText {
 public:
  /// The pattern must be valid.
  explicit RequiredText(std::string_view pattern);

  /// If not, the pattern has no match in the text.
  bool stands_in(std::string_view text) const;

 private:
  struct Part;
  using Sequence = std::vector<Part>;
  /// A literal, or else a choice. One with neither stands for any text.
  struct Part {
    std::string literal;
    bool ignores_case = false;
    std::vector<Sequence> alternatives;
  };
  class Parser;

  static std::size_t earliest_end(const Part& part, std::string_view text, std::size_t from);

  Part m_whole;
};

}  // namespace rca
