#include "changes/commit.hpp"

namespace rca::changes {

std::size_t take_patch(FileChange& file, std::string_view patch, std::size_t most_bytes) {
  std::size_t bytes = 0;
  bool is_in_hunk = false;  // the header before it has lines that start with +++ and ---
  for (const std::string_view line : split(patch, '\n')) {
    is_in_hunk = is_in_hunk || line.starts_with("@@");
    if (is_in_hunk && (line.starts_with('+') || line.starts_with('-')) && bytes + line.size() <= most_bytes) {
      (line.front() == '+' ? file.added : file.removed).emplace_back(trim(line.substr(1)));
      bytes += line.size();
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
