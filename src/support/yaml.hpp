#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rca {

/// A plain YAML tree that knows its lines. Aliases are expanded and `<<` keys merged.
struct YamlNode {
  enum class Kind { null, scalar, list, map };

  Kind kind = Kind::null;
  int line = 0;      ///< 1-based; for a member of a map, the line of its key
  std::string key;   ///< set for a member of a map
  std::string text;  ///< a scalar's value
  std::vector<YamlNode> children;

  /// A null node if this is no map or lacks the key.
  const YamlNode& operator[](std::string_view name) const;
  bool is_null() const { return kind == Kind::null; }
};

/// Every document of the text. Throws Error, starting with "LINE: ", for bad syntax, and past the limits on nesting
/// and on alias expansion. A repeated key is kept twice.
std::vector<YamlNode> parse_yaml(std::string_view text);

}  // namespace rca
