#pragma once

#include "support/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

// The layout of --help. CLI11's own differs between its releases, and lists every exclusion beside an option.
// It is all in this header because CLI11 is too slow to compile twice.
namespace rca::cli {

/// `commands` has one command a line, without the program's name.
inline std::string examples_text(std::string_view commands) {
  return fmt::format("{}:\n  nightly-rca {}", contains(commands, "\n") ? "Examples" : "Example",
                     replace_all(commands, "\n", "\n  nightly-rca "));
}

inline std::string help_row(std::string_view name, std::string_view meaning) {
  return fmt::format("  {:<30}  {}\n", name, meaning);
}

inline std::string option_label(const CLI::Option& option) {
  const Strings& letters = option.get_snames();
  return fmt::format("{:<4}--{} {}", letters.empty() ? "" : fmt::format("-{},", letters.front()),
                     option.get_lnames().front(), option.get_option_text());
}

inline std::string operand_label(const CLI::Option& operand) {
  const std::string name = operand.get_name(true) + (operand.get_expected_max() > 1 ? "..." : "");
  return operand.get_required() ? name : fmt::format("[{}]", name);
}

inline std::string command_line_of(const CLI::App& app) {
  return app.get_parent() == nullptr ? app.get_name() : command_line_of(*app.get_parent()) + " " + app.get_name();
}

inline std::string help_text(const CLI::App& app) {
  std::string usage = command_line_of(app) + " [OPTIONS]";
  std::string operands;
  std::string options;
  for (const CLI::Option* option : app.get_options()) {
    if (option->get_positional()) {
      usage += " " + operand_label(*option);
      operands += help_row(option->get_name(true), option->get_description());
    } else {
      options += help_row(option_label(*option), option->get_description());
    }
  }
  std::string commands;
  for (const CLI::App* command : app.get_subcommands({})) {
    commands += help_row(command->get_name(), command->get_description());
  }
  if (!commands.empty()) {
    const std::string with_command = command_line_of(app) + " COMMAND [OPTIONS]";
    usage = app.get_require_subcommand_min() > 0 ? with_command : usage + "\n       " + with_command;
  }
  const auto section = [](std::string_view title, const std::string& rows) {
    return rows.empty() ? "" : fmt::format("{}:\n{}\n", title, rows);
  };
  return fmt::format("{}\n\nUsage: {}\n\n{}{}{}{}\n", app.get_description(), usage, section("Arguments", operands),
                     section("Commands", commands), section("Options", options), app.get_footer());
}

}  // namespace rca::cli
