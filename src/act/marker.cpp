#include "act/marker.hpp"

#include "document/document.hpp"
#include "support/error.hpp"
#include "support/json.hpp"

#include <nlohmann/json.hpp>

namespace rca::act {
namespace {

constexpr std::string_view k_marker_start = "<!-- nightly-rca ";
constexpr std::string_view k_marker_end = " -->";

/// The same JSON with nothing in it that could end the comment or mention anyone.
std::string inert_json(const Json& json) {
  std::string text = dump_json(json);
  for (const auto& [from, to] : {std::pair{"<", R"(\u003c)"},
                                 {">", R"(\u003e)"},
                                 {"--", R"(-\u002d)"},
                                 {"@", R"(\u0040)"},
                                 {"#", R"(\u0023)"}}) {
    text = replace_all(text, from, to);
  }
  return text;
}

}  // namespace

std::string write_marker(const Marker& marker) {
  Json json = {{"id", marker.id}, {"cleared", marker.is_cleared}, {"lanes", Json::array()}};
  std::size_t bytes = 0;
  for (const MarkedLane& lane : marker.lanes) {
    const Json item = {{"repository", lane.repository},
                       {"lane", lane.lane},
                       {"created", format_time(lane.created)},
                       {"run_id", lane.run_id},
                       {"attempt", lane.attempt}};
    bytes += inert_json(item).size();
    if (bytes < document::k_issue_bytes / 4) {
      json["lanes"].push_back(item);
    }
  }
  return std::string(k_marker_start) + inert_json(json) + std::string(k_marker_end) + "\n";
}

std::optional<Marker> read_marker(std::string_view body) {
  if (!body.starts_with(k_marker_start)) {
    return std::nullopt;
  }
  Json json;
  try {
    json = parse_json(before(before(body.substr(k_marker_start.size()), "\n"), k_marker_end));
  } catch (const Error&) {
    return std::nullopt;
  }
  Marker marker{json_string(json, "id"), json_bool(json, "cleared")};
  for (const Json& lane : json_array(json, "lanes")) {
    marker.lanes.push_back({json_string(lane, "repository"), json_string(lane, "lane"),
                            json_time(lane, "created").value_or(Time{}), json_integer(lane, "run_id"),
                            json_integer(lane, "attempt")});
  }
  return marker.id.empty() ? std::nullopt : std::optional(marker);
}

}  // namespace rca::act
