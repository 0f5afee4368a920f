#include "diagnose/fingerprint.hpp"

#include <gtest/gtest.h>

#include <set>

namespace rca::diagnose {
namespace {

class AddFingerprint : public testing::Test {
 protected:
  Finding fingerprinted(const std::string& pod = "decode-7c9f8d6b54-x2k7q", const std::string& line = "restarting") {
    Finding finding{.role = m_signature.role, .pod = pod, .container = m_container};
    finding.evidence = {{"events.txt", 3, line + " " + pod}};
    m_values["pod"] = pod;
    add_fingerprint(finding, m_signature, m_values, {});
    return finding;
  }

  signatures::Signature m_signature{.id = "crash-loop", .cause = "crash-loop", .role = Role::symptom};
  Captures m_values{{"step", "Wait"}, {"code", "1"}};
  std::string m_container = "server";
};

TEST_F(AddFingerprint, OfASymptomIsTheSameInAnotherLanesPod) {
  const Finding finding = fingerprinted("chat-decode-0", "restarting after 20s");
  EXPECT_TRUE(finding.is_bare_symptom);
  EXPECT_TRUE(finding.fingerprint.starts_with("crash-loop:"));
  EXPECT_EQ(fingerprinted("batch-worker-1", "restarting after 5m").fingerprint, finding.fingerprint);
}

TEST_F(AddFingerprint, OfASymptomHoldsAllThatIsKnown) {
  std::set<std::string> seen = {fingerprinted().fingerprint, fingerprinted("decode-0", "evicting").fingerprint};
  for (const auto& [name, value] : Captures{{"step", "Deploy"}, {"code", "2"}, {"test", "test_chat"}}) {
    m_values[name] = value;
    seen.insert(fingerprinted().fingerprint);
  }
  m_container = "proxy";
  seen.insert(fingerprinted().fingerprint);
  EXPECT_EQ(seen.size(), 6U);
}

TEST_F(AddFingerprint, OfACauseHoldsItsIdentityAlone) {
  m_signature.role = Role::cause;
  EXPECT_EQ(fingerprinted().fingerprint, "crash-loop");
  m_signature.identity = {"pod"};
  const Finding finding = fingerprinted();
  EXPECT_FALSE(finding.is_bare_symptom);
  EXPECT_EQ(fingerprinted("decode-5b6d7f8c9d-q4w8z", "another line").fingerprint, finding.fingerprint);
  EXPECT_NE(fingerprinted("prefill-5b6d7f8c9d-q4w8z").fingerprint, finding.fingerprint);
}

}  // namespace
}  // namespace rca::diagnose
