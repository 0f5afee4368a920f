#include "read/tests/transcript.hpp"

#include <algorithm>

namespace rca::read::tests {
namespace {

constexpr std::size_t k_transcript_head = 40;
constexpr std::size_t k_transcript_marked = 60;
constexpr std::size_t k_transcript_tail = 40;
constexpr std::size_t k_transcript_line_bytes = 1000;

}  // namespace

void Transcript::add(std::int64_t number, std::string_view text) {
  if (text.empty() && empty()) {
    return;
  }
  std::list<Kept>& part = m_head.size() < k_transcript_head ? m_head : m_tail;
  if (m_tail.size() < k_transcript_tail) {
    part.emplace_back();
  } else if (m_tail.front().is_marked) {
    m_marked.splice(m_marked.end(), m_tail, m_tail.begin());
    if (m_marked.size() > k_transcript_marked) {
      m_marked.pop_front();
    }
    m_tail.emplace_back();
  } else {
    m_tail.splice(m_tail.end(), m_tail, m_tail.begin());
  }
  Kept& kept = part.back();
  kept.is_marked = m_lines_to_mark > 0;
  m_lines_to_mark = std::max(m_lines_to_mark - 1, 0);
  kept.line.number = number;
  if (const redaction::Span secret = m_follower.follow_quickly(text); !secret.empty()) {
    kept.line.text = redaction::with_hidden(text, secret);
  } else {
    kept.line.text = text;
  }
  // Cleaning is slow, and most lines are soon dropped. It comes before the cut, since half a secret is not recognised.
  if (kept.line.text.size() > 4 * k_transcript_line_bytes) {
    std::string cut = shorten(m_redactor->clean(kept.line.text), k_transcript_line_bytes);
    kept.line.text.swap(cut);
  }
}

void Transcript::add_all(std::int64_t number, std::string_view text) {
  for (; !text.empty(); text = after(text, "\n")) {
    add(number, before(text, "\n"));
  }
}

std::size_t Transcript::bytes() const {
  std::size_t total = 0;
  for (const auto* part : {&m_head, &m_marked, &m_tail}) {
    for (const Kept& kept : *part) {
      total += sizeof(Kept) + kept.line.text.capacity();
    }
  }
  return total;
}

std::vector<Line> Transcript::lines() const {
  std::vector<Line> lines;
  Strings texts;
  for (const auto* part : {&m_head, &m_marked, &m_tail}) {
    for (const Kept& kept : *part) {
      lines.push_back({kept.line.number, {}});
      texts.push_back(kept.line.text);
    }
  }
  m_redactor->clean_lines(texts);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    lines[index].text = shorten(texts[index], k_transcript_line_bytes);
  }
  return lines;
}

}  // namespace rca::read::tests
