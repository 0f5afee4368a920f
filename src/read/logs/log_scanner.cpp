#include "read/logs/log_scanner.hpp"

#include "input/text_reader.hpp"
#include "model/line_shape.hpp"
#include "signatures/ranking.hpp"

#include <algorithm>

namespace rca::read {
namespace {

constexpr std::int64_t k_head_lines = 15;
constexpr std::size_t k_first_hits = 3;
constexpr std::size_t k_last_hits = 12;  // a chain of exceptions, printed by several ranks
constexpr std::size_t k_kept_line_bytes = 2000;
constexpr std::size_t k_latest_shapes = 300;
constexpr std::size_t k_pending_bytes = 64 * 1024;
constexpr std::size_t k_bytes_between_drops = 1 << 20;
constexpr std::uint64_t k_blocks_worth_fitting = 8;
constexpr std::size_t k_endings_in_a_block = 8;
constexpr auto k_context = static_cast<std::int64_t>(signatures::k_nearby_lines);

/// Hides the rest of a value that starts beside its name, which is too slow to look for in any but the kept lines.
class RunOnValues {
 public:
  void hide_in(Line& line) {
    if (line.number != m_last_number && line.number != m_last_number + 1) {
      m_follower = {};
    }
    m_last_number = line.number;
    if (const redaction::Span secret = m_follower.follow(line.text); !secret.empty()) {
      line.text = redaction::with_hidden(line.text, secret);
    }
  }

 private:
  redaction::LineFollower m_follower;
  std::int64_t m_last_number = 0;
};

}  // namespace

LogScanner::LogScanner(const ReadOptions& options, signatures::Places places, std::int64_t tail_lines)
    : m_options(options),
      m_places(places),
      m_tail_lines(std::max(tail_lines, k_context)),
      m_search(options.catalogue, places) {}

void LogScanner::feed_line(std::int64_t number, std::string_view line) {
  if (number + 1 == m_pending_next && !m_pending.empty()) {
    m_pending.back() = '\r';  // another part of the same line
  } else if (number != m_pending_next || m_pending.size() > k_pending_bytes) {
    flush_lines();
  }
  if (m_pending.empty()) {
    m_pending_first = number;
  }
  m_pending_next = number + 1;
  m_pending.append(line) += '\n';
  if (m_pending.size() > 2 * k_pending_bytes) {
    flush_lines();
  }
}

void LogScanner::flush_lines() {
  if (!m_pending.empty()) {
    scan_block(m_pending, m_pending_first);
    m_pending.clear();
  }
}

std::int64_t LogScanner::feed_block(std::string_view block, std::int64_t first_number) {
  // Again whenever the log has grown fourfold, since its kinds of line change.
  if (++m_blocks == k_blocks_worth_fitting << 2 * m_fittings) {
    ++m_fittings;
    fit_search(block);
  }
  return scan_block(block, first_number);
}

void LogScanner::fit_search(std::string_view block) {
  std::set<std::uint32_t> fully_counted;
  for (const auto& [signature, hits] : m_hits) {
    if (hits.count == k_most_counted_hits) {
      fully_counted.insert(signature);
    }
  }
  m_search.fit(block, fully_counted);
}

std::int64_t LogScanner::scan_block(std::string_view block, std::int64_t first_number) {
  const std::int64_t next_number = split_block(block, first_number);
  const Position end = m_block_start + std::ssize(m_segments);
  for (const auto& [signature, suspects] : m_search.find(m_segments)) {
    confirm(signature, suspects);
  }
  if (!m_search.floods().empty()) {
    confirm_floods();
  }
  // The block's edges may yet turn out to be the context of a hit in a neighbouring block.
  keep(0, std::max(k_head_lines, m_block_start + k_context));
  keep(end - k_context, end);
  note_tail();
  if (m_options.keep_shapes) {
    note_shapes();
  }
  m_block_start = end;
  if (m_bytes_since_drop > k_bytes_between_drops) {
    drop_unneeded();
  }
  return next_number;
}

std::int64_t LogScanner::split_block(std::string_view block, std::int64_t first_number) {
  m_segments.clear();
  m_secrets.clear();
  return input::for_each_line(block, first_number, [this](std::int64_t number, std::string_view line) {
    if (!line.empty()) {
      if (const redaction::Span secret = m_follower.follow_quickly(line); !secret.empty()) {
        m_secrets.push_back({m_segments.size(), secret});
      }
      m_segments.push_back({line, number});
    }
  });
}

void LogScanner::copy_text(std::size_t segment, std::string& to) const {
  const auto secret = std::ranges::lower_bound(m_secrets, segment, {}, &Secret::segment);
  if (secret != m_secrets.end() && secret->segment == segment) {
    to = redaction::with_hidden(m_segments[segment].text, secret->span);
  } else {
    to = m_segments[segment].text;
  }
}

/// Once a signature's count is full only its last hits matter, so a storm is cheap.
void LogScanner::confirm(std::uint32_t signature, std::span<const Suspect> suspects) {
  std::int64_t& count = m_hits[signature].count;
  std::vector<Position> found;
  Position unconfirmed = m_block_start;
  for (; !suspects.empty() && count < k_most_counted_hits; suspects = suspects.subspan(1)) {
    const Position position = position_of(suspects.front());
    if (position >= unconfirmed && is_hit(suspects.front())) {
      found.push_back(position);
      unconfirmed = position + 1;
      ++count;
    }
  }
  std::ranges::copy(last_hits_among(suspects, unconfirmed), std::back_inserter(found));
  note_hits(signature, found);
}

/// Their counts are full, and the block's ending nearly always has all their last hits.
void LogScanner::confirm_floods() {
  Suspects at_ending = m_search.find_floods(std::span(m_segments).last(m_segments.size() / k_endings_in_a_block));
  std::optional<Suspects> in_block;
  for (const std::uint32_t signature : m_search.floods()) {
    std::vector<Position> found = last_hits_among(at_ending[signature], m_block_start);
    if (found.size() < k_last_hits) {
      if (!in_block) {
        in_block = m_search.find_floods(m_segments);
      }
      found = last_hits_among((*in_block)[signature], m_block_start);
    }
    note_hits(signature, found);
  }
}

LogScanner::Position LogScanner::position_of(const Suspect& suspect) const {
  return m_block_start + (suspect.segment - m_segments.data());
}

bool LogScanner::is_hit(const Suspect& suspect) const {
  return m_options.catalogue.confirms(suspect.trigger, suspect.segment->text);
}

std::vector<LogScanner::Position> LogScanner::last_hits_among(std::span<const Suspect> suspects, Position from) const {
  std::vector<Position> found;
  for (auto suspect = suspects.rbegin(); suspect != suspects.rend() && found.size() < k_last_hits; ++suspect) {
    const Position position = position_of(*suspect);
    if (position >= from && (found.empty() || found.back() != position) && is_hit(*suspect)) {
      found.push_back(position);
    }
  }
  std::ranges::reverse(found);
  return found;
}

void LogScanner::note_hits(std::uint32_t signature, const std::vector<Position>& found) {
  Hits& hits = m_hits[signature];
  const Position context = context_of(signature);
  for (std::size_t i = 0; i < found.size(); ++i) {
    const bool is_first = hits.first.size() < k_first_hits;
    if (is_first || i + k_last_hits >= found.size()) {
      is_first ? hits.first.push_back(found[i]) : hits.last.push_back(found[i]);
      keep(found[i] - context, found[i] + context + 1);
    }
  }
  while (hits.last.size() > k_last_hits) {
    hits.last.pop_front();
  }
}

LogScanner::Position LogScanner::context_of(std::uint32_t signature) const {
  const signatures::Signature& rule = m_options.catalogue.signatures()[signature];
  return rule.role == Role::progress && rule.nearby.empty() ? 0 : k_context;
}

void LogScanner::keep(Position from, Position to) {
  to = std::min(to, m_block_start + std::ssize(m_segments));
  for (Position position = std::max(from, m_block_start); position < to; ++position) {
    if (const auto [kept, is_new] = m_kept.try_emplace(position); is_new) {
      const Segment& segment = m_segments[position - m_block_start];
      kept->second.line.number = segment.number;
      copy_text(position - m_block_start, kept->second.line.text);
      m_bytes_since_drop += segment.text.size() + sizeof(Kept);
    }
  }
}

void LogScanner::note_tail() {
  const Position end = m_block_start + std::ssize(m_segments);
  m_tail.resize(std::min(end, m_tail_lines));
  for (Position position = std::max(m_block_start, end - m_tail_lines); position < end; ++position) {
    const Segment& segment = m_segments[position - m_block_start];
    Line& line = m_tail[position % m_tail_lines];
    line.number = segment.number;
    copy_text(position - m_block_start, line.text);
  }
}

void LogScanner::drop_unneeded() {
  std::map<Position, Kept> needed;
  const auto take = [&](Position from, Position to) {
    for (auto kept = m_kept.lower_bound(from); kept != m_kept.end() && kept->first < to;) {
      needed.insert(m_kept.extract(kept++));
    }
  };
  take(0, k_head_lines);
  for (const auto& [signature, hits] : m_hits) {
    const auto take_around = [&, context = context_of(signature)](Position hit) {
      take(hit - context, hit + context + 1);
    };
    std::ranges::for_each(hits.first, take_around);
    std::ranges::for_each(hits.last, take_around);
  }
  for (auto& [position, kept] : needed) {
    if (!kept.is_clean && kept.line.text.size() > k_kept_line_bytes) {
      kept = {{kept.line.number, cleaned(kept.line.text)}, true};
    }
  }
  take(m_block_start - k_context, m_block_start);
  m_kept = std::move(needed);
  m_bytes_since_drop = 0;
}

/// Redacted before it is cut, since half a secret is not recognised. Of a long line, the part that matches stays.
std::string LogScanner::cleaned(std::string_view text) const {
  std::string line = m_options.redactor.clean(text);
  if (line.size() <= k_kept_line_bytes) {
    return line;
  }
  std::vector<signatures::Match> matches = m_options.catalogue.match(line, m_places);
  signatures::sort_matches(matches);
  constexpr std::size_t k_lead = k_kept_line_bytes / 8;
  std::size_t start = matches.empty() ? 0 : matches.front().start;
  if (start < k_kept_line_bytes / 2) {
    return shorten(line, k_kept_line_bytes);
  }
  start -= k_lead;
  while ((static_cast<unsigned char>(line[start]) & 0xC0U) == 0x80) {
    ++start;
  }
  return shorten(line, k_lead) + shorten(std::string_view(line).substr(start), k_kept_line_bytes - k_lead);
}

void LogScanner::note_shapes() {
  for (std::size_t index = 0; index < m_segments.size(); ++index) {
    const Segment& segment = m_segments[index];
    if (m_shapes.size() < k_most_shapes && m_shapes.insert(line_shape(segment.text)).second) {
      Line& line = m_latest_shapes.emplace_back(Line{segment.number, {}});
      copy_text(index, line.text);
      if (line.text.size() > k_kept_line_bytes) {
        line.text = cleaned(line.text);
      }
      if (m_latest_shapes.size() > k_latest_shapes) {
        m_latest_shapes.pop_front();
      }
    }
  }
}

Excerpt LogScanner::finish() {
  flush_lines();
  drop_unneeded();
  for (Position position = m_block_start - std::ssize(m_tail); position < m_block_start; ++position) {
    m_kept.try_emplace(position, Kept{std::move(m_tail[position % m_tail_lines])});
  }
  Excerpt excerpt;
  excerpt.lines.reserve(m_kept.size());
  RunOnValues run_on_values;
  for (auto& [position, kept] : m_kept) {
    run_on_values.hide_in(kept.line);
    excerpt.lines.push_back({kept.line.number, kept.is_clean ? std::move(kept.line.text) : cleaned(kept.line.text)});
  }
  for (const auto& [signature, hits] : m_hits) {
    if (hits.count > 0) {
      excerpt.hits[m_options.catalogue.signatures()[signature].id] = hits.count;
    }
  }
  excerpt.shapes.assign(m_shapes.begin(), m_shapes.end());
  std::ranges::sort(excerpt.shapes);
  for (Line& line : m_latest_shapes) {
    run_on_values.hide_in(line);
    excerpt.latest_shapes.push_back({line.number, m_options.redactor.clean(line.text)});
  }
  return excerpt;
}

}  // namespace rca::read
