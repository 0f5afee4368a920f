#include "read/kubectl/margin.hpp"

#include "support/regex.hpp"
#include "support/text.hpp"

namespace rca::read::kubectl {
namespace {

constexpr std::string_view k_frame_side = "│";

std::string_view without_padding(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

}  // namespace

std::string_view margin_of(std::string_view line) {
  std::size_t end = 0;
  while (end < line.size()) {
    if (line[end] == ' ' || line[end] == '\t' || line[end] == '>') {
      ++end;
    } else if (line.substr(end).starts_with(k_frame_side)) {
      end += k_frame_side.size();
    } else {
      break;
    }
  }
  return line.substr(0, end);
}

std::string_view frame_of(std::string_view margin) {
  return margin.substr(0, without_padding(margin).size() + 1);
}

std::optional<std::string_view> inside_margin(std::string_view line, std::string_view margin) {
  if (!line.starts_with(margin)) {
    const bool is_blank = without_padding(line).empty() || without_padding(line) == without_padding(margin);
    return is_blank ? std::optional<std::string_view>("") : std::nullopt;
  }
  std::string_view text = without_padding(line.substr(margin.size()));
  if (text.ends_with(k_frame_side) && contains(margin, k_frame_side)) {
    text = without_padding(text.substr(0, text.size() - k_frame_side.size()));
  }
  return text;
}

bool is_fence(std::string_view line) {
  return line.starts_with("```") || line == "~~~";
}

bool follows_a_name(std::string_view text) {
  static const Regex k_label(R"(^(?:Namespace|Roles|Labels|IsDefaultClass):(?:\s\s|\t))");
  return k_label.found_in(text);
}

}  // namespace rca::read::kubectl
