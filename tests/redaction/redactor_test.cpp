#include "redaction/redactor.hpp"

#include "support/inert.hpp"

#include <gmock/gmock.h>

namespace rca {
namespace {

TEST(Redactor, HidesCredentialsInEverySyntax) {
  const std::string secret = "Zx81Kq0w7Lp3Vb55";
  for (const char* form : {"HF_TOKEN=@",
                           "      HF_TOKEN:  @",
                           "--api-key @ --port 1",
                           "--hf-token=@",
                           R"({"password": "@"})",
                           R"({\"apiKey\":\"@\"})",
                           "{'hf_token': '@'}",
                           "'--token', '@'",
                           "redis://user:@@cache:6379",
                           "Authorization: Basic @",
                           "curl -H 'Bearer @'",
                           "https://store/x?se=1&sig=@",
                           "token: @",
                           "ghp_@@",
                           "hf_@@",
                           "curl -u me:@ x",
                           R"({"name":"HF_TOKEN","value":"@"})",
                           R"({\"name\":\"DB_PASSWORD\",\"value\":\"@\"})",
                           "map[name:HF_TOKEN value:@]",
                           "EnvVar{Name:API_KEY,Value:@,ValueFrom:nil,}",
                           "{'name': 'HF_TOKEN', 'value': '@'}",
                           "Cookie: a=b; session=@",
                           "docker login -u me -p @ quay.io",
                           "--creds=me:@",
                           ".dockerconfigjson: @",
                           "GCP_SA_KEY=@",
                           "Cookie: a=b api_key=['@']",
                           "oc login ghp_@@ -p x",
                           "redis-cli -h cache -a @ ping",
                           "@@@@",
                           "https://hooks.slack.com/services/T0/B0/@"}) {
    const std::string line = replace_all(replace_all(form, "@", secret), secret + secret + "cache", secret + "@cache");
    const std::string redacted = Redactor().redact(line);
    EXPECT_THAT(redacted, testing::Not(testing::HasSubstr(secret))) << form;
    EXPECT_EQ(Redactor().redact(redacted), redacted) << form;
  }
}

TEST(Redactor, HidesATokenThatIsAUrlsUser) {
  EXPECT_EQ(Redactor().redact("https://Zx81Kq0w7Lp3Vb55Zx81Kq0w@git.example/x"), "https://[redacted]@git.example/x");
}

TEST(Redactor, LeavesTheWordsThatADiagnosisNeeds) {
  for (const char* line :
       {R"(secret "hf-token" not found)", "failed to fetch anonymous token: unexpected status: 401",
        "hf_token=None, max_tokens=4096, eos_token=2", "HF_TOKEN:  <set to the key 'token' in secret 'hf'>",
        "Secret: llm-d-hf-token-2", R"({"name":"MODEL","value":"Qwen/Qwen3-32B"})",
        "{Name:HF_TOKEN Value: ValueFrom:0xc000}", R"(for volume "aws-creds" : secret "aws-creds" not found)",
        "oc login x && mkdir -p out", R"(for volume "token" : secret "hf" not found)",
        "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"}) {
    EXPECT_EQ(Redactor().redact(line), line);
  }
}

TEST(Redactor, HidesTheUsersOwnPatternsAndValues) {
  Redactor redactor;
  redactor.add_pattern(Regex(R"(tenant=(\w+))"));
  redactor.add_secret("open sesame");
  EXPECT_EQ(redactor.clean("tenant=acme said open\x01 sesame"), "tenant=[redacted] said [redacted]");
}

TEST(WorkflowCommands, AreBrokenUpWhereTheRunnerWouldObeyThem) {
  EXPECT_EQ(without_workflow_commands("a ##[add-mask]b\n  ::stop-commands::x\nstd::map"),
            "a ## [add-mask]b\n  : :stop-commands::x\nstd::map");
}

}  // namespace
}  // namespace rca
