#include "diagnose/logs/shapes.hpp"

#include "support/regex.hpp"
#include "support/text.hpp"

namespace rca::diagnose {
namespace {

/// BuildKit numbers and times every line of a build's output.
std::string_view without_build_prefix(std::string_view line) {
  static const Regex k_prefix(R"(^(?:#\d+ (?:\d+\.\d+ )?|\d+\.\d{1,3} ))");
  const auto prefix = k_prefix.search(line);
  return prefix ? line.substr(prefix->front().size()) : line;
}

bool is_python_frame(std::string_view line) {
  static const Regex k_frame(R"re(File "[^"]+", line \d+, in |^\S+\.py:\d+: in \w+$)re");
  return k_frame.found_in(line);
}

/// Under a frame stands its line of source, indented further, unless the file could not be read.
bool is_source_under(std::string_view frame, std::string_view line) {
  const std::size_t column = frame.find("File \"");
  const std::size_t from = column == std::string_view::npos ? 0 : column;
  return line.size() > from + 2 && line.substr(from, 2) == "  ";
}

bool is_quotation(std::string_view line) {
  static const Regex k_quotation(
      R"(^(?:\[\w+\] )?\++ \S|^\[command\]|^\s*>? ?\d+ +\|(?: |$)|^\s+\|(?:\s+[\^~-]|$)|^> {3,}\S|)"
      R"(^\s+(?:raise \w[\w.]*\(|assert |except |if .*:$|def \w+\(|# |with pytest\.raises)|)"
      R"(^\s*(?:Expected|expected|want)(?: \w+)? *: )");
  return k_quotation.found_in(line);
}

bool is_detail(std::string_view line) {
  static const Regex k_detail(
      R"(^(?:\s|[^A-Za-z]*$|##\[|::|[=*_#-]{3}|goroutine \d|created by |[\w./*()-]+\(.*\)$|https?://\S+$|\S+$)|)"
      R"(Traceback \(most recent|File "[^"]+", line \d|above exception|)"
      R"(^\W*(?i:hint|help|note|info|usage|tip|see|run|try|use|visit|please|check|for (?:more|further|help)|learn more|)"
      R"(to (?:fix|see|debug)|did you mean|make sure|you (?:can|may|might|need|should)|if (?:you|this)|this (?:is|may|error)|)"
      R"(flags|options|examples?|available commands|location|caused by|stack|backtrace|details?|node\.js|npm|remote)\b|)"
      R"((?i:clean(?:ing|ed|up| up)|\bkilling|stopp(?:ing|ed)|remov(?:ing|ed)|delet(?:ing|ed)|tear(?:ing )?down|shut(?:ting )?down|)"
      R"(exiting|aborting|dumping|collecting|waiting for (?:unfinished|other)|retrying|canceled|elapsed|total time|finished at))");
  return k_detail.found_in(line);
}

bool is_relayed(std::string_view line) {
  static const Regex k_name(R"(^(?:[a-z][\w.-]*(?:[-_]\d+ +| {2,}|-\w+ )\| |\[pod/))");
  return k_name.found_in(line);
}

}  // namespace

std::vector<Shape> shapes_of(const std::vector<Line>& lines) {
  static const Regex k_hunk(R"(^@@ -\d+(?:,\d+)? \+\d+)");
  std::vector<Shape> shapes;
  shapes.reserve(lines.size());
  std::string_view previous;
  bool is_in_diff = false;
  for (const Line& line : lines) {
    const std::string_view text = without_build_prefix(line.text);
    is_in_diff = k_hunk.found_in(text) || (is_in_diff && text.find_first_of("+- \\") == 0);
    if (is_in_diff || is_quotation(text) || (is_python_frame(previous) && is_source_under(previous, text))) {
      shapes.push_back(Shape::quoted);
    } else if (is_relayed(text)) {
      shapes.push_back(Shape::relayed);
    } else {
      shapes.push_back(is_detail(text) ? Shape::detail : Shape::plain);
    }
    previous = text;
  }
  return shapes;
}

}  // namespace rca::diagnose
