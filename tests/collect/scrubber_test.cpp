#include "collect/scrubber.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace rca::collect {
namespace {

void expect_hidden_and_kept(const std::string& text, const Strings& kept) {
  EXPECT_THAT(text, testing::Not(testing::HasSubstr("planted")));
  for (const std::string& part : kept) {
    EXPECT_THAT(text, testing::HasSubstr(part));
  }
}

TEST(Scrubber, HidesCredentialsByTheirPlaceInAnObject) {
  Json object = parse_json(R"({
    "metadata": {"annotations": {
      "kubectl.kubernetes.io/last-applied-configuration": "planted",
      "example.com/api-token": "planted one",
      "example.com/template": "{\"env\":[{\"name\":\"HF_TOKEN\",\"value\":\"planted two\"}]}"}},
    "spec": {"containers": [{
      "args": ["--api-key", "planted three", "--password=planted four", "--max-num-batched-tokens", "8192000"],
      "command": ["sh", "-c", "set -e\nexport DB_PASSWORD=planted5\nserve"],
      "env": [{"name": "WANDB_KEY", "value": "planted six"},
              {"name": "TOKEN_FILE", "value": "/run/token"},
              {"name": "DB", "value": "postgres://app:planted7@db/app"},
              {"name": "HF_TOKEN", "valueFrom": {"secretKeyRef": {"name": "hub-token", "key": "HF_TOKEN"}}}],
      "readinessProbe": {"httpGet": {"httpHeaders": [{"name": "Authorization", "value": "planted eight"}]}}}]}})");
  Scrubber(Redactor()).scrub_object(object);
  expect_hidden_and_kept(dump_json(object), {"8192000", "/run/token", "hub-token", "--password=[redacted]", "serve"});
}

TEST(Scrubber, HidesCredentialsInListsMapsAndScripts) {
  Json object = parse_json(R"({
    "metadata": {"annotations": {"example.com/auth": "planted1"}},
    "spec": {
      "apiKeys": ["planted2"],
      "headers": {"X-Auth": "planted3", "Authorization": "Key planted4"},
      "runtimeEnvYAML": "env_vars:\n  NGC_KEY: planted5abc\n  TLS_KEY: /etc/tls/tls.key\n",
      "tolerations": [{"key": "nvidia.com/gpu"}],
      "topologyKey": "kubernetes.io/hostname",
      "args": ["--api-key", "planted6", "planted7", "--port", "8000"],
      "script": "docker login -u me -p planted8 r.io\nredis-cli -a planted9 ping\nserve --token \\\n  planted10 \\\n  --fast",
      "env": [{"name": "API_KEYS", "value": "planted11"},
              {"name": "NGC_CREDS", "value": "planted12"},
              {"name": "JWT", "value": "planted13"},
              {"name": "OTEL_EXPORTER_OTLP_HEADERS", "value": "x-team=planted14"},
              {"name": "REPORTS", "value": "https://planted15planted15planted15@errors.example.com/1"}]}})");
  const Scrubber scrubber{Redactor()};
  scrubber.scrub_object(object);
  expect_hidden_and_kept(dump_json(object),
                         {"/etc/tls/tls.key", "nvidia.com/gpu", "kubernetes.io/hostname", "--port", "8000", "--fast"});
  expect_hidden_and_kept(scrubber.scrub_log("Cookie: session=planted1; id=planted2\n"), {"Cookie"});
  expect_hidden_and_kept(
      scrubber.scrub_describe("    Args:\n      --api-key\n      planted1\n      planted2\n    State:  Running\n"),
      {"State:  Running"});
}

TEST(Scrubber, HidesCredentialsInDescribeText) {
  expect_hidden_and_kept(Scrubber(Redactor()).scrub_describe(R"(Name:         web
Annotations:  example.com/api-token: planted one
    Args:
      --api-key
      planted two
      --port
      8000
    Environment:
      service_token:  planted three
                      planted four
      HF_TOKEN:       <set to the key 'HF_TOKEN' in secret 'hub-token'>  Optional: false
      MODEL:          tiny
Events:
  Warning  Failed  1m  kubelet  Error: secret "hub-token" not found
)"),
                         {"8000", "in secret 'hub-token'", "tiny", "secret \"hub-token\" not found"});
}

TEST(Scrubber, HidesColouredValuesAndWholeKeysInLogs) {
  expect_hidden_and_kept(Scrubber(Redactor())
                             .scrub_log("\x1b[3mtoken\x1b[0m\x1b[2m=\x1b[0mplanted1\n"
                                        "-----BEGIN PRIVATE KEY-----\nplanted2\nplanted3==\n"
                                        "-----END PRIVATE KEY-----\nready\n"),
                         {"\nready\n"});
}

TEST(Scrubber, DoesNotBlankAWordOrANameThatIsAlsoAPassword) {
  Scrubber scrubber{Redactor()};
  scrubber.learn(parse_json(R"({"metadata": {"name": "redis-7-0"}, "env": [
      {"name": "A_PASSWORD", "value": "redis-7"},
      {"name": "B_PASSWORD", "value": "secret"},
      {"name": "API_TOKEN", "value": "planted1"}]})"));
  EXPECT_EQ(scrubber.scrub_line("redis-7-0 has no secret and sent planted1"),
            "redis-7-0 has no secret and sent [redacted]");
}

}  // namespace
}  // namespace rca::collect
