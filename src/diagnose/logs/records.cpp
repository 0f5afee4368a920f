#include "diagnose/logs/records.hpp"

#include "model/line_shape.hpp"
#include "signatures/ranking.hpp"
#include "support/regex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace rca::diagnose {
namespace {

using signatures::Place;

constexpr std::size_t k_supporting_lines = 3;

/// Native libraries report fatal errors at the level WARN, so only the loggers' own word counts.
bool is_logged_as_warning(std::string_view line, Level level) {
  static const Regex k_warning(R"(^.{0,100}?(?:\bWARNING\b|\b[A-Z][a-z]+Warning: |"level": ?"warn)|^##\[warning\])");
  return level <= Level::warning && k_warning.found_in(line);
}

bool links_exceptions(std::string_view line) {
  return contains(line, "During handling of the above exception") || contains(line, "was the direct cause of");
}

/// A harmless warning may stand right above the fatal traceback by chance.
bool introduces_traceback(std::string_view line) {
  static const Regex k_introduction(R"((?i):\s*$|exception|\bERROR\b)");
  return k_introduction.found_in(line);
}

bool is_one_try(std::string_view line) {
  static const Regex k_try(R"((?i)\b(?:attempt|try|retry) #?\d|\bretrying\b|will retry)");
  return k_try.found_in(line);
}

/// What a controller logs, a command may print too, and there it means something else.
void prefer_commands_meaning(std::vector<signatures::Match>& matches) {
  const auto is_commands = [](const signatures::Match& it) { return (it.signature->places & only(Place::step)) != 0; };
  const auto is_cause = [](const signatures::Match& it) { return it.signature->role == Role::cause; };
  if (std::ranges::any_of(matches, [&](const auto& it) { return is_commands(it) && is_cause(it); })) {
    std::erase_if(matches, [&](const auto& it) { return !is_commands(it) && is_cause(it); });
  }
}

std::optional<signatures::Match> winning_match(const signatures::Catalogue& catalogue, const std::vector<Line>& lines,
                                               std::size_t index, signatures::Places places) {
  constexpr std::size_t k_near = signatures::k_nearby_lines;
  std::vector<std::string_view> neighbours;
  for (std::size_t other = index - std::min(index, k_near); other < std::min(lines.size(), index + k_near + 1);
       ++other) {
    // The excerpt leaves lines out, and blank ones too.
    if (other != index && std::abs(lines[other].number - lines[index].number) <= std::int64_t{3 * k_near}) {
      neighbours.emplace_back(lines[other].text);
    }
  }
  // Alarms are listed for steps alone, since looking for them in gigabytes of pod logs would be slow.
  std::vector<signatures::Match> matches = catalogue.match(lines[index].text, places | only(Place::step), neighbours);
  std::erase_if(matches, [&](const signatures::Match& match) {
    return (match.signature->places & places) == 0 && match.signature->role != Role::alarm;
  });
  if ((places & only(Place::step)) != 0 && !logged_time(lines[index].text)) {
    prefer_commands_meaning(matches);
  }
  signatures::sort_matches(matches);
  return matches.empty() ? std::nullopt : std::optional(std::move(matches.front()));
}

/// Any numbered file is named like a StatefulSet's pod, so a name alone does not show that a container speaks.
bool may_be_commands(const IndexedEvidence& run, const Log& log) {
  const bool is_numbered = parse_integer(last_part(log.pod, '-')).has_value() && log.container.empty();
  return log.pod.empty() || (is_numbered && run.pod(log.pod, log.ns) == nullptr);
}

/// By paths and hosts that an image or a cluster has, and a runner does not. A container's command also runs as
/// `/bin/sh -c`, where a step runs a script from a file.
bool speaks_as_container(const Log& log) {
  static const Regex k_container(
      R"(['" ]/(?:opt|usr/local|app|workspace)/\S*(?:site|dist)-packages/|ENOTFOUND \S+\.svc\b|)"
      R"(File "/(?:opt|app|[\w-]*workspace)/|^Usage of /(?:ko-app/|app/)?[\w-]+:|^/bin/(?:ba)?sh: (?:line )?1: |)"
      R"(^/(?:etc|app|scripts)/\S+\.sh: |^/[\w-]*entrypoint)");
  static const Regex k_runner(R"(/home/runner/|/hostedtoolcache/|/_(?:_w|work)/|##\[|^make(?:\[\d+\])?: )");
  const auto shows = [&](const Regex& sign) {
    return std::ranges::any_of(log.excerpt.lines, [&](const Line& line) { return sign.found_in(line.text); });
  };
  return shows(k_container) && !shows(k_runner);
}

/// An error on a line that counts its tries was got over, if another kind of error follows.
void settle_tries(const std::vector<Line>& lines, std::vector<Record>& records) {
  const Record* last_cause = nullptr;
  for (Record& record : std::views::reverse(records)) {
    if (last_cause != nullptr && record.signature().category != last_cause->signature().category &&
        is_one_try(lines[record.index].text)) {
      record.is_fatal = false;
    } else if (last_cause == nullptr && record.role() == Role::cause && record.is_fatal) {
      last_cause = &record;
    }
  }
}

}  // namespace

Records::Records(const IndexedEvidence& run, const std::vector<Line>& lines, const std::string& file,
                 signatures::Places places)
    : m_lines(&lines), m_file(&file), m_shapes(shapes_of(lines)) {
  bool in_benign_traceback = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    auto match = m_shapes[index] == Shape::quoted ? std::nullopt : winning_match(run.catalogue, lines, index, places);
    if (!match || (in_benign_traceback && match->signature->role == Role::alarm)) {
      continue;
    }
    const signatures::Signature& winner = *match->signature;
    const std::string& text = lines[index].text;
    const std::string_view next = index + 1 < lines.size() ? std::string_view(lines[index + 1].text) : "";
    if (winner.role == Role::benign) {
      in_benign_traceback = (introduces_traceback(text) && contains(next, "Traceback (most recent call last)")) ||
                            (in_benign_traceback && links_exceptions(next));
    } else if (in_benign_traceback && winner.role != Role::progress) {
      in_benign_traceback = links_exceptions(next) || contains(text, " raise ");
    } else {
      in_benign_traceback = false;
      const Level level = level_of(text);
      m_records.push_back(
          {index, std::move(*match), level, winner.fatal && !is_logged_as_warning(text, level), run.usual.holds(text)});
    }
  }
  settle_tries(lines, m_records);
}

Records::Records(const IndexedEvidence& run, const Log& log)
    : Records(run, log.excerpt.lines, log.file,
              only(Place::log) | (may_be_commands(run, log) && !speaks_as_container(log) ? only(Place::step) : 0)) {}

RecordSpan Records::from(std::size_t index) const {
  return {std::ranges::lower_bound(m_records, index, {}, &Record::index), m_records.end()};
}

const Record* Records::at(std::size_t index) const {
  const RecordSpan later = from(index);
  return !later.empty() && later.front().index == index ? later.data() : nullptr;
}

const Record* Records::last_progress() const {
  const auto found = std::ranges::find(m_records.rbegin(), m_records.rend(), Role::progress, &Record::role);
  return found == m_records.rend() ? nullptr : &*found;
}

Citation Records::cite(std::size_t index) const {
  return {*m_file, lines()[index].number, lines()[index].text};
}

std::optional<Time> Records::time_of(std::size_t index) const {
  return lines()[index].time ? lines()[index].time : logged_time(lines()[index].text);
}

Seconds Records::time_between(std::size_t earlier, std::size_t later) const {
  const std::optional<Time> start = time_of(earlier);
  const std::optional<Time> end = time_of(later);
  return start && end ? *end - *start : Seconds(0);
}

/// Whether Python raised the second while it handled the first, directly or through others.
bool Records::is_chained(const Record& inner, const Record& outer) const {
  const auto is_link = [](const Line& line) { return links_exceptions(line.text); };
  for (const Record* record = &inner; record < &outer; ++record) {
    const Record* next = std::find_if(record + 1, &outer, [](const Record& it) { return it.role() != Role::alarm; });
    if (record->is_unexplained() &&
        std::none_of(lines().begin() + record->index, lines().begin() + next->index, is_link)) {
      return false;
    }
  }
  return true;
}

const Record* Records::best_of(RecordSpan records) const {
  // A line that is no more than a warning says less than any error, even an unknown one.
  const auto worth = [](const Record& it) {
    return std::tuple(!it.is_usual, it.is_fatal, signatures::strength_of(it.signature()));
  };
  const Record* best = nullptr;
  const Record* first_victim = nullptr;
  for (const Record& record : records) {
    // Java prints the outermost exception first, and Python the innermost.
    const bool is_inner = trim(lines()[record.index].text).starts_with("Caused by: ");
    if (record.is_error() &&
        (best == nullptr || worth(record) > worth(*best) || (is_inner && worth(record) == worth(*best)))) {
      best = &record;
    }
    if (first_victim == nullptr && record.role() == Role::victim && record.is_fatal) {
      first_victim = &record;
    }
  }
  // An unknown exception that follows the loss of a peer, or that only leads up to it, is not this process's own.
  if (best != nullptr && first_victim != nullptr && best->is_unexplained() && is_chained(*best, *first_victim)) {
    return first_victim;
  }
  return best;
}

void Records::cite_whole(std::size_t index, Observation& seen) const {
  seen.cite(cite(index));
  // A message that ends in a colon, and Rust's "Caused by:", go on below.
  for (std::size_t next = index + 1; next < std::min(lines().size(), index + 4); ++next) {
    if (trim(lines()[next - 1].text).ends_with(':') && lines()[next].number <= lines()[next - 1].number + 2) {
      seen.cite(cite(next));
    } else if (!trim(lines()[next].text).ends_with("Caused by:")) {
      break;
    }
  }
}

Observation Records::observe(const Record& record, Tie tie, RecordSpan others) const {
  Observation seen{.signature = record.match.signature,
                   .captures = record.match.captures,
                   .tie = !record.is_fatal && record.signature().fatal ? Tie::unproven : tie,
                   .subject = {Subject::Kind::file, *m_file}};
  cite_whole(record.index, seen);
  const auto words_of = [&](const Record& it) {
    const std::string_view text = lines()[it.index].text;
    return masked_words(text.substr(std::min(it.match.start, text.size())));
  };
  // Other lines that say the same in other words, and the exceptions that this one was wrapped in.
  std::set<std::string> said{words_of(record)};
  for (const Record& other : others) {
    const bool is_related = other.role() >= Role::symptom &&
                            (other.signature().category == record.signature().category || other.index > record.index);
    if (is_related && said.size() <= k_supporting_lines && said.insert(words_of(other)).second) {
      seen.cite(cite(other.index));
    }
  }
  return seen;
}

Observations Records::passed_over(const Record* chosen, std::size_t from) const {
  Observations others;
  std::set<const signatures::Signature*> told{chosen == nullptr ? nullptr : chosen->match.signature};
  for (const Record& record : m_records) {
    if (!record.is_error() || !told.insert(record.match.signature).second) {
      continue;
    }
    others.push_back(observe(record, Tie::unproven));
    if (record.is_usual) {
      others.back().dismiss("passing runs print it too");
    } else if (record.index < from || chosen == nullptr) {
      others.back().dismiss("it was survived: the work went on after it");
    } else {
      others.back().dismiss(fmt::format("{} says more", chosen->signature().id));
    }
  }
  return others;
}

}  // namespace rca::diagnose
