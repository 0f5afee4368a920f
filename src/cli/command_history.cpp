#include "act/restore.hpp"
#include "cli/commands.hpp"
#include "cli/connection.hpp"
#include "cli/output.hpp"
#include "history/exchange.hpp"
#include "history/store.hpp"
#include "report/history_report.hpp"
#include "support/files.hpp"
#include "support/inert.hpp"
#include "sync/reclassify.hpp"

#include <fmt/format.h>

#include <cstring>
#include <fstream>
#include <iostream>
#include <set>

namespace rca::cli {
namespace {

constexpr int k_default_kept_days = 400;

void search_history(const Options& options, const history::Store& store) {
  const Regex pattern = Regex::checked(options.arguments.front());
  auto outcomes = store.outcomes({.from = options.days == 0 ? Time::min() : now() - std::chrono::days{options.days}});
  std::erase_if(outcomes, [&](const Outcome& outcome) {
    return outcome.depth != Depth::logs || (!options.lane.empty() && !matches_glob(options.lane, outcome.lane.name));
  });
  const auto sightings = history::search(store, outcomes, pattern);
  publish(options, "search", [&](document::Format format, const document::Style& style) {
    return report::render_sightings(sightings, std::ssize(outcomes), format, style);
  });
}

void reclassify_history(const Options& options, history::Store& store, const sync::Context& context) {
  const auto revisions =
      options.dry_run ? sync::reclassify(store, store.outcomes({}), context) : sync::revise_all(store, context);
  publish(options, "reclassify", [&](document::Format format, const document::Style& style) {
    return report::render_revisions(revisions, !options.dry_run, format, style);
  });
}

void check_replaceable_by_export(const fs::path& target) {
  static const Regex k_export(R"(^\{[^\n]*"type": ?"nightly-rca-history")");
  const auto start = start_of_replaced(target);
  if (!start) {
    throw UsageError(fmt::format("{} is a link, a folder or a disk; name a file for the export", target.string()));
  }
  if (!start->empty() && !k_export.found_in(*start)) {
    throw UsageError(fmt::format(
        "{} exists and is not an export, so it was left as it is. Name a new file; --history names the history to read",
        target.string()));
  }
}

void export_to(const Options& options, const history::Store& store) {
  if (options.arguments.empty() || options.arguments.front() == "-") {
    history::export_history(store, {}, print);
    return;
  }
  const fs::path target = options.arguments.front();
  if (std::error_code ignored; fs::equivalent(target, history_path(options), ignored)) {
    throw UsageError(fmt::format("{} is the history itself; name another file for the export", target.string()));
  }
  // Written beside the target and renamed, so that it is whole or untouched. A pipe or a device can't be.
  const fs::file_status status = fs::symlink_status(target);
  const bool is_replaced = !fs::is_fifo(status) && !fs::is_character_file(status);
  if (is_replaced) {
    check_replaceable_by_export(target);
  }
  const TempDir folder(is_replaced ? fs::absolute(target).parent_path() : fs::path());
  const fs::path draft = is_replaced ? folder.path() / target.filename() : target;
  OutputFile file(draft);
  history::export_history(store, {}, [&](std::string_view line) { file.write(line); });
  if (is_replaced) {
    fs::rename(draft, target);
  }
}

void import_into(const Options& options, history::Store& store, const Redactor& redactor) {
  Strings lines;
  store.transaction([&] {
    for (const std::string& name : options.arguments) {
      std::ifstream file;
      if (name != "-") {
        file.open(name, std::ios::binary);
      }
      if (name != "-" && !file) {
        throw Error(fmt::format("can't read {}: {}. Nothing was imported", name, std::strerror(errno)));
      }
      const auto counts = history::import_history(store, name == "-" ? std::cin : file, name, redactor);
      lines.push_back(
          fmt::format("{}: {} added, {} known already\n", name, plural(counts.taken, "record"), counts.known));
    }
  });
  print(join(lines, ""));
}

void prune_history(const Options& options, history::Store& store) {
  const Time before = start_of_day(now()) - std::chrono::days{options.days == 0 ? k_default_kept_days : options.days};
  std::set<std::int64_t> runs;
  for (const Outcome& outcome : store.outcomes({.to = before})) {
    runs.insert(outcome.run_id);
  }
  if (!options.dry_run && !runs.empty()) {
    store.prune(before);
  }
  print(fmt::format("{} {} from before {}\n", options.dry_run ? "Would drop" : "Dropped",
                    plural(std::ssize(runs), "run"), format_date(before)));
}

history::Access access_for(const Options& options) {
  std::error_code ignored;
  const bool changes_it =
      !options.dry_run && (options.command == Command::history_reclassify || options.command == Command::history_prune);
  // Only an import makes a file; for the others a missing one is an error.
  return options.command == Command::history_import || (changes_it && fs::exists(history_path(options), ignored))
             ? history::Access::write
             : history::Access::read;
}

}  // namespace

int run_history(const Options& options, sync::Context& context) {
  history::Store store(history_path(options), access_for(options), context.catalogue);
  switch (options.command) {
    case Command::history_search: search_history(options, store); break;
    case Command::history_reclassify: reclassify_history(options, store, context); break;
    case Command::history_export: export_to(options, store); break;
    case Command::history_import: import_into(options, store, context.redactor); break;
    default: prune_history(options, store);
  }
  return k_exit_reported;
}

int run_restore(const Options& options, sync::Context& context) {
  const fs::path file = history_path(options);
  if (is_taken(file) && !fs::exists(file)) {
    throw UsageError(
        fmt::format("{} is a link that leads nowhere; name the file itself with --history", file.string()));
  }
  const Connection connection = connect(options, context);
  if (options.repositories.size() > 1) {
    throw UsageError("history restore takes one --repo: the one whose workflow uploads the history");
  }
  const std::string& repository = connection.repositories.front();
  const std::string name = options.artifact.empty() ? act::k_history_artifact : options.artifact;
  const act::Restored restored = act::restore_history(*connection.client, repository, name, file, context);
  for (const std::string& note : restored.passed_over) {
    tell(note);
  }
  print(without_workflow_commands(
      restored.run_id != 0
          ? fmt::format("Restored {} from run {} of {}\n", file.string(), restored.run_id, repository)
          : fmt::format("{} has no usable artifact named {}; the next look-back rebuilds what GitHub still has\n",
                        repository, name)));
  return k_exit_reported;
}

}  // namespace rca::cli
