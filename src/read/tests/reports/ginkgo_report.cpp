#include "read/tests/ginkgo_text.hpp"
#include "read/tests/reports/reports.hpp"
#include "read/tests/reports/unbuilt.hpp"
#include "support/error.hpp"
#include "support/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <istream>

namespace rca::read::tests {
namespace {

/// Hands a parser one line at a time, so that the line of each value is known.
class NumberedInput : public std::streambuf {
 public:
  explicit NumberedInput(const OpenFile& file) : m_file(file), m_rest(file.start) {}

  /// Also says that the parser no longer holds what it has read.
  std::int64_t take_line() {
    m_waiting_bytes = 0;
    return m_line;
  }

 protected:
  int_type underflow() override {
    if (m_rest.empty()) {
      m_rest = m_file.text.next_block();
    }
    if (m_rest.empty()) {
      return traits_type::eof();
    }
    m_line += m_piece.ends_with('\n') ? 1 : 0;
    m_piece = m_rest.substr(0, before(m_rest, "\n").size() + 1);
    m_rest.remove_prefix(m_piece.size());
    m_waiting_bytes += std::ssize(m_piece);
    if (m_waiting_bytes > m_file.limits.document_bytes) {
      throw Error(fmt::format("a value is larger than limits.document_bytes ({})", m_file.limits.document_bytes));
    }
    setg(m_piece.data(), m_piece.data(), m_piece.data() + m_piece.size());
    return traits_type::to_int_type(m_piece.front());
  }

 private:
  const OpenFile& m_file;
  std::string_view m_rest;
  std::string m_piece;
  std::int64_t m_line = 1;
  std::int64_t m_waiting_bytes = 0;
};

/// A list of suites, each with its "SpecReports". It keeps only the fields of the spec in hand that it needs.
class GinkgoReport : public nlohmann::json_sax<Json> {
 public:
  GinkgoReport(const Source& source, NumberedInput& input)
      : m_source(source), m_input(input), m_tally(source, "ginkgo report") {}

  bool start_object(std::size_t /*size*/) override {
    if (m_path == "//SpecReports/") {
      m_spec.emplace(m_source);
    }
    return enter();
  }
  bool start_array(std::size_t /*size*/) override { return enter(); }

  bool end_object() override {
    leave();
    if (m_path == "//SpecReports/" && m_spec) {
      end_spec();
    } else if (m_path == "/") {
      end_suite();
    }
    return true;
  }
  bool end_array() override {
    leave();
    return true;
  }

  bool key(std::string& name) override {
    m_path.resize(m_starts.back());
    m_path += name.substr(0, 100);
    return true;
  }

  bool string(std::string& text) override {
    const std::int64_t line = m_input.take_line();
    if (m_path == "//SuiteDescription") {
      m_suite = text;
    } else if (m_path == "//SpecialSuiteFailureReasons/") {
      m_reason = {line, text};
    } else if (m_spec) {
      read_field(spec_path(), line, text);
    }
    return true;
  }

  bool boolean(bool value) override {
    const std::int64_t line = m_input.take_line();
    if (m_path == "//SuiteSucceeded") {
      m_summary = m_source.cite(line, fmt::format(R"("SuiteSucceeded": {})", value));
      m_has_succeeded = value;
    }
    return true;
  }

  bool number_unsigned(std::uint64_t value) override {
    m_input.take_line();
    if (m_spec && spec_path() == "Failure/Location/LineNumber") {
      m_spec->draft.location += fmt::format(":{}", value);
    } else if (m_spec && spec_path() == "NumAttempts") {
      m_spec->was_repeated = value > 1;
    } else if (m_spec && spec_path() == "MaxFlakeAttempts") {
      m_spec->may_flake = value > 1;
    }
    return true;
  }

  bool null() override { return true; }
  bool number_integer(std::int64_t /*value*/) override { return true; }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
  bool binary(Json::binary_t& /*value*/) override { return true; }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    throw Error(fmt::format("not valid JSON at line {}", m_input.take_line()));
  }

  std::vector<TestRun> finish() { return m_tally.finish(); }
  const Unbuilt& unbuilt() const { return m_unbuilt; }

 private:
  struct Spec {
    explicit Spec(const Source& source) : draft(source), first_try(source.redactor) {}

    Draft draft;
    Transcript first_try;
    Strings labels;
    std::string node;
    std::string state;
    bool is_bystander = false;
    bool was_repeated = false;
    bool may_flake = false;
  };

  bool enter() {
    if (m_starts.size() >= k_max_nesting) {
      throw Error(fmt::format("nested deeper than the limit of {} levels", k_max_nesting));
    }
    m_path += '/';
    m_starts.push_back(m_path.size());
    m_tally.note(m_input.take_line());
    return true;
  }

  void leave() {
    m_path.resize(m_starts.back() - 1);
    m_starts.pop_back();
    m_tally.note(m_input.take_line());
  }

  std::string_view spec_path() const { return after(m_path, "//SpecReports//"); }

  void read_field(std::string_view path, std::int64_t line, const std::string& text) {
    static const Regex k_colour(R"(\x1B\[[0-9;]*m)");
    Draft& draft = m_spec->draft;
    const bool has_room = draft.name.size() + m_spec->labels.size() < 2000;
    if ((path == "ContainerHierarchyTexts/" || path == "LeafNodeText") && has_room) {
      draft.name += " " + text;
    } else if ((path == "ContainerHierarchyLabels//" || path == "LeafNodeLabels/") && has_room) {
      add_once(m_spec->labels, text);
    } else if (path == "LeafNodeType") {
      m_spec->node = text;
    } else if (path == "State") {
      m_spec->state = text;
      draft.named_at = m_source.cite(line, fmt::format(R"("State": "{}")", text));
    } else if (path == "Failure/Message" || path == "Failure/ForwardedPanic") {
      m_spec->is_bystander = m_spec->is_bystander || is_ginkgo_bystander(text);
      draft.text.add_all(line, text + "\n\n");
    } else if (path == "Failure/Location/FileName") {
      draft.location = text;
    } else if (path == "AdditionalFailures//Failure/Message" && m_spec->first_try.empty()) {
      m_spec->first_try.add_all(line, text.starts_with("Failure recorded during") ? after(text, "\n") : text);
    } else if (path.starts_with("Captured") && m_spec->state != "passed") {
      draft.printed.add_all(line, k_colour.replace_all(text, ""));
    }
  }

  void end_spec() {
    Spec spec = std::move(*m_spec);
    m_spec.reset();
    Draft& draft = spec.draft;
    if (spec.node != "It") {
      draft.name = fmt::format("[{}]{}", spec.node, draft.name);
      draft.kind = FailedTest::Kind::error;
    }
    if (!spec.labels.empty()) {
      draft.name += fmt::format(" [{}]", join(spec.labels, ", "));
    }
    if (spec.state == "skipped" || spec.state == "pending" || spec.is_bystander) {
      m_tally.count({.skipped = 1});
    } else if (spec.state == "passed") {
      m_tally.count({.passed = spec.node == "It" ? 1 : 0});
      if (spec.was_repeated && spec.may_flake) {
        draft.text = spec.first_try;
        m_tally.flake(failed_test(draft, ginkgo_message, m_source));
      }
    } else if (!spec.state.empty()) {
      if (spec.state != "failed") {
        draft.kind = spec.state == "timedout" ? FailedTest::Kind::timeout : FailedTest::Kind::error;
      }
      m_tally.fail(failed_test(draft, ginkgo_message, m_source));
    }
  }

  /// A suite also fails when its time runs out between two specs, or when it does not compile.
  void end_suite() {
    if (!m_has_succeeded && !m_tally.has_failed()) {
      Draft draft(m_source);
      draft.name = m_suite.empty() ? "a suite" : m_suite;
      draft.kind = contains(m_reason.text, "Timeout") ? FailedTest::Kind::timeout : FailedTest::Kind::error;
      draft.named_at = m_summary;
      draft.text.add_all(m_reason.number, m_reason.text);
      if (contains(m_reason.text, "Failed to compile")) {
        m_unbuilt = {draft.name, draft.text.lines()};
        m_tally.spoil();
      } else {
        m_tally.fail(failed_test(draft, leading_message, m_source));
      }
    }
    m_tally.end(m_summary);
    m_reason = {};
    m_suite.clear();
    m_has_succeeded = true;
  }

  Source m_source;
  NumberedInput& m_input;
  Tally m_tally;
  Unbuilt m_unbuilt;
  std::string m_path;                 ///< each level adds a slash, and in an object the key
  std::vector<std::size_t> m_starts;  ///< of each level's key in the path
  std::string m_suite;
  Citation m_summary;
  bool m_has_succeeded = true;
  Line m_reason;
  std::optional<Spec> m_spec;
};

}  // namespace
}  // namespace rca::read::tests

namespace rca::read {

bool starts_like_ginkgo_report(std::string_view start) {
  static const Regex k_start(R"re(^(?:\xEF\xBB\xBF)?\s*\[\s*\{\s*"(?:SuitePath|SuiteDescription|PreRunStats)"\s*:)re");
  return k_start.found_in(start.substr(0, 200));
}

bool is_ginkgo_report(const OpenFile& file) {
  return starts_like_ginkgo_report(file.start);
}

FileFacts read_ginkgo_report(const OpenFile& file) {
  FileFacts facts;
  tests::NumberedInput input(file);
  tests::GinkgoReport report({file.name, file.options.redactor}, input);
  try {
    std::istream stream(&input);
    Json::sax_parse(stream, &report);
  } catch (const Error& error) {
    // The specs before the damage count.
    facts.gaps.push_back(fmt::format("{}: {}", file.name, error.what()));
  }
  facts.tests = report.finish();
  tests::add_unbuilt(report.unbuilt(), file, facts);
  return facts;
}

}  // namespace rca::read
