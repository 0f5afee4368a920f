#include "history/evidence_fields.hpp"
#include "history/store.hpp"
#include "support/unicode.hpp"

#include <set>

namespace rca::history {
namespace {

/// Finds the matching lines anywhere in a piece of evidence.
class LineFinder {
 public:
  explicit LineFinder(const Regex& pattern) : m_pattern(pattern) {}

  void look(const Citation& at) { weigh(at.file, at.line, printable(at.text)); }
  void look(const Log& log) { look(log.file, log.excerpt); }
  void look(const Step& step) { look(step.file, step.output); }
  void look(const std::string& /*name or value*/) {}

  template <typename T>
  void look(const T& value) {
    if constexpr (requires { value.second; }) {
      look(value.second);
    } else if constexpr (requires { value.begin(); }) {
      for (const auto& item : value) {
        look(item);
      }
    } else if constexpr (requires { each_field(value, 0); }) {
      each_field(value, [&](const char* /*name*/, const auto& field) { this->look(field); });
    }
  }

  std::set<std::tuple<std::string, std::int64_t, std::string>> found;

 private:
  void look(const std::string& file, const Excerpt& excerpt) {
    for (const auto* lines : {&excerpt.lines, &excerpt.latest_shapes}) {
      for (const Line& line : *lines) {
        weigh(file, line.number, line.text);
      }
    }
  }

  void weigh(const std::string& file, std::int64_t line, const std::string& text) {
    if (!file.empty() && m_pattern.found_in(text)) {
      found.emplace(file, line, text);
    }
  }

  const Regex& m_pattern;
};

}  // namespace

std::vector<Sighting> search(const Store& store, const std::vector<Outcome>& outcomes, const Regex& pattern) {
  std::vector<Sighting> sightings;
  for (const Outcome& outcome : outcomes) {
    const auto evidence = outcome.depth == Depth::logs ? store.evidence(outcome) : std::nullopt;
    if (!evidence) {
      continue;
    }
    LineFinder finder(pattern);
    finder.look(*evidence);
    if (!finder.found.empty()) {
      const auto& [file, line, text] = *finder.found.begin();
      sightings.push_back({outcome, {file, line, text}, std::ssize(finder.found)});
    }
  }
  return sightings;
}

}  // namespace rca::history
