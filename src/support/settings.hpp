#pragma once

#include "support/enum_names.hpp"
#include "support/regex.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace rca {

/// Parses a YAML file that a person wrote, in any usual encoding. Throws UsageError with the file and line.
YamlNode parse_settings(std::string_view bytes, const std::string& file);

/// Strict reading of one node of such a file. Every refusal is a UsageError that gives the file and line.
/// It refers to the tree and to the file's name, which must outlive it.
class Setting {
 public:
  Setting(const YamlNode& node, const std::string& file) : m_node(&node), m_file(&file) {}

  /// False if the key is absent or has no value.
  explicit operator bool() const { return !m_node->is_null(); }
  Setting operator[](std::string_view name) const { return {(*m_node)[name], *m_file}; }
  Setting required(std::string_view name) const;
  const std::string& key() const { return m_node->key; }
  int line() const { return m_node->line; }

  /// Refuses what is no map, a repeated key, and any other key than these, with a suggestion.
  void allow_keys(const Strings& known) const;
  std::vector<Setting> members() const;
  /// The items of a list; a single value counts as a list of one.
  std::vector<Setting> items() const;

  /// "" if absent.
  std::string text() const;
  Strings texts() const;
  bool flag() const;
  /// A whole number of zero or more, with an optional suffix as in 512Mi.
  std::int64_t count() const;
  Regex regex() const;
  std::string one_of(const Strings& known) const;

  template <typename Enum>
  Enum choice() const {
    const auto names = names_of(Enum{});
    return parse_enum<Enum>(one_of({names.begin(), names.end()})).value_or(Enum{});
  }

  [[noreturn]] void refuse(std::string_view problem) const;

 private:
  const YamlNode* m_node;
  const std::string* m_file;
};

}  // namespace rca
