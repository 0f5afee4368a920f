#include "read/tests/go_events.hpp"

#include "support/error.hpp"
#include "support/json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace rca::read::tests {
namespace {

constexpr std::size_t k_most_open_packages = 300;
constexpr std::size_t k_longest_joined_line = 64 * 1024;
constexpr std::size_t k_named_unbuilt_packages = 5;

/// Colours reach a JSON string escaped, so the text reader has not removed them.
std::string without_colours(const std::string& text) {
  static const Regex k_colour(R"(\x1B\[[0-9;]*m|\x08)");
  return text.find_first_of("\x1B\b") == std::string::npos ? text : k_colour.replace_all(text, "");
}

Message last_words(Lines lines) {
  Message message = go_message(lines);
  for (std::size_t index = lines.size(); index > 0 && message.text.empty(); --index) {
    if (!lines[index - 1].text.starts_with("exit status ")) {
      message = {.at = index - 1, .text = std::string(trim(lines[index - 1].text))};
    }
  }
  return message;
}

}  // namespace

bool is_go_event(std::string_view line) {
  return (line.starts_with(R"({"Time":")") || line.starts_with(R"({"Action":")") ||
          line.starts_with(R"({"ImportPath":")")) &&
         contains(line.substr(0, 400), R"("Action":")");
}

bool GoEvents::feed(std::int64_t number, std::string_view line) {
  if (!is_go_event(line)) {
    return false;
  }
  Json event;
  try {
    event = parse_json(line);
  } catch (const Error&) {
    return false;
  }
  const std::string action = json_string(event, "Action");
  const std::string test = json_string(event, "Test");
  std::string name = json_string(event, "Package");
  if (action == "build-output") {
    add_build_output(number, json_string(event, "Output"));
    return true;
  }
  if (action != "output" && action != "fail" && (!test.empty() || (action != "pass" && action != "skip"))) {
    return true;
  }
  if (name.empty() || (m_packages.size() >= k_most_open_packages && !m_packages.contains(name))) {
    name = "command-line-arguments";
  }
  Package& package = m_packages.try_emplace(name, m_source).first->second;
  if (action == "output") {
    read_output(number, name, test, without_colours(json_string(event, "Output")));
  } else if (test.empty()) {
    read_package_end(number, name, action == "fail");
  } else if (!package.has_run_ginkgo) {
    // The line that says so may have been lost in the test's own output.
    package.stream.feed(number, "--- FAIL: " + test);
    package.test.clear();
  }
  return true;
}

void GoEvents::read_output(std::int64_t number, const std::string& name, const std::string& test,
                           std::string_view output) {
  Package& package = m_packages.at(name);
  if (test != package.test) {
    package.stream.feed(number, std::exchange(package.unfinished_line, {}));
    package.stream.feed(number, "=== NAME  " + test);
    package.test = test;
  }
  package.unfinished_line += output;
  if (!output.ends_with('\n') && package.unfinished_line.size() < k_longest_joined_line) {
    return;
  }
  const std::string text = std::exchange(package.unfinished_line, {});
  for (std::string_view rest = text; !rest.empty(); rest = after(rest, "\n")) {
    const std::string_view line = before(rest, "\n");
    package.stream.feed(number, line);
    package.has_run_ginkgo = package.has_run_ginkgo || line.starts_with("FAIL! -");
    if (line.starts_with("FAIL\t") || line.starts_with("ok  \t") || line.starts_with("?   \t")) {
      package.last_line = line;
    } else if (test.empty() && line != "FAIL" && line != "PASS") {
      package.own_output.add(number, line);
    }
  }
}

void GoEvents::read_package_end(std::int64_t number, const std::string& name, bool has_failed) {
  Package& package = m_packages.at(name);
  if (package.last_line.empty()) {
    package.last_line = (has_failed ? "FAIL\t" : "ok  \t") + name + "\t(cached)";
    package.stream.feed(number, package.last_line);
  }
  if (package.last_line.ends_with(" failed]")) {
    add_unbuilt(name);
    m_packages.erase(name);
    return;
  }
  package.has_passed = !has_failed;
  if (has_failed) {
    // It stays open, since its failed tests may be run again.
    package.failed_at = m_source.cite(number, std::exchange(package.last_line, {}));
  } else if (package.failed_at.empty()) {
    finish_package(name, package);
    m_packages.erase(name);
  } else {
    package.last_line.clear();
  }
}

void GoEvents::finish_package(const std::string& name, Package& package) {
  std::vector<TestRun> runs;
  package.stream.finish(runs);
  // Such as one whose TestMain could not set up what the tests need.
  if (!package.has_passed && !package.failed_at.empty() &&
      std::ranges::none_of(runs, [](const TestRun& run) { return run.failed > 0; })) {
    Draft draft(m_source);
    draft.name = "TestMain";
    draft.suite = name;
    draft.kind = FailedTest::Kind::error;
    draft.named_at = package.failed_at;
    draft.text = package.own_output;
    Tally tally(m_source, "go test");
    tally.fail(failed_test(draft, last_words, m_source));
    tally.end(package.failed_at);
    runs = tally.finish();
  }
  for (TestRun& run : runs) {
    add_run(m_runs, std::move(run));
  }
}

void GoEvents::add_unbuilt(std::string_view package) {
  if (m_unbuilt.size() < k_named_unbuilt_packages) {
    add_once(m_unbuilt, std::string(package));
  }
}

void GoEvents::finish(std::vector<TestRun>& runs) {
  for (auto& [name, package] : m_packages) {
    m_is_cut_short = m_is_cut_short || (package.failed_at.empty() && package.last_line.empty());
    finish_package(name, package);
  }
  m_packages.clear();
  for (TestRun& run : std::exchange(m_runs, {})) {
    add_run(runs, std::move(run));
  }
}

Unbuilt GoEvents::unbuilt() const {
  return {list_in_words(m_unbuilt), m_build_output.lines()};
}

}  // namespace rca::read::tests
