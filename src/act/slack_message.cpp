#include "act/slack.hpp"
#include "document/document.hpp"
#include "report/night_report.hpp"
#include "report/run_report.hpp"
#include "report/trend_report.hpp"
#include "support/json.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rca::act {
namespace {

// Slack takes 50 blocks, 3,000 characters in a section and 150 in a header, and has been seen to refuse blocks of about
// 13,000 characters in all. Bytes are never fewer than characters.
constexpr std::size_t k_slack_header_bytes = 140;
constexpr std::size_t k_slack_line_bytes = 600;
constexpr std::size_t k_slack_lines = 4;
constexpr std::size_t k_slack_items = 10;
constexpr std::size_t k_slack_blocks_bytes = 11'000;

/// Every mention and link that Slack acts on starts with "<". No cut falls inside an entity.
std::string slack_text(std::string_view text, std::size_t most_bytes) {
  const std::string escaped =
      replace_all(replace_all(replace_all(printable(text), "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
  const std::string cut = shorten(escaped, most_bytes);
  const std::size_t entity = cut.rfind('&');
  return entity == std::string::npos || cut.find(';', entity) != std::string::npos ? cut : cut.substr(0, entity) + "…";
}

Json plain_text(const std::string& escaped) {
  return {{"type", "plain_text"}, {"text", escaped}, {"emoji", false}};
}

Json context_block(Json element) {
  return {{"type", "context"}, {"elements", Json::array({std::move(element)})}};
}

/// Log text is plain text, which has no markup. Only the link is mrkdwn, and its words are ours.
Json item_blocks(const Notice::Item& item) {
  Strings lines = {slack_text(item.title, k_slack_line_bytes)};
  for (std::size_t i = 0; i < item.lines.size() && lines.size() < k_slack_lines; ++i) {
    add_once(lines, slack_text(item.lines[i], k_slack_line_bytes));
  }
  Json blocks = Json::array();
  blocks.push_back({{"type", "section"}, {"text", plain_text(join(lines, "\n"))}});
  if (const std::string url = document::safe_url(item.url); !url.empty() && url.size() <= k_slack_line_bytes) {
    const std::string link = fmt::format("<{}|Open on GitHub>", replace_all(url, "&", "&amp;"));
    blocks.push_back(context_block({{"type", "mrkdwn"}, {"text", link}, {"verbatim", true}}));
  }
  return blocks;
}

std::string issue_url(const Writes& writes, const std::string& incident) {
  for (const Write& write : writes) {
    if (write.issue != 0 && write.incident == incident) {
      return write.url;
    }
  }
  return "";
}

}  // namespace

Notice notice_of(const app::Assessment& found, const Writes& writes) {
  Notice notice{found.is_of_one_run ? report::run_headline(found.results)
                                    : report::night_headline(found.night, found.results).plain(),
                join(found.night.repositories, ", ")};
  if (!found.night.gaps.empty()) {
    notice.items.push_back({"Incomplete: " + found.night.gaps.front()});
  }
  for (const trends::Incident& incident : found.night.incidents) {
    if (!found.is_of_one_run && (incident.has_cleared || (found.night.has_history && !incident.is_new))) {
      continue;
    }
    const Result& lead = found.results[incident.members.front()];
    const Finding cause = lead.diagnosis.cause.value_or(Finding{});
    const std::string issue = issue_url(writes, incident.id);
    notice.items.push_back(
        {report::incident_section(incident, found.night, found.results).title.plain(),
         issue.empty() && lead.evidence.run ? lead.evidence.run->url : issue,
         {cause.summary, cause.evidence.empty() ? "" : "“" + cause.evidence.front().text + "”", cause.action}});
  }
  return notice;
}

Notice notice_of(const trends::Trend& trend, const Writes& writes) {
  Notice notice{report::trend_headline(trend), join(trend.repositories, ", ")};
  if (!trend.gaps.empty()) {
    notice.items.push_back({"Incomplete: " + trend.gaps.front()});
  }
  if (const std::string url = issue_url(writes, ""); !url.empty()) {
    notice.items.push_back({"The whole report is in its issue.", url});
  }
  return notice;
}

std::string slack_payload(const Notice& notice) {
  Json blocks = Json::array();
  blocks.push_back({{"type", "header"}, {"text", plain_text(slack_text(notice.headline, k_slack_header_bytes))}});
  blocks.push_back(context_block(plain_text(slack_text("nightly-rca · " + notice.source, k_slack_line_bytes))));
  std::size_t shown = 0;
  for (; shown < std::min(notice.items.size(), k_slack_items); ++shown) {
    const Json more = item_blocks(notice.items[shown]);
    if (dump_json(blocks).size() + dump_json(more).size() > k_slack_blocks_bytes) {
      break;
    }
    blocks.insert(blocks.end(), more.begin(), more.end());
  }
  if (shown < notice.items.size()) {
    blocks.push_back(context_block(plain_text(fmt::format("And {} more in the report.", notice.items.size() - shown))));
  }
  // `text` is what a phone's notification shows.
  return dump_json({{"text", slack_text(notice.headline, k_slack_line_bytes)},
                    {"mrkdwn", false},
                    {"unfurl_links", false},
                    {"unfurl_media", false},
                    {"blocks", blocks}});
}

}  // namespace rca::act
