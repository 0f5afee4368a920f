#include "github/address.hpp"

#include "support/error.hpp"
#include "support/regex.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace rca::github {
namespace {

std::optional<RepositoryName> repository_at(std::string_view host, std::string_view owner, std::string_view name) {
  if (name.ends_with(".git")) {
    name.remove_suffix(4);
  }
  if (name.find_first_not_of('.') == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string lower = to_lower(host);
  const bool is_public = lower == "www.github.com" || lower == "ssh.github.com";
  return RepositoryName{is_public ? std::string(k_public_host) : lower, std::string(owner) + "/" + std::string(name)};
}

}  // namespace

std::optional<RepositoryName> parse_repository(std::string_view text) {
  // An ssh address's port is not the web server's.
  static const Regex k_forms(R"(^(?:(?:https?://(?:[^/]*@)?)?([\w.-]+(?::\d+)?)/)"
                             R"(|(?:ssh|git|git\+ssh)://(?:[^/]*@)?([\w.-]+)(?::\d+)?/)"
                             R"(|(?:[^/@]+@)?([\w.-]+):/?)?([\w-]+)/([\w.-]+)/?$)");
  const auto groups = k_forms.search(trim(text));
  if (!groups) {
    return std::nullopt;
  }
  const Groups& part = *groups;
  return repository_at(!part[1].empty() ? part[1] : !part[2].empty() ? part[2] : part[3], part[4], part[5]);
}

std::optional<RunAddress> parse_run_url(std::string_view text) {
  static const Regex k_path(R"(^/([\w-]+)/([\w.-]+)/actions/runs/(\d{1,18})(?:/attempts/(\d{1,6}))?(?:/|$))");
  const auto url = parse_url(trim(text));
  const auto groups = url ? k_path.search(url->path) : std::nullopt;
  const auto repository = groups ? repository_at(url->authority(), (*groups)[1], (*groups)[2]) : std::nullopt;
  if (!repository) {
    return std::nullopt;
  }
  return RunAddress{*repository, parse_integer((*groups)[3]).value_or(0),
                    static_cast<int>(parse_integer((*groups)[4]).value_or(0))};
}

std::optional<RepositoryName> repository_among(const std::map<std::string, std::string>& remotes) {
  Strings urls{value_at(remotes, "upstream"), value_at(remotes, "github"), value_at(remotes, "origin")};
  for (const auto& [name, url] : remotes) {
    urls.push_back(url);
  }
  for (const std::string& url : urls) {
    if (auto repository = parse_repository(url); repository && !repository->host.empty()) {
      return repository;
    }
  }
  return std::nullopt;
}

Url checked_api_url(const std::string& text) {
  auto url = parse_url(text);
  if (!url || !url->query.empty()) {
    throw UsageError("the API's address must look like https://HOST/api/v3, with no user, password or query");
  }
  if (!url->is_private()) {
    throw UsageError(fmt::format("the API's address {} must use https; plain HTTP is for loopback only", url->text()));
  }
  url->path.erase(url->path.find_last_not_of('/') + 1);
  return *url;
}

std::string api_url_of_host(const std::string& host) {
  return host == k_public_host || host.ends_with(".ghe.com") ? "https://api." + host : "https://" + host + "/api/v3";
}

std::string host_of_api(const Url& api) {
  const bool has_api_host =
      api.host == "api.github.com" || (api.host.starts_with("api.") && api.host.ends_with(".ghe.com"));
  return api.authority().substr(has_api_host ? 4 : 0);
}

}  // namespace rca::github
