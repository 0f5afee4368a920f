#include "read/logs/runtime_lines.hpp"

#include "support/json.hpp"

#include <nlohmann/json.hpp>

namespace rca::read {
namespace {

struct StoredLine {
  std::string_view time;
  bool is_stderr = false;
  bool is_partial = false;
  std::string_view text;
};

std::optional<StoredLine> cri_line(std::string_view line) {
  const std::string_view time = before(line.substr(0, 40), " ");
  const std::string_view rest = line.substr(time.size());
  const bool is_stderr = rest.starts_with(" stderr ");
  if (time.size() < 20 || time[10] != 'T' || rest.size() < 9 || !(is_stderr || rest.starts_with(" stdout ")) ||
      (rest[8] != 'F' && rest[8] != 'P')) {
    return std::nullopt;
  }
  return StoredLine{time, is_stderr, rest[8] == 'P', rest.substr(std::min<std::size_t>(rest.size(), 10))};
}

/// It points into `record`.
std::optional<StoredLine> docker_line(std::string_view line, Json& record) {
  if (!line.starts_with(R"({"log":")")) {
    return std::nullopt;
  }
  record = Json::parse(line, nullptr, false);
  if (!json_at(record, "log").is_string() || !json_at(record, "time").is_string()) {
    return std::nullopt;
  }
  // JSON hid the colour codes from the text's reader.
  static const Regex k_colour(R"(\x1b\[[0-9;]*m)");
  auto& text = record["log"].get_ref<std::string&>();
  if (contains(text, "\x1b")) {
    text = k_colour.replace_all(text, "");
  }
  return StoredLine{record["time"].get_ref<std::string&>(), json_string(record, "stream") == "stderr",
                    !text.ends_with('\n'), before(text, "\n")};
}

}  // namespace

bool is_runtime_log(std::string_view start) {
  Json record;
  const std::string_view first = before(start, "\n");
  return cri_line(first) || docker_line(first, record);
}

void scan_runtime_log(const OpenFile& file, LogScanner& scanner) {
  std::string whole;
  std::int64_t first_number = 0;
  bool is_stderr = false;
  const auto flush = [&] {
    if (!whole.empty()) {
      scanner.feed_line(first_number, whole);
      whole.clear();
    }
  };
  Json record;
  file.read_lines([&](std::int64_t number, std::string_view line) {
    std::optional<StoredLine> stored = cri_line(line);
    if (!stored) {
      stored = docker_line(line, record);
    }
    if (!stored || stored->is_stderr != is_stderr) {
      flush();
    }
    if (!stored) {
      scanner.feed_line(number, line);
      return;
    }
    if (whole.empty() && !stored->text.empty()) {
      whole.append(stored->time) += ' ';
      first_number = number;
      is_stderr = stored->is_stderr;
    }
    if (std::ssize(whole) < file.limits.line_bytes) {
      whole += stored->text;
    }
    if (!stored->is_partial) {
      flush();
    }
  });
  flush();
}

}  // namespace rca::read
