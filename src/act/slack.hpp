#pragma once

#include <chrono>
#include <string>

namespace rca::act {

/// The address in that environment variable. Throws UsageError, which never shows it, unless it is HTTPS or loopback.
std::string slack_webhook(const std::string& variable);

/// Posts it, again only if it is known not to have arrived, since a webhook can't be read back. Throws Error.
void post_to_slack(const std::string& webhook, const std::string& payload,
                   std::chrono::milliseconds patience = std::chrono::seconds{30});

}  // namespace rca::act
