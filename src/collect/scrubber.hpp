#pragma once

#include "redaction/redactor.hpp"
#include "support/json.hpp"

namespace rca::collect {

/// Removes credentials from all that is saved. It knows what one line does not show: that a value belongs to a
/// variable or flag with a telling name, and which values the pods were given. Safe across threads once it has learnt.
class Scrubber {
 public:
  explicit Scrubber(Redactor redactor) : m_redactor(std::move(redactor)) {}

  /// Hides the credentials in these pods' specs from now on, wherever they appear.
  void learn(const Json& pods);

  /// Also drops the last applied configuration and bulky bookkeeping.
  void scrub_object(Json& value) const;
  std::string scrub_describe(std::string_view text) const;
  /// Each line gets the prefix and ends in LF. Colour codes go, as they could hide a credential's name.
  std::string scrub_log(std::string_view text, std::string_view prefix = "") const;
  /// Printable, and on one line.
  std::string scrub_line(std::string_view line) const;

 private:
  std::string redact(std::string_view line) const;

  Redactor m_redactor;
};

}  // namespace rca::collect
