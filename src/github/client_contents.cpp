#include "github/client.hpp"
#include "github/replies.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rca::github {
namespace {

Call contents_call(const std::string& repo, const std::string& below, const std::string& subject) {
  return repo_call(repo, below, subject, "contents: read");
}

std::vector<ChangedFile> parse_changed_files(const Json& json) {
  std::vector<ChangedFile> files;
  for (const Json& file : json_array(json, "files")) {
    files.push_back(
        {json_string(file, "filename"), json_string(file, "previous_filename"), json_string(file, "patch")});
  }
  return files;
}

Commit parse_commit(const Json& json) {
  const std::string login = json_string(json, "author.login");
  Commit commit{.sha = json_string(json, "sha"),
                .message = json_string(json, "commit.message"),
                .author = login.empty() ? json_string(json, "commit.author.name") : login,
                .files = parse_changed_files(json)};
  for (const Json& parent : json_array(json, "parents")) {
    commit.parents.push_back(json_string(parent, "sha"));
  }
  return commit;
}

}  // namespace

Repository Client::repository(const std::string& repo) {
  const Json json = fetch_json(
      m_transport,
      {.path = "/repos/" + encode_path(repo), .subject = "the repository " + repo, .permission = "metadata: read"});
  return {json_string(json, "full_name"), json_string(json, "default_branch")};
}

std::string Client::account() {
  try {
    return json_string(fetch_json(m_transport, {.path = "/user", .subject = "the token's account"}), "login");
  } catch (const ApiError& error) {
    if (error.is_passing()) {
      throw;
    }
    return "";
  }
}

Comparison Client::compare(const std::string& repo, const std::string& base, const std::string& head) {
  const Json json =
      fetch_json(m_transport, contents_call(repo, fmt::format("/compare/{}...{}", url_encode(base), url_encode(head)),
                                            fmt::format("the commits {:.12}..{:.12}", base, head)));
  Comparison comparison{.total_commits = json_integer(json, "total_commits"), .files = parse_changed_files(json)};
  for (const Json& commit : json_array(json, "commits")) {
    comparison.commits.push_back(parse_commit(commit));
  }
  return comparison;
}

Commit Client::commit(const std::string& repo, const std::string& sha) {
  return parse_commit(
      fetch_json(m_transport, contents_call(repo, "/commits/" + url_encode(sha), fmt::format("commit {:.12}", sha))));
}

std::optional<std::string> Client::file_contents(const std::string& repo, const std::string& path,
                                                 const std::string& ref) {
  // A guide's name, and so the path, can come from a run's title.
  if (contains("/" + path + "/", "/../")) {
    return std::nullopt;
  }
  Call call = contents_call(repo, "/contents/" + encode_path(path) + query_of({{"ref", ref}}), "the file " + path);
  call.accept = "application/vnd.github.raw";
  try {
    return m_transport.send(call).body;
  } catch (const ApiError& error) {
    if (error.is_gone()) {
      return std::nullopt;
    }
    throw;
  }
}

}  // namespace rca::github
