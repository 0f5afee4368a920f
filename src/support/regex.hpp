#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rca {

/// The whole match, then each group. They point into the searched text; a group that took no part is empty.
using Groups = std::vector<std::string_view>;

/// An RE2 pattern that matches bytes, so that invalid UTF-8 hides nothing. Cheap to copy, and safe across threads.
class Regex {
 public:
  /// For a pattern that is known to be valid. It is compiled only once a text may match.
  explicit Regex(std::string_view pattern);
  /// For a user's pattern. Throws UsageError for a bad one.
  static Regex checked(std::string_view pattern);

  bool found_in(std::string_view text) const;
  bool matches_all_of(std::string_view text) const;
  std::optional<Groups> search(std::string_view text, std::size_t from = 0) const;
  std::vector<Groups> search_all(std::string_view text) const;
  /// `replacement` may hold \1 to \9.
  std::string replace_all(std::string_view text, std::string_view replacement) const;

  /// The named groups' numbers. A name may stand in several alternatives.
  const std::map<int, std::string>& group_names() const;
  /// The named groups that captured something.
  std::map<std::string, std::string> named(const Groups& groups) const;

 private:
  class Matcher;
  std::shared_ptr<Matcher> m_matcher;
};

}  // namespace rca
