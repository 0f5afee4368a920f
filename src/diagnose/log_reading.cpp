#include "diagnose/log_reading.hpp"

#include "model/line_shape.hpp"
#include "signatures/ranking.hpp"
#include "support/regex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace rca::diagnose {
namespace {

using signatures::Rank;

constexpr std::size_t k_ordinary_stretch = 4;   // so many ordinary lines in a row show a process that lives on
constexpr std::int64_t k_rank_lag_lines = 300;  // how long other ranks may go on after one has died
constexpr std::size_t k_supporting_lines = 3;

bool is_logged_as_warning(std::string_view line) {
  // Not "WARN": native libraries report fatal errors at that level.
  static const Regex k_warning(R"(^.{0,100}?(?:\bWARNING\b|\b[A-Z][a-z]+Warning: |"level": ?"warn(?:ing)?"))");
  static const Regex k_error_first(R"(^.{0,100}?(?:ERROR|Error: ).*?(?:WARNING|Warning))");
  return k_warning.found_in(line) && !k_error_first.found_in(line);
}

bool is_ordinary(std::string_view line) {
  static const Regex k_info(R"(\bINFO\b|"level": ?"(?i:info)\b|\bI\d{4} \d\d:|\blevel=info\b|\[info\])");
  static const Regex k_of_ending(
      R"((?i)nccl|shut|terminat|exit|finish|abort|stop|clos|dead|error|/health|/metrics|" 5\d\d)");
  return k_info.found_in(line) && !k_of_ending.found_in(line);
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

bool is_error(const Mark& mark) {
  return mark.role() >= Role::victim;
}

/// An exception or a panic that no signature knows.
bool is_unexplained(const Mark& mark) {
  return mark.role() == Role::symptom && mark.signature().rank == Rank::fallback;
}

/// A line that is no more than a warning says less than any error, even an unknown one.
int worth_of(const Mark& mark) {
  return signatures::strength_of(mark.signature()) + (mark.is_fatal ? 1000 : 0);
}

}  // namespace

LogReading::LogReading(const Excerpt& excerpt, const std::string& file, signatures::Places places,
                       const signatures::Catalogue& catalogue)
    : m_excerpt(&excerpt), m_file(&file) {
  constexpr std::size_t k_near = signatures::k_nearby_lines;
  const auto& all = excerpt.lines;
  std::vector<std::string_view> neighbours;
  bool in_benign_traceback = false;
  for (std::size_t index = 0; index < all.size(); ++index) {
    neighbours.clear();
    for (std::size_t other = index - std::min(index, k_near); other < std::min(all.size(), index + k_near + 1);
         ++other) {
      // The excerpt leaves lines out, and blank ones too.
      if (other != index && std::abs(all[other].number - all[index].number) <= static_cast<std::int64_t>(3 * k_near)) {
        neighbours.emplace_back(all[other].text);
      }
    }
    std::vector<signatures::Match> matches = catalogue.match(all[index].text, places, neighbours);
    signatures::sort_matches(matches);
    if (matches.empty()) {
      continue;
    }
    const signatures::Signature& winner = *matches.front().signature;
    const std::string_view next = index + 1 < all.size() ? std::string_view(all[index + 1].text) : "";
    if (winner.role == Role::benign) {
      in_benign_traceback =
          (introduces_traceback(all[index].text) && contains(next, "Traceback (most recent call last)")) ||
          (in_benign_traceback && links_exceptions(next));
    } else if (in_benign_traceback && winner.role != Role::progress) {
      in_benign_traceback = links_exceptions(next) || contains(all[index].text, " raise ");
    } else {
      in_benign_traceback = false;
      m_marks.push_back({index, std::move(matches.front()), winner.fatal && !is_logged_as_warning(all[index].text)});
    }
  }
  // An error on a line that counts its tries was got over, if another kind of error follows.
  const Mark* last_cause = nullptr;
  for (Mark& mark : std::views::reverse(m_marks)) {
    if (last_cause != nullptr && mark.signature().category != last_cause->signature().category &&
        is_one_try(all[mark.index].text)) {
      mark.is_fatal = false;
    } else if (last_cause == nullptr && mark.role() == Role::cause && mark.is_fatal) {
      last_cause = &mark;
    }
  }
}

Citation LogReading::cite(std::size_t index) const {
  return {*m_file, lines()[index].number, lines()[index].text};
}

const Mark* LogReading::last_progress() const {
  const auto found = std::ranges::find(m_marks.rbegin(), m_marks.rend(), Role::progress, &Mark::role);
  return found == m_marks.rend() ? nullptr : &*found;
}

std::size_t LogReading::after_ordinary_stretch(std::size_t from, std::size_t to) const {
  std::size_t run = 0;
  std::size_t end = from;
  for (std::size_t index = from; index < to; ++index) {
    run = is_ordinary(lines()[index].text) ? run + 1 : 0;
    end = run >= k_ordinary_stretch ? index + 1 : end;
  }
  return end;
}

std::size_t LogReading::fatal_start(bool ended) const {
  const Mark* progress = last_progress();
  std::size_t start = progress == nullptr ? 0 : progress->index + 1;
  const auto last_own = std::ranges::find_if(
      m_marks.rbegin(), m_marks.rend(), [](const Mark& mark) { return mark.role() >= Role::symptom && mark.is_fatal; });
  if (last_own == m_marks.rend()) {
    return start;
  }
  if (last_own->index < start) {
    const bool is_recent = lines()[progress->index].number - lines()[last_own->index].number <= k_rank_lag_lines;
    if (!(ended || gave_up(start)) || !is_recent) {
      return start;
    }
    const auto earlier = std::ranges::find(last_own, m_marks.rend(), Role::progress, &Mark::role);
    start = earlier == m_marks.rend() ? 0 : earlier->index + 1;
  }
  return after_ordinary_stretch(start, last_own->index);
}

bool LogReading::gave_up(std::size_t from) const {
  return std::ranges::any_of(m_marks,
                             [&](const Mark& mark) { return mark.index >= from && mark.role() == Role::wrapper; });
}

bool LogReading::carried_on_after(std::size_t index) const {
  return !gave_up(index) && after_ordinary_stretch(index, lines().size()) > index;
}

/// Whether Python raised the second while it handled the first, directly or through others.
bool LogReading::is_chained(const Mark& inner, const Mark& outer) const {
  for (const Mark* mark = &inner; mark < &outer; ++mark) {
    const auto from = lines().begin() + mark->index;
    const auto to = lines().begin() + (mark + 1)->index;
    if (is_unexplained(*mark) && std::none_of(from, to, [](const Line& line) { return links_exceptions(line.text); })) {
      return false;
    }
  }
  return true;
}

const Mark* LogReading::best_mark(std::size_t from) const {
  const Mark* best = nullptr;
  const Mark* first_victim = nullptr;
  for (const Mark& mark : m_marks) {
    if (mark.index >= from && is_error(mark)) {
      best = best == nullptr || worth_of(mark) > worth_of(*best) ? &mark : best;
      first_victim = first_victim == nullptr && mark.role() == Role::victim && mark.is_fatal ? &mark : first_victim;
    }
  }
  // An unknown exception that follows the loss of a peer, or that only leads up to it, is not this process's own.
  if (best != nullptr && first_victim != nullptr && is_unexplained(*best) && is_chained(*best, *first_victim)) {
    return first_victim;
  }
  return best;
}

Lead LogReading::lead_at(const Mark& mark) const {
  Lead lead{
      .signature = mark.match.signature, .captures = mark.match.captures, .subject = {Subject::Kind::file, *m_file}};
  lead.is_uncertain = !mark.is_fatal && mark.signature().fatal;
  lead.cite(cite(mark.index));
  // A message that ends in a colon, and Rust's "Caused by:", go on below.
  for (std::size_t next = mark.index + 1; next < std::min(lines().size(), mark.index + 4); ++next) {
    const std::string_view text = trim(lines()[next].text);
    if (trim(lines()[next - 1].text).ends_with(':') && lines()[next].number <= lines()[next - 1].number + 2) {
      lead.cite(cite(next));
    } else if (!text.ends_with("Caused by:")) {
      break;
    }
  }
  return lead;
}

/// Other lines that say the same in other words, and the exceptions that this one was wrapped in.
void LogReading::cite_support(const Mark& best, std::size_t from, Lead& lead) const {
  const auto words_of = [&](const Mark& mark) {
    return masked_words(
        std::string_view(lines()[mark.index].text).substr(std::min(mark.match.start, lines()[mark.index].text.size())));
  };
  std::set<std::string> said{words_of(best)};
  for (const Mark& mark : m_marks) {
    const bool is_outer =
        mark.index > best.index && lines()[mark.index].number - lines()[best.index].number < k_rank_lag_lines;
    const bool is_related = mark.index >= from && mark.role() >= Role::symptom &&
                            (mark.signature().category == best.signature().category || is_outer);
    if (is_related && said.size() <= k_supporting_lines && said.insert(words_of(mark)).second) {
      lead.cite(cite(mark.index));
    }
  }
}

Leads LogReading::leads(std::size_t from, std::string_view note) const {
  Leads found;
  std::set<const signatures::Signature*> seen;
  const Mark* best = best_mark(from);
  if (best != nullptr) {
    found.push_back(lead_at(*best));
    found.front().standing = best->is_fatal ? Standing::proven : Standing::indirect;
    seen.insert(best->match.signature);
    cite_support(*best, from, found.front());
  }
  for (const Mark& mark : m_marks) {
    if (is_error(mark) && seen.insert(mark.match.signature).second) {
      found.push_back(lead_at(mark));
      found.back().dismiss(mark.index < from ? std::string(note) : fmt::format("{} says more", best->signature().id));
    }
  }
  return found;
}

Leads LogReading::degradations() const {
  Leads found;
  std::map<const signatures::Signature*, std::int64_t> won;
  for (const Mark& mark : m_marks) {
    ++won[mark.match.signature];
  }
  for (const Mark& mark : std::views::reverse(m_marks)) {
    // Hits are counted before benign lines, `nearby` and `if` are known, so the kept ones must bear the count out.
    const std::int64_t needed = mark.signature().degrades;
    const auto hits = m_excerpt->hits.find(mark.signature().id);
    const std::int64_t kept = std::exchange(won[mark.match.signature], 0);
    const std::int64_t count = std::max(kept, hits == m_excerpt->hits.end() ? 0 : hits->second);
    if (needed > 0 && is_error(mark) && count >= needed && kept >= std::min<std::int64_t>(needed, 10)) {
      found.push_back(lead_at(mark));
      cite_support(mark, 0, found.back());
      found.back().standing =
          capped_by_layer(found.back(), found.back().is_cause() ? Standing::indirect : Standing::symptom);
    }
  }
  keep_strongest(found);
  return found;
}

std::vector<Citation> LogReading::telling_lines() const {
  static const Regex k_alarming(
      R"((?i)\b(?:error|fatal|panic|fail(?:ed|ure)?|denied|refused|timed out|cannot|unable)\b|\b[EF]\d{4} \d\d:)");
  constexpr std::size_t k_searched = 40;
  constexpr std::size_t k_quoted = 3;
  std::set<std::size_t> known;
  for (const Mark& mark : m_marks) {
    known.insert(mark.role() <= Role::wrapper ? mark.index : lines().size());
  }
  std::vector<Citation> alarming;
  std::vector<Citation> last;
  for (std::size_t index = lines().size(); index > lines().size() - std::min(lines().size(), k_searched); --index) {
    const std::string& text = lines()[index - 1].text;
    std::vector<Citation>& list = k_alarming.found_in(text) ? alarming : last;
    if (!known.contains(index - 1) && list.size() < k_quoted && !trim(text).empty() && !text.starts_with("##[end")) {
      list.push_back(cite(index - 1));
    }
  }
  alarming.insert(alarming.end(), last.begin(), last.begin() + std::min(last.size(), alarming.empty() ? k_quoted : 1));
  return alarming;
}

std::optional<LogReading::Stall> LogReading::stalled_counter() const {
  static const Regex k_counter(R"((?:^|[\s|(\[])(\d+)/(\d+)(?:$|[\s,)\]]))");
  constexpr std::size_t k_closing_lines = 5;
  constexpr std::size_t k_stalled_lines = 6;
  Stall stall;
  for (std::size_t index = lines().size(); index-- > 0;) {
    const auto groups = k_counter.search(lines()[index].text);
    const std::string counter =
        groups && (*groups)[1] != (*groups)[2] ? fmt::format("{}/{}", (*groups)[1], (*groups)[2]) : "";
    if (stall.lines == 0 && !counter.empty()) {
      stall = {index, counter, 1};
    } else if (stall.lines > 0 && counter == stall.counter) {
      ++stall.lines;
    } else if (stall.lines > 0 || lines().size() - index > k_closing_lines) {
      break;
    }
  }
  return stall.lines >= k_stalled_lines ? std::optional(stall) : std::nullopt;
}

Lead* standing_lead(Leads& leads) {
  return !leads.empty() && leads.front().standing != Standing::dismissed ? leads.data() : nullptr;
}

}  // namespace rca::diagnose
