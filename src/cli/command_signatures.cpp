#include "app/assess.hpp"
#include "app/local.hpp"
#include "cli/commands.hpp"
#include "cli/connection.hpp"
#include "cli/output.hpp"
#include "diagnose/draft.hpp"
#include "report/signature_report.hpp"
#include "signatures/built_in.hpp"
#include "signatures/check.hpp"
#include "signatures/parse.hpp"
#include "support/error.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::cli {
namespace {

int check_signatures(const Options& options, const sync::Context& context) {
  std::vector<fs::path> paths = context.config.signatures;
  paths.insert(paths.end(), options.arguments.begin(), options.arguments.end());
  Strings problems;
  const signatures::Catalogue catalogue = signatures::load_catalogue_with_examples(paths, problems);
  const signatures::Findings found = signatures::check_examples(catalogue);
  std::ranges::copy(found.problems, std::back_inserter(problems));
  std::ranges::for_each(problems, tell);
  for (const std::string& warning : found.warnings) {
    tell("warning: " + warning);
  }
  const std::string warnings = found.warnings.empty() ? "" : ", " + plural(std::ssize(found.warnings), "warning");
  print(fmt::format("{}, {}{}\n", plural(std::ssize(catalogue.signatures()), "signature"),
                    plural(std::ssize(problems), "problem"), warnings));
  return problems.empty() ? k_exit_reported : k_exit_usage;
}

std::string source_of(const signatures::Signature& signature, const sync::Context& context) {
  const auto& own_paths = context.config.signatures;
  const bool is_own =
      std::ranges::any_of(own_paths, [&](const fs::path& path) { return signature.file.starts_with(path.string()); });
  const auto built_in = std::ranges::find(signatures::built_in_files(), signature.file, &EmbeddedFile::name);
  return is_own || built_in == signatures::built_in_files().end() ? decode_text(read_file(signature.file))
                                                                  : std::string(built_in->text);
}

/// Its own lines of its file, so that the output can be saved and edited.
void show_signature(const std::string& id, const sync::Context& context) {
  const signatures::Signature* signature = context.catalogue.find(id);
  if (signature == nullptr) {
    Strings ids;
    std::ranges::transform(context.catalogue.signatures(), std::back_inserter(ids), &signatures::Signature::id);
    throw UsageError(fmt::format("no signature is called '{}'{}", id, did_you_mean(id, ids)));
  }
  const std::string source = source_of(*signature, context);
  const std::vector<std::string_view> lines = split(source, '\n');
  const auto indent_of = [](std::string_view line) { return line.find_first_not_of(" \r"); };
  const std::size_t first = std::min<std::size_t>(signature->line, lines.size()) - 1;
  std::string text = fmt::format("# {}:{}\n{}\n", signature->file, signature->line, lines[first]);
  for (std::size_t i = first + 1; i < lines.size() && (indent_of(lines[i]) > indent_of(lines[first]) ||
                                                       !contains("-#", trim(lines[i]).substr(0, 1)));
       ++i) {
    text.append(lines[i]) += '\n';
  }
  print(std::string(trim(text)) + "\n");
}

void try_draft(const Options& options, const sync::Context& context) {
  Strings problems;
  std::vector<signatures::Fragment> fragments = context.catalogue.fragments();
  const auto draft = signatures::parse_signatures(signatures::read_signature_files(options.arguments.front()),
                                                  context.catalogue.categories(), fragments, problems);
  const auto results = app::diagnose_paths({options.arguments.begin() + 1, options.arguments.end()}, context);
  publish(options, "", [&](document::Format /*format*/, const document::Style& style) {
    return report::render_trial(draft, results, style);
  });
}

/// Failed legs first.
std::vector<Result> results_to_draft_from(const Options& options, sync::Context& context) {
  if (names_a_run(options)) {
    const OpenSources opened(options, context);
    const app::RunName name{opened.repositories().front(), opened.connection().run_id, opened.connection().attempt};
    return app::assess_run(opened.sources(), name, context).results;
  }
  if (options.arguments.empty()) {
    throw UsageError("name a run (--run-id or its URL) or local evidence to draft from");
  }
  return app::diagnose_paths(options.arguments, context);
}

void suggest_signature(const Options& options, sync::Context& context) {
  const std::vector<Result> results = results_to_draft_from(options, context);
  const auto unexplained = std::ranges::find_if(
      results, [](const Result& leg) { return leg.diagnosis.cause && leg.diagnosis.cause->role != Role::cause; });
  const Result& result = unexplained == results.end() ? results.front() : *unexplained;
  const auto& cause = result.diagnosis.cause;
  if (!cause) {
    tell("this evidence shows no failure; the draft is for one of its last lines, which may be harmless");
  } else if (cause->role == Role::cause) {
    tell(fmt::format("this run is already explained by {}; the draft is for the same line", cause->signature));
  }
  print(diagnose::draft_signature(result.evidence, result.diagnosis, context.catalogue));
}

}  // namespace

int run_signatures(const Options& options, sync::Context& context) {
  switch (options.command) {
    case Command::signatures_check: return check_signatures(options, context);
    case Command::signatures_show: show_signature(options.arguments.front(), context); break;
    case Command::signatures_try: try_draft(options, context); break;
    case Command::signatures_suggest: suggest_signature(options, context); break;
    default:
      publish(options, "", [&](document::Format format, const document::Style& style) {
        return report::render_catalogue(context.catalogue, options.category, format, style);
      });
  }
  return k_exit_reported;
}

}  // namespace rca::cli
