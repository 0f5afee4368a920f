#include "github/client.hpp"
#include "github/replies.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rca::github {
namespace {

Call issues_call(const std::string& repo, const std::string& below, const std::string& subject) {
  return repo_call(repo, "/issues" + below, subject, "issues: read");
}

Call issue_call(const std::string& repo, std::int64_t number) {
  return issues_call(repo, fmt::format("/{}", number), fmt::format("issue {}", number));
}

Issue parse_issue(const Json& json) {
  return {.number = json_integer(json, "number"),
          .title = json_string(json, "title"),
          .body = json_string(json, "body"),
          .state = json_string(json, "state"),
          .state_reason = json_string(json, "state_reason"),
          .author = json_string(json, "user.login"),
          .url = json_string(json, "html_url"),
          .closed = json_time(json, "closed_at")};
}

}  // namespace

std::vector<Issue> Client::issues(const std::string& repo, const std::string& creator) {
  const std::string filters = query_of({{"state", "all"}, {"creator", creator}});
  std::vector<Issue> issues;
  for (const Json& item : fetch_list(m_transport, issues_call(repo, filters, "the issues"), "")) {
    if (json_at(item, "pull_request").is_null()) {
      issues.push_back(parse_issue(item));
    }
  }
  return issues;
}

Issue Client::issue(const std::string& repo, std::int64_t number) {
  return parse_issue(fetch_json(m_transport, issue_call(repo, number)));
}

Issue Client::create_issue(const std::string& repo, const std::string& title, const std::string& body,
                           const Strings& labels) {
  const Json fields = {{"title", title}, {"body", body}, {"labels", labels}};
  return parse_issue(fetch_json(m_transport, as_write(issues_call(repo, "", "a new issue"), "POST", fields)));
}

Issue Client::update_issue(const std::string& repo, std::int64_t number, const IssueEdit& edit) {
  Json fields = Json::object();
  const auto set = [&](const char* name, const auto& value) {
    if (value) {
      fields[name] = *value;
    }
  };
  set("title", edit.title);
  set("body", edit.body);
  set("labels", edit.labels);
  set("state", edit.state);
  set("state_reason", edit.state_reason);
  return parse_issue(fetch_json(m_transport, as_write(issue_call(repo, number), "PATCH", fields)));
}

}  // namespace rca::github
