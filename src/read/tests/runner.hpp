#pragma once

#include "read/tests/tally.hpp"

#include <memory>

namespace rca::read::tests {

/// A line of a console, without the prefix of whatever passed it on.
struct Printed {
  std::int64_t number = 0;
  std::string_view text;
  std::string_view words;  ///< the text without its indent

  bool is_indented() const { return text.size() > words.size(); }
};

/// Reads what one test runner prints. It is made at its first cue, and is given each line from then on.
class Runner {
 public:
  Runner(const Source& source, std::string_view name, FindMessage find_message = leading_message);
  virtual ~Runner() = default;

  /// A line that starts with one of the runner's cues. Returns false if it is an ordinary line all the same.
  virtual bool read_cue(const Printed& line) = 0;
  /// By default an indented line belongs to the open failure, and any other ends it.
  virtual void read_other(const Printed& line);
  std::vector<TestRun> finish();

 protected:
  /// The output is over.
  virtual void at_end() {}

  /// Starts a failure, whose text follows.
  Draft& open(const Printed& line, std::string_view name, std::string_view suite = "");
  /// Adds the line to the open failure's text, if there is one and the line is not echoed source.
  void add_text(const Printed& line);
  void close();
  /// Ends the run at its summary.
  void end(const Printed& summary, const std::optional<Counts>& counts = std::nullopt);
  /// A new run starts at this line.
  void begin(const Printed& line);
  Citation cite(const Printed& line) const { return m_source.cite(line.number, line.words); }

  Source m_source;
  Tally m_tally;
  std::optional<Draft> m_open;

 private:
  FindMessage m_find_message;
};

struct RunnerKind {
  /// What its own lines start with, after their indent. A leading 0 stands for any number.
  std::vector<std::string_view> cues;
  std::unique_ptr<Runner> (*make)(const Source& source);
};

template <typename Kind>
std::unique_ptr<Runner> make_runner(const Source& source) {
  return std::make_unique<Kind>(source);
}

/// The number in "3 failed", or 0.
std::int64_t number_before(std::string_view text, std::string_view word);
/// The number in "Failed: 3", or 0.
std::int64_t number_after(std::string_view text, std::string_view label);

}  // namespace rca::read::tests
