#include "input/cleaning.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <string_view>

namespace rca::input {
namespace {

constexpr char k_escape = '\x1B';
constexpr std::string_view k_byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view k_no_break_space = "\xC2\xA0";

// A size that depends on text still to come. With std::optional, remove_noise itself is half as fast.
constexpr std::size_t k_undecided = std::string_view::npos;

/// Finds the next byte that may start noise. It remembers where each kind is next, so the text is searched once a kind.
class NoiseFinder {
 public:
  explicit NoiseFinder(std::string_view text) : m_text(text) {
    std::ranges::transform(k_rare_starts, m_next_of_kind.begin(), [&](char start) { return text.find(start); });
    m_next_rare = next_rare(0);
  }

  std::size_t next(std::size_t from) {
    if (m_next_escape < from) {
      m_next_escape = m_text.find(k_escape, from);
    }
    if (m_next_rare < from) {
      m_next_rare = next_rare(from);
    }
    return std::min(m_next_escape, m_next_rare);
  }

 private:
  std::size_t next_rare(std::size_t from) {
    std::size_t nearest = m_text.size();
    for (std::size_t kind = 0; kind < k_rare_starts.size(); ++kind) {
      if (m_next_of_kind[kind] < from) {
        m_next_of_kind[kind] = m_text.find(k_rare_starts[kind], from);
      }
      nearest = std::min(nearest, m_next_of_kind[kind]);
    }
    return nearest;
  }

  static constexpr std::array k_rare_starts{'\0', '\r', k_byte_order_mark[0], k_no_break_space[0]};
  std::string_view m_text;
  std::size_t m_next_escape = m_text.find(k_escape);  ///< kept apart, since a coloured log has several on each line
  std::array<std::size_t, k_rare_starts.size()> m_next_of_kind{};
  std::size_t m_next_rare = 0;
};

/// ESC ] … BEL or ESC \, which sets a title or a link.
std::size_t command_size(std::string_view text) {
  const std::size_t end = text.find_first_of("\a\x1B\r\n", 2);
  if (end == std::string_view::npos) {
    return k_undecided;
  }
  // The closing ESC \ is a sequence of its own.
  return text[end] == '\a' ? end + 1 : text[end] == k_escape ? end : 1;
}

/// Undecided if the text ends inside the sequence. Of a malformed one, only ESC counts.
std::size_t escape_size(std::string_view text) {
  const char kind = text.size() > 1 ? text[1] : '\0';
  if (kind == ']') {
    return command_size(text);
  }
  const bool has_parameters = kind == '[';
  const char first_final = has_parameters ? '@' : '0';
  for (std::size_t at = has_parameters ? 2 : 1; at < text.size(); ++at) {
    if (text[at] < ' ' || text[at] > '~') {
      return 1;
    }
    if (text[at] >= first_final) {
      return at + 1;
    }
  }
  return k_undecided;
}

/// How many bytes to drop at the start of the text.
std::size_t noise_size(std::string_view text, bool is_last) {
  if (text[0] == '\0') {
    return std::min(text.find_first_not_of('\0'), text.size());
  }
  if (text[0] == k_escape) {
    const std::size_t size = escape_size(text.substr(0, k_longest_escape));
    return size != k_undecided || (!is_last && text.size() < k_longest_escape) ? size : 1;
  }
  if (text.starts_with(k_byte_order_mark)) {
    return k_byte_order_mark.size();
  }
  const bool may_go_on = k_byte_order_mark.starts_with(text) || k_no_break_space.starts_with(text);
  return !is_last && may_go_on ? k_undecided : 0;
}

std::size_t move_down(std::span<char> text, std::size_t to, std::size_t from, std::size_t end) {
  if (to != from && from != end) {
    std::memmove(text.data() + to, text.data() + from, end - from);
  }
  return to + end - from;
}

}  // namespace

Cleaned remove_noise(std::span<char> text, bool is_last) {
  const std::string_view raw(text.data(), text.size());
  NoiseFinder finder(raw);
  std::size_t out = 0;
  std::size_t at = 0;
  const auto keep_until = [&](std::size_t end) {
    if (end > at && out > 0 && text[out - 1] == '\r' && (raw[at] == '\n' || raw[at] == '\r')) {
      --out;
    }
    out = move_down(text, out, at, end);
    at = end;
  };
  for (keep_until(finder.next(0)); at < raw.size(); keep_until(finder.next(at))) {
    if (raw.substr(at).starts_with(k_no_break_space)) {
      text[++at] = ' ';
      continue;
    }
    const std::size_t size = noise_size(raw.substr(at), is_last);
    if (size == k_undecided) {
      break;
    }
    at += size;
    keep_until(size == 0 ? at + 1 : at);
  }
  const std::size_t end = move_down(text, out, at, raw.size());
  const std::size_t clean = !is_last && out > 0 && text[out - 1] == '\r' ? out - 1 : out;
  return {clean, end - clean};
}

std::size_t whole_lines_size(std::span<const char> text) {
  const auto last = std::find_if(text.rbegin(), text.rend(), [](char byte) { return byte == '\n' || byte == '\r'; });
  return static_cast<std::size_t>(text.rend() - last);
}

std::size_t cut_long_lines(std::span<char> text, std::size_t max_bytes) {
  const std::string_view raw(text.data(), text.size());
  std::size_t out = 0;
  std::size_t at = 0;
  while (raw.size() - at > max_bytes) {
    const std::size_t short_lines = whole_lines_size(text.subspan(at, max_bytes + 1));
    const std::size_t end = at + (short_lines > 0 ? short_lines : max_bytes);
    out = move_down(text, out, at, end);
    at = end;
    if (short_lines == 0) {
      const std::size_t line_feed = std::min(raw.find('\n', at), raw.size());
      at = std::min(raw.substr(0, line_feed).find('\r', at), line_feed);
    }
  }
  return move_down(text, out, at, raw.size());
}

}  // namespace rca::input
