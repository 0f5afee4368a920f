#include "cli/connection.hpp"

#include "changes/clone.hpp"
#include "cli/output.hpp"
#include "github/address.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::cli {
namespace {

bool looks_like_url(std::string_view argument) {
  return argument.starts_with("https://") || argument.starts_with("http://");
}

/// From its URL or from --run-id, in which case the repository is still to be found.
github::RunAddress named_run(const Options& options) {
  github::RunAddress run{.run_id = options.run_id, .attempt = options.attempt};
  const bool takes_url = options.command == Command::diagnose || options.command == Command::fetch;
  if (!takes_url || options.arguments.empty()) {
    return run;
  }
  if (options.run_id != 0 || options.arguments.size() > 1) {
    throw UsageError("name one run, by --run-id or by its URL, and no paths beside it");
  }
  const auto parsed = github::parse_run_url(options.arguments.front());
  if (!parsed) {
    throw UsageError("a run's URL looks like https://github.com/OWNER/NAME/actions/runs/ID");
  }
  return {parsed->repository, parsed->run_id, options.attempt != 0 ? options.attempt : parsed->attempt};
}

std::vector<github::RepositoryName> named_repositories(const Options& options, const Config& config) {
  const auto variable = [](const char* name) {
    const std::string value = environment_variable(name);
    return value.empty() ? Strings() : Strings{value};
  };
  std::vector<github::RepositoryName> repositories;
  for (const auto& [source, names] : {std::pair{"--repo", options.repositories},
                                      {"GH_REPO", variable("GH_REPO")},
                                      {"GITHUB_REPOSITORY", variable("GITHUB_REPOSITORY")},
                                      {"the config", config.repositories}}) {
    for (const std::string& name : names) {
      const auto repository = github::parse_repository(name);
      if (!repository) {
        throw UsageError(fmt::format("{} names '{}', which is not OWNER/NAME", source, name));
      }
      repositories.push_back(*repository);
    }
    if (!repositories.empty()) {
      return repositories;
    }
  }
  if (const auto remote = github::repository_among(changes::remotes_of_checkout(options.git_dir))) {
    return {*remote};
  }
  throw UsageError("which repository? Name it with --repo OWNER/NAME or in GH_REPO, or run this in a clone of it");
}

std::string common_host(const std::vector<github::RepositoryName>& repositories) {
  const std::string from_environment = to_lower(environment_variable("GH_HOST"));
  const std::string usual = from_environment.empty() ? std::string(github::k_public_host) : from_environment;
  Strings hosts;
  for (const github::RepositoryName& repository : repositories) {
    add_once(hosts, repository.host.empty() ? usual : repository.host);
  }
  if (hosts.size() > 1) {
    throw UsageError(fmt::format("the repositories are on {}; ask one server at a time", list_in_words(hosts)));
  }
  return hosts.front();
}

std::unique_ptr<github::Client> make_client(const Options& options, sync::Context& context,
                                            const std::vector<github::RepositoryName>& repositories) {
  std::string api_url = options.api_url;
  if (api_url.empty()) {
    api_url = environment_variable("GITHUB_API_URL");
  }
  if (api_url.empty()) {
    api_url = context.config.api_url;
  }
  const bool is_chosen = !api_url.empty();
  if (!is_chosen) {
    api_url = github::api_url_of_host(common_host(repositories));
  }

  const github::Token token = github::find_token(github::checked_api_url(api_url), is_chosen);
  context.redactor.add_secret(token.value);
  const auto on_notice = [](const std::string& notice) {
    Progress::erase();
    tell(notice);
  };
  return std::make_unique<github::Client>(github::ClientOptions{api_url, token.value, token.source, on_notice});
}

}  // namespace

bool names_a_run(const Options& options) {
  return options.run_id != 0 || std::ranges::any_of(options.arguments, looks_like_url);
}

Connection connect(const Options& options, sync::Context& context) {
  const github::RunAddress run = named_run(options);
  const auto repositories =
      run.repository.name.empty() ? named_repositories(options, context.config) : std::vector{run.repository};
  Connection connection{.run_id = run.run_id, .attempt = run.attempt};
  for (const github::RepositoryName& repository : repositories) {
    add_once(connection.repositories, repository.name);
  }
  if (!options.offline) {
    connection.client = make_client(options, context, repositories);
  }
  return connection;
}

}  // namespace rca::cli
