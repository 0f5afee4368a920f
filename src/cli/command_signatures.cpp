#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "signatures/built_in.hpp"
#include "signatures/check.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::cli {
namespace {

int check_signatures(const Options& options, const triage::Workbench& workbench) {
  std::vector<fs::path> paths = workbench.config.signatures;
  paths.insert(paths.end(), options.signatures.begin(), options.signatures.end());
  paths.insert(paths.end(), options.arguments.begin(), options.arguments.end());
  Strings problems;
  const signatures::Catalogue catalogue = signatures::load_catalogue_with_examples(paths, problems);
  std::ranges::move(signatures::check_examples(catalogue), std::back_inserter(problems));
  std::ranges::for_each(problems, tell);
  print(fmt::format("{}, {}\n", plural(std::ssize(catalogue.signatures()), "signature"),
                    plural(std::ssize(problems), "problem")));
  return problems.empty() ? k_exit_reported : k_exit_usage;
}

}  // namespace

int run_signatures(const Options& options, triage::Workbench& workbench) {
  return check_signatures(options, workbench);
}

}  // namespace rca::cli
