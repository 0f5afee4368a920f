#pragma once

#include "act/marker.hpp"
#include "app/judge.hpp"
#include "trends/trend.hpp"

// What issues say. Bodies start with their marker, and fit GitHub's limit.
namespace rca::act {

/// The category and the summary, with nothing that mentions anyone or refers to another issue.
std::string issue_title(const trends::Incident& incident, const app::Assessment& found);

/// The marker's lanes that are not among the incident's members are named as not having passed yet.
std::string incident_body(const Marker& marker, const trends::Incident& incident, const app::Assessment& found);

/// The same body under a new marker, and a note of these passes and of the lanes that no longer run.
std::string cleared_body(const Marker& marker, std::string_view body, const std::vector<Outcome>& passes,
                         const Strings& retired);

std::string trend_body(const Marker& marker, const trends::Trend& trend);

}  // namespace rca::act
