#include "read/tests/ginkgo_text.hpp"
#include "read/tests/reports/reports.hpp"
#include "read/tests/tally.hpp"
#include "support/error.hpp"
#include "support/yaml.hpp"

#include <algorithm>

namespace rca::read::tests {
namespace {

constexpr std::size_t k_sonobuoy_item_bytes = 256 * 1024;

/// sonobuoy_results.yaml is a tree of items with thousands of leaves. Only the leaves that failed are parsed as YAML.
class SonobuoyReport {
 public:
  explicit SonobuoyReport(const Source& source) : m_source(source), m_tally(source, "sonobuoy report") {}

  void feed(std::int64_t number, std::string_view line) {
    const std::size_t indent = indent_of(line);
    const std::string_view words = line.substr(indent);
    m_tally.note(number);
    if (line.starts_with("status: ")) {
      m_summary = m_source.cite(number, line);
    }
    if (words.starts_with("- name: ") && (m_text.empty() || indent <= m_indent)) {
      end_leaf();
      m_first_line = number;
      m_indent = indent;
    } else if (m_text.empty()) {
      return;
    } else if (indent == m_indent + 2 && words == "items:") {
      m_text.clear();
      m_status.clear();
      return;
    } else if (indent == m_indent + 2 && words.starts_with("status: ")) {
      m_status = after(words, " ");
    }
    if (m_text.size() < k_sonobuoy_item_bytes) {
      m_text.append(line.substr(std::min(indent, m_indent))) += '\n';
    }
  }

  std::vector<TestRun> finish() {
    end_leaf();
    if (!m_tally.has_failed() && (m_summary.text.ends_with("failed") || m_summary.text.ends_with("timeout"))) {
      m_tally.count({.failed = 1});
    }
    m_tally.end(m_summary);
    return m_tally.finish();
  }

 private:
  void end_leaf() {
    if (m_status == "failed" || m_status == "timeout") {
      add_failure();
    } else if (!m_status.empty()) {
      m_tally.count({.passed = m_status == "passed" ? 1 : 0, .skipped = m_status == "passed" ? 0 : 1});
    }
    m_text.clear();
    m_status.clear();
  }

  /// Null for a leaf that is damaged, or was cut inside a quoted value.
  YamlNode parse_leaf() const {
    try {
      const std::vector<YamlNode> documents = parse_yaml(m_text);
      return documents.empty() || documents.front().children.empty() ? YamlNode() : documents.front().children.front();
    } catch (const Error&) {
      return {};
    }
  }

  void add_failure() {
    const YamlNode leaf = parse_leaf();
    Draft draft(m_source);
    draft.name = ginkgo_name(leaf.is_null() ? after(before(m_text, "\n"), ": ") : leaf["name"].text);
    draft.named_at = m_source.cite(m_first_line, draft.name);
    for (const YamlNode& detail : leaf["details"].children) {
      Transcript& target = detail.key == "failure" || detail.key == "error" ? draft.text : draft.printed;
      target.add_all(m_first_line + detail.line - 1, detail.text);
    }
    if (m_status == "timeout") {
      draft.kind = FailedTest::Kind::timeout;
    }
    m_tally.fail(failed_test(draft, any_message, m_source));
  }

  Source m_source;
  Tally m_tally;
  Citation m_summary;
  std::string m_text;  ///< of the item in hand, unless it has items of its own
  std::string m_status;
  std::int64_t m_first_line = 0;
  std::size_t m_indent = 0;
};

}  // namespace
}  // namespace rca::read::tests

namespace rca::read {

bool is_sonobuoy_report(const OpenFile& file) {
  static const Regex k_start(R"(^name: .*\nstatus: \w+\n(?:meta:\n(?:  .*\n)*)?items:\n *- name: .*\n +status: )");
  return k_start.found_in(file.opening());
}

FileFacts read_sonobuoy_report(const OpenFile& file) {
  tests::SonobuoyReport report({file.name, file.options.redactor});
  file.read_lines([&](std::int64_t number, std::string_view line) { report.feed(number, line); });
  return {.tests = report.finish()};
}

}  // namespace rca::read
