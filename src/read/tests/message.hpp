#pragma once

#include "model/test.hpp"
#include "support/regex.hpp"

#include <optional>
#include <span>

// Finds a failure's message in its text. Each language has its own way to print one, whichever runner passes it on.
namespace rca::read::tests {

using Lines = std::span<const Line>;

struct Message {
  std::size_t at = 0;  ///< the index of the line to quote
  std::string text;    ///< "" if there is none
  std::string expected;
  std::string actual;
  std::string location;
  std::optional<FailedTest::Kind> kind;  ///< only where the words alone would not tell
};

using FindMessage = Message (*)(Lines lines);

/// The text starts with its message, as those of Gomega, Java, JavaScript and most others do.
Message leading_message(Lines lines);
/// The same, from one line on.
Message message_from(Lines lines, std::size_t start);
/// Among all that a Go test logged.
Message go_message(Lines lines);
/// The field that differed in a test of kuttl or Chainsaw. No text if the lines are not theirs.
Message resource_message(Lines lines);
/// The last exception of a traceback, pytest's `E` lines, or a doctest's values.
Message python_message(Lines lines);
/// For text that any program may have printed.
Message any_message(Lines lines);

/// Fills in the values and the kind that the message's words give.
void complete(Message& message);

/// Tells the lines of a Python failure from the source and the arguments that are echoed between them.
class PythonEcho {
 public:
  bool is_echo(std::string_view line);

 private:
  bool m_is_in_value = false;
};

/// A numbered line of source, or the caret below it.
bool is_code_frame(std::string_view line);

/// Regex::search for patterns that seldom match, which it rules out faster.
std::optional<Groups> match(const Regex& pattern, std::string_view text);

/// The index of the first line that matches, or the number of lines.
std::size_t first_match(Lines lines, const Regex& pattern, std::size_t from = 0);

std::size_t indent_of(std::string_view line);

}  // namespace rca::read::tests
