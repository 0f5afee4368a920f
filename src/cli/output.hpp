#pragma once

#include "cli/options.hpp"
#include "document/document.hpp"

#include <functional>

namespace rca::cli {

using Renderer = std::function<std::string(document::Format, const document::Style&)>;

/// Prints the report in the chosen format and, with --out, writes NAME.txt, .md, .json and .html there.
void publish(const Options& options, std::string_view name, const Renderer& render);

/// To stdout. Throws Error for a full disk or a closed pipe.
void print(std::string_view text);

/// One line to stderr, made harmless for a terminal and for an Actions log.
void tell(std::string_view message);

/// The exit code that --fail-on asks for.
int exit_code_for(const Options& options, const std::vector<Result>& results);

}  // namespace rca::cli
