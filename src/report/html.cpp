#include "report/escape.hpp"
#include "report/renderers.hpp"

namespace rca::report {

std::string to_html(const Document& document) {
  return "<!doctype html><meta charset=\"utf-8\"><pre>" + escape_html(to_terminal(document, {})) + "</pre>\n";
}

}  // namespace rca::report
