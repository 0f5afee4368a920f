#pragma once

#include "app/judge.hpp"
#include "model/writes.hpp"
#include "trends/trend.hpp"

// What is posted to Slack, and the posting.
namespace rca::act {

/// Plain, untrusted text.
struct Notice {
  struct Item {
    std::string title;
    std::string url;
    Strings lines;
  };

  std::string headline;
  std::string source;  ///< the repositories
  std::vector<Item> items;
};

/// The headline and the new incidents; of one run, all its incidents. Each links to its issue among `writes`, or else
/// to its run.
Notice notice_of(const app::Assessment& found, const Writes& writes);
/// The headline, and a link to the report's issue.
Notice notice_of(const trends::Trend& trend, const Writes& writes);

/// An incoming webhook's JSON, within Slack's limits. Items that don't fit are counted.
std::string slack_payload(const Notice& notice);

/// The address in that environment variable. Throws UsageError, which never shows it, unless it is HTTPS or loopback.
std::string slack_webhook(const std::string& variable);

/// Posts it, again only if it is known not to have arrived, since a webhook can't be read back. Throws Error.
void post_to_slack(const std::string& webhook, const std::string& payload,
                   std::chrono::milliseconds patience = std::chrono::seconds{30});

}  // namespace rca::act
