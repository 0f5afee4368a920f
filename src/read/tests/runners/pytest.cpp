#include "read/tests/runners.hpp"

#include <algorithm>
#include <utility>

namespace rca::read::tests {
namespace {

/// pytest names a failed test up to three times: in its progress, above its failure, and in the short summary.
class Pytest : public Runner {
 public:
  explicit Pytest(const Source& source) : Runner(source, "pytest"), m_live(source.redactor) {}

  bool read_cue(const Printed& line) override {
    static const Regex k_summary(
        R"(^(?:=+ )?(?:\d+ [a-z ]+, )*\d+ [a-z ]+ in \d+\.\d+(?:s| seconds)(?: \([\w:, ]+\))?(?: =+)?$)");
    static const Regex k_heading(R"(^=+ ([A-Za-z][^=]*?) =+$)");
    if (k_summary.found_in(line.text)) {
      read_summary(line);
      return true;
    }
    if (const auto heading = match(k_heading, line.text)) {
      return read_heading(line, (*heading)[1]);
    }
    return (m_part == Part::outside || m_part == Part::summary) && read_listed(line);
  }

  void read_other(const Printed& line) override {
    if (m_part == Part::progress) {
      read_progress(line);
    } else if (m_part == Part::failures) {
      read_failure(line);
    } else if (m_part == Part::outside && line.text.starts_with("E   ")) {
      // A pasted part of the output may lack the heading.
      m_live.add(line.number, line.text);
    }
  }

 private:
  enum class Part { outside, progress, failures, other, summary };

  /// A test that is known by its id, as in "tests/a.py::TestB::test_c[d]".
  struct Named {
    FailedTest test;
    bool is_rerun = false;
    bool is_listed = false;
  };

  bool read_heading(const Printed& line, std::string_view title) {
    static const Regex k_other(R"(warnings summary.*|PASSES|XFAILURES|XPASSES|RERUNS|slowest .*|tests coverage)");
    Part part = Part::other;
    if (title == "test session starts") {
      at_end();
      begin(line);
      part = Part::progress;
    } else if (title == "FAILURES" || title == "ERRORS") {
      m_tally.note(line.number);
      part = Part::failures;
    } else if (title.ends_with("test summary info")) {
      part = Part::summary;
    } else if (m_part == Part::outside || !k_other.matches_all_of(title)) {
      return false;
    }
    end_section();
    m_live.clear();
    m_part = part;
    return true;
  }

  /// "ID FAILED [ 5%]", xdist's "[gw0] [ 5%] FAILED ID", or the id and the result with the test's output between them.
  void read_progress(const Printed& line) {
    static const Regex k_worker(R"(^\[gw\d+\](?: \[ *\d+%\])? (FAILED|ERROR|RERUN) (\S+::[^\[ ]+(?:\[.*?\])?)(?: |$))");
    static const Regex k_id(R"(^(\S+::[^\[ ]+(?:\[.*?\])?)(?: <- \S+)?(?: (.*))?$)");
    static const Regex k_result(R"(^(FAILED|ERROR|RERUN)(?: +\[ *[\d/]+%?\])?$)");
    if (line.text.starts_with("[gw")) {
      if (const auto result = match(k_worker, line.text)) {
        m_live.clear();
        note_result(line, (*result)[2], (*result)[1]);
      }
      return;
    }
    std::string_view rest = line.text;
    if (const auto id = contains(before(line.text, " "), ".py::") ? match(k_id, line.text) : std::nullopt) {
      m_running = (*id)[1];
      rest = (*id)[2];
      m_live.clear();
    }
    if (m_running.empty()) {
      // With -q the summary follows without a heading.
      read_listed(line);
    } else if (const auto result = match(k_result, rest)) {
      note_result(line, m_running, (*result)[1]);
    } else {
      m_live.add(line.number, rest);
    }
  }

  Named* find_named(std::string_view id) {
    const auto found = std::ranges::find(m_named, id, [](const Named& it) -> std::string_view { return it.test.name; });
    return found == m_named.end() ? nullptr : &*found;
  }

  Named* note_result(const Printed& line, std::string_view id, std::string_view result, std::string_view message = "") {
    Draft draft(m_source);
    draft.name = id;
    draft.named_at = cite(line);
    draft.text.add(line.number, message);
    draft.printed = m_live;
    if (result == "ERROR") {
      draft.kind = FailedTest::Kind::error;
    }
    FailedTest test = failed_test(draft, leading_message, m_source);
    test.at = test.named_at;
    if (m_named.size() >= k_pytest_in_full) {
      shorten_output(test);
    }
    m_live.clear();
    Named* named = find_named(test.name);
    if (named == nullptr) {
      return m_named.size() < k_most_failures ? &m_named.emplace_back(Named{std::move(test), result == "RERUN"})
                                              : nullptr;
    }
    if (m_part == Part::progress) {
      named->test = std::move(test);
    } else if (named->test.message.empty() && result != "RERUN") {
      std::ranges::move(named->test.output, std::back_inserter(test.output));
      named->test = std::move(test);
    }
    named->is_rerun = named->is_rerun && result == "RERUN";
    return named;
  }

  bool read_listed(const Printed& line) {
    static const Regex k_listed(R"(^(FAILED|ERROR|RERUN) (\S+\.\w+::[^\[ ]+(?:\[.*?\])?)(?: - (.*))?$)");
    static const Regex k_module(R"(^ERROR \S+\.py(?: - |$))");
    if (const auto listed = match(k_listed, line.text)) {
      note_result(line, (*listed)[2], (*listed)[1], (*listed)[3]);
      return true;
    }
    if (m_part == Part::summary && k_module.found_in(line.text)) {
      ++m_listed_modules;
    }
    return false;
  }

  void read_failure(const Printed& line) {
    static const Regex k_title(R"(^_+ (?:ERROR (collecting|at \w+ of) )?(?:\[doctest\] )?([^_ ].*|_\S.*) _+$)");
    static const Regex k_captured(R"(^-+ (?:Captured .*|(generated .*|coverage: .*)) -+$)");
    if (const auto title = line.text.starts_with('_') ? match(k_title, line.text) : std::nullopt) {
      end_section();
      if ((*title)[1] == "collecting") {
        ++m_modules;
        return;
      }
      m_section.emplace(m_source);
      m_section->name = (*title)[2];
      m_section->named_at = cite(line);
      if (!(*title)[1].empty()) {
        m_section->kind = FailedTest::Kind::error;
      }
      m_is_captured = false;
    } else if (const auto captured = line.text.starts_with('-') ? match(k_captured, line.text) : std::nullopt) {
      m_is_captured = true;
      if (!(*captured)[1].empty()) {
        end_section();
      }
    } else if (m_section && m_is_captured) {
      m_section->printed.add(line.number, line.text);
    } else if (m_section && !m_echo.is_echo(line.text)) {
      const bool is_marked = line.text.starts_with("E ");
      if (is_marked && !m_was_marked) {
        m_section->text.mark(8);
      }
      m_was_marked = is_marked || line.text == "E";
      m_section->text.add(line.number, line.text);
    }
  }

  void end_section() {
    if (m_section && m_sections.size() < k_most_failures) {
      FailedTest& test = m_sections.emplace_back(failed_test(*m_section, python_message, m_source));
      if (m_sections.size() > k_pytest_in_full) {
        shorten_output(test);
      }
    }
    m_section.reset();
  }

  /// A failure's title is the id without its file, and with dots.
  static bool is_title_of(std::string_view title, std::string_view id) {
    const std::string name = replace_all(after(id, "::"), "::", ".");
    return name == replace_all(title, "::", ".") || before(name, "@") == title;
  }

  /// Tests of one name in several files are told apart by where they failed, or else by their order.
  Named* owner_of(const FailedTest& section) {
    Named* owner = nullptr;
    const auto fit = [&](const Named& named) {
      return std::pair(!named.is_listed, section.location.starts_with(before(named.test.name, "::")));
    };
    for (Named& named : m_named) {
      if (is_title_of(section.name, named.test.name) && (owner == nullptr || fit(named) > fit(*owner))) {
        owner = &named;
      }
    }
    return owner;
  }

  void at_end() override {
    end_section();
    std::vector<FailedTest> unnamed;
    // An error in a test's teardown is printed first, and says less than the test's own failure.
    std::ranges::stable_partition(m_sections,
                                  [](const FailedTest& it) { return !contains(it.named_at.text, " teardown of "); });
    for (FailedTest& section : m_sections) {
      Named* owner = owner_of(section);
      if (owner == nullptr) {
        unnamed.push_back(std::move(section));
      } else if (std::exchange(owner->is_listed, true)) {
        m_second_errors += contains(section.named_at.text, " teardown of ") ? 1 : 0;
      } else if (!section.message.empty()) {
        section.name = owner->test.name;
        section.named_at = owner->test.named_at;
        std::ranges::copy_if(owner->test.output, std::back_inserter(section.output),
                             [&](const Line& line) { return line.number != section.named_at.line; });
        owner->test = std::move(section);
        owner->is_rerun = false;
      }
    }
    for (Named& named : m_named) {
      named.is_rerun ? m_tally.flake(std::move(named.test)) : m_tally.fail(std::move(named.test));
    }
    for (FailedTest& test : unnamed) {
      m_tally.fail(std::move(test));
    }
    m_named.clear();
    m_sections.clear();
    m_running.clear();
    m_live.clear();
    m_part = Part::outside;
  }

  void read_summary(const Printed& line) {
    at_end();
    // A module that could not be imported counts as an error, but is no test.
    const std::int64_t modules = std::max(std::exchange(m_modules, 0), std::exchange(m_listed_modules, 0));
    const std::int64_t errors =
        std::max<std::int64_t>(number_before(line.text, "error") - modules - std::exchange(m_second_errors, 0), 0);
    const Counts counts{number_before(line.text, "passed"), number_before(line.text, "failed") + errors,
                        number_before(line.text, "skipped")};
    if (modules > 0 || counts.passed == 0) {
      m_tally.spoil();
    }
    end(line, counts);
  }

  static constexpr std::size_t k_pytest_in_full = 60;

  Part m_part = Part::outside;
  std::string m_running;
  Transcript m_live;  ///< what the running test prints when its output is not captured
  std::vector<Named> m_named;
  std::vector<FailedTest> m_sections;  ///< named by their titles
  std::optional<Draft> m_section;
  PythonEcho m_echo;
  bool m_is_captured = false;
  bool m_was_marked = false;
  std::int64_t m_modules = 0;
  std::int64_t m_listed_modules = 0;
  std::int64_t m_second_errors = 0;  ///< in the teardown of a test that has failed
};

}  // namespace

RunnerKind pytest_runner() {
  return {{"==", "FAILED ", "ERROR ", "RERUN ", "E   ", "0 passed", "0 failed", "0 error"}, make_runner<Pytest>};
}

}  // namespace rca::read::tests
