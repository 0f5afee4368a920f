#include "changes/commit.hpp"

#include "redaction/lines.hpp"

namespace rca::changes {

std::size_t take_patch(FileChange& file, std::string_view patch, std::size_t most_bytes) {
  std::size_t bytes = 0;
  bool is_in_hunk = false;  // the header before it has lines that start with +++ and ---
  // The line that names a secret is often unchanged, and only the patch has it.
  redaction::LineFollower old_side;
  redaction::LineFollower new_side;
  const auto take = [&](Strings& lines, std::string_view text, redaction::Span secret) {
    if (bytes + text.size() < most_bytes) {
      lines.emplace_back(trim(redaction::with_hidden(text, secret)));
      bytes += text.size() + 1;
    }
  };
  for (const std::string_view line : split(patch, '\n')) {
    if (line.starts_with("@@")) {
      is_in_hunk = true;
      old_side = {};
      old_side.follow(after(line, " @@ "));  // git repeats the last line above that is not indented
      new_side = old_side;
    } else if (is_in_hunk && !line.empty()) {
      const std::string_view text = line.substr(1);
      if (line.front() == '+') {
        take(file.added, text, new_side.follow(text));
      } else if (line.front() == '-') {
        take(file.removed, text, old_side.follow(text));
      } else if (line.front() == ' ') {
        old_side.follow(text);
        new_side.follow(text);
      }
    }
  }
  return bytes;
}

bool is_commit_id(std::string_view text) {
  return (text.size() == 40 || text.size() == 64) && text.find_first_not_of("0123456789abcdef") == text.npos;
}

std::string clean_label(std::string_view text, const Redactor& redactor) {
  constexpr std::size_t k_label_bytes = 200;
  return shorten(redactor.clean(trim(before(trim(text), "\n"))), k_label_bytes);
}

void clean(FileChange& file, const Redactor& redactor) {
  file.path = redactor.clean(file.path);
  file.previous_path = redactor.clean(file.previous_path);
  for (Strings* lines : {&file.added, &file.removed}) {
    for (std::string& line : *lines) {
      line = redactor.clean(line);
    }
  }
}

}  // namespace rca::changes
