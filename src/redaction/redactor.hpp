#pragma once

#include "support/regex.hpp"
#include "support/text.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace rca {

constexpr std::string_view k_redacted = "[redacted]";

/// Hides credentials in one line of text. Redacting twice changes nothing. Safe across threads once it is set up.
class Redactor {
 public:
  /// Hides the pattern's first group, or all of its match if it has none.
  void add_pattern(Regex pattern);
  /// Hides this exact value, such as the token in use.
  void add_secret(std::string secret);

  std::string redact(std::string_view text) const;

  /// The form in which untrusted text may be kept: printable, redacted and on one line.
  std::string clean(std::string_view text) const;
  /// Cleans consecutive lines, and also hides the values whose name or heading is on a line above.
  void clean_lines(Strings& lines) const;

  /// Whether the value is hidden because it stands beside that name.
  bool hides_value_of(std::string_view name, std::string_view value) const;

 private:
  std::vector<Regex> m_patterns;
  Strings m_secrets;
};

/// Whether a variable, key or flag of this name holds a credential: HF_TOKEN, apiKey, --password.
bool names_a_secret(std::string_view name);

}  // namespace rca
