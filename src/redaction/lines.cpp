#include "redaction/lines.hpp"

#include "redaction/finders.hpp"
#include "redaction/redactor.hpp"
#include "redaction/syntax.hpp"

#include <algorithm>
#include <array>

namespace rca::redaction {
namespace {

constexpr std::size_t k_longest_margin = 1024;
constexpr int k_most_lines_between_key_lines = 8;
constexpr int k_most_quoted_lines = 20;
constexpr int k_most_delimited_lines = 100;

/// What may stand between a name and the end of a line whose value is below.
constexpr auto k_is_trailer = [] {
  std::array<bool, 256> table{};
  for (const unsigned char byte : std::string_view(" \t\r\\|>-+:=\"',[{(")) {
    table[byte] = true;
  }
  return table;
}();

std::size_t trailer_start(std::string_view line) {
  const auto is_trailer = [](unsigned char byte) { return k_is_trailer[byte]; };
  const std::size_t start = skip_back(line, line.size(), is_trailer);
  constexpr std::string_view k_rust_option = " Some(";
  return line.ends_with(k_rust_option) ? skip_back(line, line.size() - k_rust_option.size(), is_trailer) : start;
}

/// A list's dash and a diff's sign count as indentation.
bool is_indentation(std::string_view text, std::size_t at) {
  return is_blank(text[at]) || (is_one_of(text[at], "+-") && is_blank(byte_at(text, at + 1)));
}

/// "key: " at the start of the text; its size, or 0.
std::size_t key_size(std::string_view text) {
  const std::size_t start = skip_quote(text, 0);
  const std::size_t end = skip(text, start, [](char byte) { return is_name_byte(byte) || byte == '/'; });
  const std::size_t colon = skip_quote(text, end);
  const bool is_key = end > start && byte_at(text, colon) == ':' &&
                      (start > 0 ? colon != end : colon + 1 == text.size() || is_blank(text[colon + 1]));
  return is_key ? skip(text, colon + 1, is_blank) : 0;
}

bool opens_a_block(std::string_view value) {
  value = trim(value);
  return value.size() <= 3 && is_one_of(byte_at(value, 0), "|>");
}

std::string without_comment_and_tag(std::string_view line) {
  static const Regex k_tag(R"(: !!?\w+( [|>][+-]?)?$)");
  return k_tag.replace_all(before(line, " # "), R"(:\1)");
}

/// Where the dashes of a private key's heading start, as PEM or SSH2 writes it.
std::size_t key_heading_in(std::string_view line) {
  const std::size_t heading = std::min(line.find("--BEGIN "), line.find("-- BEGIN "));
  if (heading == k_nowhere || !contains(line, "PRIVATE KEY")) {
    return k_nowhere;
  }
  return skip_back(line, heading, [](char byte) { return byte == '-'; });
}

bool ends_a_key(std::string_view line) {
  return contains(line, "--END") || contains(line, "-- END");
}

/// From `at` to the line's end, inside its quotes if it has some.
Span rest_of_line(std::string_view line, std::size_t at) {
  return skip_quote(line, at) == at ? Span{at, line.size()} : quoted_value(line, at);
}

}  // namespace

Span LineFollower::follow_quickly(std::string_view line) {
  const bool was_in_data = m_below == Below::data;
  const Span hidden = m_below == Below::nothing ? Span() : read(line);
  if (hidden.empty() && may_end_in_a_name(line.substr(0, trailer_start(line)))) {
    // Below the data, the kind says nothing about the next object.
    if (line.ends_with("kind: Secret") && !was_in_data) {
      m_secret_column = line.rfind("kind");
    }
    open_by_ending(line);
  }
  return hidden;
}

Span LineFollower::follow(std::string_view line) {
  const Span hidden = follow_quickly(line);
  if (m_below == Below::nothing && hidden.empty() && may_hold_a_name(line)) {
    open_by_ending(line);
    if (m_below == Below::nothing && (contains(line, " # ") || contains(line, ": !"))) {
      open_by_ending(without_comment_and_tag(line));
    }
    if (m_below == Below::nothing) {
      open_by_value(line);
    }
  }
  return hidden;
}

void LineFollower::open(Below below, std::string_view line, std::size_t column) {
  m_below = below;
  m_margin = line.substr(0, std::min(column, k_longest_margin));
  m_lines = 0;
  m_lines_since_key = 0;
  m_member_depth = 0;
  m_hides_deeper = false;
}

Span LineFollower::close() {
  m_below = Below::nothing;
  return {};
}

void LineFollower::open_by_ending(std::string_view line) {
  static const Regex k_name_field(R"re((["']?\b(?:[Nn]ame|key))\\*["']?[:=]\s*\\*["']?$)re");
  const std::size_t end = trailer_start(line);
  const std::size_t start = skip_back(line, end, is_name_byte);
  const std::size_t column = skip_back(line, start, [](char byte) { return is_quote(byte) || byte == '\\'; });
  const std::string_view name = Span{start, end}.in(line);
  const std::string_view trailer = trim(line.substr(skip_quote(line, end)));
  if (const std::size_t heading = key_heading_in(line); heading != k_nowhere) {
    if (!ends_a_key(line)) {
      open(Below::key, line, heading);
    }
    return;
  }
  if (contains(line, "<") && open_by_markup(line)) {
    return;
  }
  if (name == "data" || name == "stringData") {
    if (trailer == ":" || trailer == ": {") {
      open(name == "data" && column != m_secret_column ? Below::data : Below::secret_data, line, column);
      m_secret_column = k_nowhere;
    }
    return;
  }
  const NameKind kind = kind_of_name(name);
  if (kind == NameKind::ordinary) {
    return;
  }
  m_kind = kind;
  m_takes_several = names_several(name);
  if (name.starts_with("--") && (trailer.empty() || trailer == "," || trailer == "\\" || trailer == "=\\")) {
    open(Below::argument, line, column);
    m_is_continued = trailer.ends_with('\\');
    m_takes_several = takes_several_values(name);
  } else if (trailer == ">" && byte_at(line, start - 1) == '<') {
    open(Below::block, line, start - 1);
  } else if (trailer.starts_with(':') || trailer.starts_with('=')) {
    open(opens_a_block(trailer.substr(1)) ? Below::block : Below::members, line, column);
  } else if (const auto field = k_name_field.search(line.substr(0, start), start - std::min<std::size_t>(start, 40))) {
    open(Below::value_field, line, (*field)[1].data() - line.data());
  }
}

/// <name>NAME</name>, and NAME<<DELIMITER as a step writes it to $GITHUB_ENV.
bool LineFollower::open_by_markup(std::string_view line) {
  static const Regex k_opening(
      R"re(<name>([\w.-]+)</name>\s*$|(?:^|\s)(["']?)([\w-]+)<<([\w-]+)["']?(?: >>.*)?\s*$)re");
  const auto found = k_opening.found_in(line) ? k_opening.search(line) : std::nullopt;
  if (!found) {
    return false;
  }
  const Groups& parts = *found;
  const bool is_element = !parts[1].empty();
  const NameKind kind = kind_of_name(parts[is_element ? 1 : 3]);
  if (kind == NameKind::ordinary) {
    return false;
  }
  m_kind = kind;
  m_delimiter = parts[4];
  open(is_element ? Below::value_field : Below::delimited, line, parts[is_element ? 0 : 2].data() - line.data());
  return true;
}

/// A value that starts on its name's line goes on while its quote is open, or while lines are indented below it.
void LineFollower::open_by_value(std::string_view line) {
  const std::vector<Span> values = find_named_values(line);
  if (!values.empty() && line.substr(values.back().to) == " \\") {
    const std::size_t flag = line.rfind("--", values.back().from);
    if (flag != k_nowhere && takes_several_values(before(line.substr(flag), " "))) {
      open(Below::argument, line, flag);
      m_kind = NameKind::token;
      m_is_continued = true;
      m_takes_several = true;
    }
  }
  if (values.empty() || values.back().to != line.size()) {
    return;
  }
  const std::string_view lead = line.substr(0, values.back().from);
  if (lead.ends_with("='") || lead.ends_with("=\"")) {
    m_quote = lead.back();
    open(Below::quoted_rest, line, lead.size());
    return;
  }
  const std::size_t colon = skip_back(lead, lead.size(), [](char byte) { return is_blank(byte) || is_quote(byte); });
  const std::size_t column = byte_at(lead, colon - 1) == ':' ? skip_back(lead, colon - 1, is_name_byte) : 0;
  if (column >= 2 && lead.substr(0, column).ends_with("  ")) {
    open(Below::block, line, column);
  }
}

/// A prefix may hold times and process numbers, so any digits match any others.
LineFollower::Body LineFollower::body_of(std::string_view line) const {
  std::size_t in_margin = 0;
  std::size_t in_line = 0;
  while (in_margin < m_margin.size() && in_line < line.size()) {
    if (is_digit(m_margin[in_margin]) && is_digit(line[in_line])) {
      in_margin = skip(m_margin, in_margin, is_digit);
      in_line = skip(line, in_line, is_digit);
    } else if (m_margin[in_margin] == line[in_line] ||
               (is_indentation(m_margin, in_margin) && is_indentation(line, in_line))) {
      ++in_margin;
      ++in_line;
    } else {
      break;
    }
  }
  std::size_t start = in_line;
  if (in_margin < m_margin.size() && in_line < line.size()) {
    start = skip_back(line, start, [](char byte) { return !is_blank(byte); });
  }
  while (start < line.size() && is_indentation(line, start)) {
    ++start;
  }
  const auto shift = static_cast<std::ptrdiff_t>(in_line) - static_cast<std::ptrdiff_t>(in_margin);
  return {start, static_cast<std::ptrdiff_t>(start) - shift - std::ssize(m_margin)};
}

Span LineFollower::read(std::string_view line) {
  line = line.substr(0, skip_back(line, line.size(), [](char byte) { return is_blank(byte) || byte == '\r'; }));
  const Body body = body_of(line);
  if (body.start >= line.size()) {
    return {};
  }
  m_lines = std::min(m_lines, k_most_delimited_lines) + 1;
  switch (m_below) {
    case Below::key: return read_key(line, body);
    case Below::block: return body.depth > 0 ? Span{body.start, line.size()} : close();
    case Below::members: return read_member(line, body);
    case Below::argument: return read_argument(line, body);
    case Below::value_field: return read_value_field(line, body);
    case Below::quoted_rest: return read_quoted_rest(line, body);
    case Below::delimited: return read_delimited(line, body);
    default: return read_data(line, body);
  }
}

Span LineFollower::read_key(std::string_view line, Body body) {
  constexpr std::size_t k_unmistakable_size = 40;
  if (ends_a_key(line)) {
    return close();
  }
  const Span first{body.start, skip(line, body.start, is_base64_byte)};
  if (m_lines_since_key <= 2 && !first.empty() && (first.to == line.size() || is_one_of(line[first.to], "\\\"'"))) {
    m_lines_since_key = 0;
    return first;
  }
  for (std::size_t at = 0; at < line.size();) {
    const Span run{at, skip(line, at, is_base64_byte)};
    const bool may_be_last = m_lines_since_key == 0 && run.to == line.size();
    if ((run.to - run.from >= k_unmistakable_size || may_be_last) && looks_encoded(run.in(line))) {
      m_lines_since_key = 0;
      return run;
    }
    at = run.to + 1;
  }
  return ++m_lines_since_key > k_most_lines_between_key_lines ? close() : Span();
}

/// Below a bare name stands its value, a list of values, or a mapping whose keys speak for themselves.
Span LineFollower::read_member(std::string_view line, Body body) {
  const std::string_view text = line.substr(body.start);
  const std::size_t key = key_size(text);
  const bool is_value_field = text.starts_with("value:") || text.starts_with("\"value\":");
  const bool is_answer = m_lines == 1 && text.find_first_of(" /") == k_nowhere && looks_random(text);
  if (body.depth <= 0 && !is_answer) {
    return text.starts_with("# ") ? Span() : close();
  }
  if (key > 0 && !is_value_field && !m_takes_several) {
    return {};
  }
  const std::size_t start = skip_wrappers(line, body.start + key);
  const Span value = rest_of_line(line, start);
  const bool is_prose = value.from == start && m_kind != NameKind::password && contains(value.in(line), " ");
  return is_prose || reads_as_message(value.in(line)) || is_harmless(value.in(line), m_kind) ? Span() : value;
}

Span LineFollower::read_argument(std::string_view line, Body body) {
  const Span value = m_is_continued ? any_value(line, body.start) : rest_of_line(line, body.start);
  const std::string_view text = value.in(line);
  const bool is_argument = m_is_continued || (body.depth == 0 && (body.start > 0 || !contains(text, " ")));
  if (!is_argument || text.starts_with('-') || key_size(line.substr(body.start)) > 0) {
    return close();
  }
  if (!m_takes_several || (m_is_continued && !line.ends_with('\\'))) {
    close();
  }
  return is_harmless(text, m_kind) ? Span() : value;
}

/// It stays open after the value, since a diff has the old one and then the new.
Span LineFollower::read_value_field(std::string_view line, Body body) {
  static const Regex k_value_field(R"re((?:^|\s)(["']?[Vv]alue\\*["']?[:=]\s*))re");
  if (m_hides_deeper && body.depth > 0) {
    return {body.start, line.size()};
  }
  if (line.substr(body.start).starts_with("<value>")) {
    close();
    const Span value{line.find('>', body.start) + 1, std::min(line.rfind("</value>"), line.size())};
    return value.empty() || is_harmless(value.in(line), m_kind) ? Span() : value;
  }
  const auto field = k_value_field.search(line);
  if (!field) {
    return line.substr(body.start).starts_with("# ") ? Span() : close();
  }
  m_hides_deeper = true;
  const std::size_t start = (*field)[1].data() - line.data() + (*field)[1].size();
  const Span value = rest_of_line(line, skip_wrappers(line, start));
  return is_harmless(value.in(line), m_kind) ? Span() : value;
}

/// kubectl prints `data` above `kind`, and then only the encoding tells a Secret's from a ConfigMap's.
Span LineFollower::read_data(std::string_view line, Body body) {
  if (body.depth <= 0) {
    return close();
  }
  if (m_member_depth == 0) {
    m_member_depth = body.depth;
  }
  const bool is_secret = m_below == Below::secret_data;
  const std::size_t key = body.depth > m_member_depth ? 0 : key_size(line.substr(body.start));
  const Span value = rest_of_line(line, body.start + key);
  return (is_secret && !opens_a_block(value.in(line))) || looks_encoded(value.in(line)) ? value : Span();
}

Span LineFollower::read_quoted_rest(std::string_view line, Body body) {
  const std::size_t end = line.find(m_quote, body.start);
  // After a line that was cut short, the quote never closes.
  if (end == k_nowhere && (m_lines > k_most_quoted_lines || contains(line.substr(body.start), " "))) {
    return close();
  }
  if (end == k_nowhere) {
    return {body.start, line.size()};
  }
  close();
  return end + 1 == line.size() && std::ranges::count(line, m_quote) == 1 ? Span{body.start, end} : Span();
}

/// In a shell's trace only the lines that start as the opening one does, with `echo`, are the value's.
Span LineFollower::read_delimited(std::string_view line, Body body) {
  const Span value = rest_of_line(line, body.start);
  if (before(value.in(line), " ") == m_delimiter || m_lines > k_most_delimited_lines) {
    return close();
  }
  return body.depth < 0 || is_harmless(value.in(line), m_kind) ? Span() : value;
}

std::vector<Span> find_in_escaped_lines(std::string_view text) {
  std::vector<Span> spans;
  LineFollower follower;
  const std::size_t opening_quote = text.rfind('"', text.find("\\n"));
  for (std::size_t start = opening_quote == k_nowhere ? 0 : opening_quote + 1; start < text.size();) {
    const std::size_t end = std::min(text.find("\\n", start), text.size());
    std::string_view line = Span{start, end}.in(text);
    line = line.substr(0, skip_back(line, line.size(), [](char byte) { return byte == '\\'; }));
    if (const Span span = follower.follow_quickly(line); !span.empty() && span.in(line) != k_redacted) {
      spans.push_back({start + span.from, start + span.to});
    }
    start = end + 2;
  }
  return spans;
}

std::string with_hidden(std::string_view line, Span span) {
  if (span.empty()) {
    return std::string(line);
  }
  return std::string(line.substr(0, span.from)).append(k_redacted).append(line.substr(span.to));
}

}  // namespace rca::redaction
