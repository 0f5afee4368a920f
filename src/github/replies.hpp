#pragma once

#include "github/transport.hpp"
#include "support/json.hpp"

namespace rca::github {

/// A read of "/repos/OWNER/NAME" + `below`, whose subject is "SUBJECT of OWNER/NAME".
Call repo_call(const std::string& repo, std::string_view below, std::string_view subject, const char* permission);
/// A read below "/repos/OWNER/NAME/actions".
Call actions_call(const std::string& repo, const std::string& below, const std::string& subject);
/// The write to the same address, which needs the same permission for writing.
Call as_write(Call call, const char* method, const Json& body);
/// Each part percent-encoded, with the slashes kept.
std::string encode_path(std::string_view path);
/// "?a=1&b=2" of those that have a value.
std::string query_of(const std::vector<std::pair<std::string_view, std::string>>& parameters);

/// A reply that is no JSON throws ApiError.
Json parse_reply(const Call& call, const HttpResponse& response);
/// Sends the call. A reply that is no JSON throws ApiError too.
Json fetch_json(Transport& transport, const Call& call);

/// Gives each page of a list to `take`, until the last or until it returns false.
void read_pages(Transport& transport, Call call, const std::function<bool(const Json&)>& take);

/// The items of all pages, which stand under `key`, or are the page itself for "". One that a shifting page repeats
/// is dropped.
Json fetch_list(Transport& transport, const Call& call, std::string_view key);

/// The address that a Link header gives as rel="next", or "".
std::string next_page_in(std::string_view link_header);

}  // namespace rca::github
