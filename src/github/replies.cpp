#include "github/replies.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace rca::github {

std::string encode_path(std::string_view path) {
  return replace_all(url_encode(path), "%2F", "/");
}

Call repo_call(const std::string& repo, std::string_view below, std::string_view subject, const char* permission) {
  return {.path = fmt::format("/repos/{}{}", encode_path(repo), below),
          .subject = fmt::format("{} of {}", subject, repo),
          .permission = permission};
}

Call actions_call(const std::string& repo, const std::string& below, const std::string& subject) {
  return repo_call(repo, "/actions" + below, subject, "actions: read");
}

Call as_write(Call call, const char* method, const Json& body) {
  call.method = method;
  call.body = dump_json(body);
  call.permission = replace_all(call.permission, "read", "write");
  return call;
}

std::string query_of(const std::vector<std::pair<std::string_view, std::string>>& parameters) {
  std::string query;
  for (const auto& [name, value] : parameters) {
    if (!value.empty()) {
      query += fmt::format("{}{}={}", query.empty() ? '?' : '&', name, url_encode(value));
    }
  }
  return query;
}

Json parse_reply(const Call& call, const HttpResponse& response) {
  try {
    return parse_json(response.body);
  } catch (const Error& error) {
    throw failure_of(call, ApiError::k_no_reply,
                     fmt::format("the reply is {}; is the API's address right?", error.what()));
  }
}

Json fetch_json(Transport& transport, const Call& call) {
  return parse_reply(call, transport.send(call));
}

void read_pages(Transport& transport, Call call, const std::function<bool(const Json&)>& take) {
  constexpr int k_max_pages = 500;
  call.path += contains(call.path, "?") ? "&per_page=100" : "?per_page=100";
  for (int page = 0; page < k_max_pages; ++page) {
    const HttpResponse response = transport.send(call);
    call.path = next_page_in(response.header("link"));
    if (!take(parse_reply(call, response)) || call.path.empty()) {
      return;
    }
  }
  throw failure_of(call, ApiError::k_no_reply, fmt::format("the list has more than {} pages", k_max_pages));
}

Json fetch_list(Transport& transport, const Call& call, std::string_view key) {
  Json items = Json::array();
  std::set<std::int64_t> seen;
  read_pages(transport, call, [&](const Json& page) {
    for (const Json& item : json_array(page, key)) {
      if (const std::int64_t id = json_integer(item, "id"); id == 0 || seen.insert(id).second) {
        items.push_back(item);
      }
    }
    return !json_array(page, key).empty();
  });
  return items;
}

std::string next_page_in(std::string_view link_header) {
  for (const std::string_view link : split(link_header, '<')) {
    if (contains(after(link, ">"), "rel=\"next\"")) {
      return std::string(before(link, ">"));
    }
  }
  return "";
}

}  // namespace rca::github
