#include "cli/output.hpp"
#include "support/files.hpp"
#include "support/regex.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::cli {
namespace {

/// Without what the formats wrap, escape and mark up differently.
std::string letters_and_digits(std::string_view text) {
  static const Regex k_markup(R"(&#?\w+;|\]\([^)\s]*\)|[^A-Za-z0-9])");
  return to_lower(k_markup.replace_all(text, ""));
}

/// "" if the page is no report.
std::string title_of_report_page(std::string_view page) {
  if (!contains(page, R"(<p class="brand">nightly-rca</p>)")) {
    return "";
  }
  return letters_and_digits(before(after(page, "<title>"), "</title>"));
}

bool is_report_json(std::string_view start) {
  static const Regex k_start(R"re(^\{\s*"schema_version": ?\d+,\s*"results")re");
  return k_start.found_in(start);
}

}  // namespace

std::optional<fs::path> file_in_the_way(const Options& options, std::string_view name) {
  const auto path_of = [&](std::string_view ending) {
    return fs::path(options.out) / fmt::format("{}.{}", name, ending);
  };
  // Text and Markdown bear no mark, but they start with the title of the page that was written with them.
  const std::string title = title_of_report_page(start_of_replaced(path_of("html")).value_or(""));
  const auto is_report = [&](std::string_view ending, std::string_view start) {
    if (ending == "json") {
      return is_report_json(start);
    }
    return !title.empty() && (ending == "html" || letters_and_digits(start).starts_with(title));
  };
  for (const std::string_view ending : {"html", "json", "md", "txt"}) {
    fs::path path = path_of(ending);
    const bool is_input = std::ranges::any_of(options.arguments, [&](const std::string& argument) {
      std::error_code ignored;
      return fs::equivalent(argument, path, ignored);
    });
    const std::optional<std::string> start = start_of_replaced(path);
    if (is_input || !start || (!start->empty() && !is_report(ending, *start))) {
      return path;
    }
  }
  return std::nullopt;
}

}  // namespace rca::cli
