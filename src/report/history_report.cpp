#include "report/history_report.hpp"

#include "report/phrases.hpp"
#include "report/result_json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

namespace rca::report {
namespace {

OrderedJson stored_leg_json(const Outcome& outcome) {
  return {{"repository", outcome.repository}, {"run_id", outcome.run_id},  {"attempt", outcome.attempt},
          {"url", or_null(outcome.url)},      {"lane", outcome.lane.name}, {"created_at", format_time(outcome.created)},
          {"status", name_of(outcome.status)}};
}

OrderedJson stored_cause_json(const Outcome& outcome) {
  return {{"category", or_null(outcome.category)},
          {"fingerprint", or_null(outcome.fingerprint)},
          {"summary", or_null(outcome.summary)}};
}

Text stored_run_link(const Outcome& outcome) {
  return link(std::to_string(outcome.run_id), outcome.url) +
         (outcome.attempt > 1 ? fmt::format(", attempt {}", outcome.attempt) : "");
}

std::string json_with_list(const char* name, OrderedJson list) {
  return write_json({{"schema_version", 1}, {name, std::move(list)}});
}

}  // namespace

std::string render_sightings(const std::vector<Sighting>& sightings, std::int64_t searched, Format format,
                             const Style& style) {
  if (format == Format::json) {
    OrderedJson list = OrderedJson::array();
    for (const auto& [outcome, first, lines] : sightings) {
      OrderedJson json = stored_leg_json(outcome);
      json["category"] = or_null(outcome.category);
      json["lines"] = lines;
      json["first"] = citation_json(first);
      list.push_back(std::move(json));
    }
    return json_with_list("matches", std::move(list));
  }
  std::map<std::pair<std::string, std::string>, std::vector<const Sighting*>> lanes;
  for (const Sighting& sighting : sightings) {
    lanes[{sighting.outcome.repository, sighting.outcome.lane.name}].push_back(&sighting);
  }
  Document document{.title = sightings.empty()
                                 ? "No stored line matches"
                                 : fmt::format("Found in {} of {}", plural(std::ssize(sightings), "attempt"),
                                               plural(std::ssize(lanes), "lane")),
                    .subtitle = muted(fmt::format("Searched the stored excerpts of {}", plural(searched, "attempt")))};
  for (const auto& [lane, found] : lanes) {
    Table nights{{{"Night"}, {"Run"}, {"Result"}, {"Lines", true}}};
    for (const Sighting* sighting : found) {
      const Outcome& outcome = sighting->outcome;
      nights.rows.push_back({format_date(outcome.created), stored_run_link(outcome),
                             joined({name_of(outcome.status), code(outcome.category)}),
                             std::to_string(sighting->lines)});
    }
    document.blocks.emplace_back(
        Section{joined({lane.second, muted(lane.first)}), {quote_of(found.back()->first), std::move(nights)}});
  }
  return render(std::move(document), format, style);
}

std::string render_revisions(const std::vector<Revision>& revisions, bool are_written, Format format,
                             const Style& style) {
  OrderedJson list = OrderedJson::array();
  Table table{{{"Night"}, {"Lane"}, {"Run"}, {"Was"}, {"Is"}}};
  for (const auto& [before, after] : revisions) {
    const bool is_same_category = before.category == after.category;
    if (is_same_category && before.fingerprint == after.fingerprint) {
      continue;
    }
    OrderedJson json = stored_leg_json(after);
    json["before"] = stored_cause_json(before);
    json["after"] = stored_cause_json(after);
    list.push_back(std::move(json));
    const auto cause = [&](const Outcome& outcome) {
      return code(is_same_category ? outcome.fingerprint : outcome.category);
    };
    table.rows.push_back(
        {format_date(after.created), after.lane.name, stored_run_link(after), cause(before), cause(after)});
  }
  if (format == Format::json) {
    return json_with_list("changes", std::move(list));
  }
  const std::int64_t reworded = std::ssize(revisions) - std::ssize(table.rows);
  const std::string title =
      fmt::format("{} {}", plural(std::ssize(table.rows), "cause"), are_written ? "changed" : "would change");
  return render(
      {title, {std::move(table)}, muted(reworded == 0 ? "" : fmt::format("{} more in wording alone", reworded))},
      format, style);
}

}  // namespace rca::report
