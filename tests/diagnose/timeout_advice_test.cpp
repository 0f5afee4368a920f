#include "diagnose/diagnose.hpp"
#include "diagnose/lines.hpp"

namespace rca::diagnose {
namespace {

std::string advice_for_slow_load(const StringMap& inputs, const StringMap& variables = {}) {
  Evidence evidence = Scene().failed_wait().pod({}, k_loading).results().at(0).evidence;
  evidence.inputs = inputs;
  evidence.settings = variables;
  const sync::Context& context = test::default_context();
  return diagnose(evidence, context.catalogue, context.config.conventions).cause.value().action;
}

TEST(TimeOutAdvice, NamesTheInputThatTheRunHasInItsUnit) {
  EXPECT_THAT(advice_for_slow_load({{"POD_WAIT_TIMEOUT", "1m"}}), HasSubstr("Set pod_wait_timeout to 10m,"));
  EXPECT_THAT(advice_for_slow_load({{"STANDUP_TIMEOUT", "60"}}), HasSubstr("Set standup_timeout to 600 seconds,"));
  EXPECT_THAT(advice_for_slow_load({}, {{"CICD_STANDUP_TIMEOUT", "60"}}), HasSubstr("Set standup_timeout to 600 "));
  EXPECT_THAT(advice_for_slow_load({{"IMAGE", "server"}}), HasSubstr("Set the wait's time-out to 10m,"));
}

}  // namespace
}  // namespace rca::diagnose
