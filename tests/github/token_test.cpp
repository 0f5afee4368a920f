#include "github/address.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <map>

namespace rca::github {
namespace {

/// The environment holds no token, and the only program on PATH is a gh that is logged in to login.example.
class TokenTest : public testing::Test {
 protected:
  TokenTest() {
    for (const char* const name : {"GH_TOKEN", "GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN",
                                   "GH_HOST", "GH_REPO", "GITHUB_API_URL", "GITHUB_SERVER_URL", "GITHUB_ACTIONS"}) {
      set(name, "");
    }
    write_file(m_programs.path() / "gh", R"(#!/bin/sh
[ -n "$GH_ENTERPRISE_TOKEN" ] && echo "$GH_ENTERPRISE_TOKEN" && exit
[ "$*" = "auth token --hostname login.example" ] && echo stored
)");
    fs::permissions(m_programs.path() / "gh", fs::perms::owner_all);
    set("PATH", m_programs.path());
  }

  ~TokenTest() override {
    for (const auto& [name, value] : m_before) {
      value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
    }
  }

  void set(const char* name, const std::string& value) {
    m_before.try_emplace(name, environment_variable(name));
    setenv(name, value.c_str(), 1);
  }

  static std::string token_for(const std::string& host, bool is_chosen = false) {
    return find_token(parse_url("https://" + host).value(), is_chosen).value;
  }

  TempDir m_programs;
  std::map<std::string, std::string> m_before;
};

TEST_F(TokenTest, TakesTheVariablesInGhsOrder) {
  EXPECT_EQ(token_for("api.github.com"), "");
  set("GITHUB_TOKEN", "second\n");
  set("GITHUB_ENTERPRISE_TOKEN", "fourth");
  EXPECT_EQ(token_for("api.github.com"), "second");
  EXPECT_EQ(token_for("git.example", true), "fourth");
  set("GH_TOKEN", "first");
  set("GH_ENTERPRISE_TOKEN", "third");
  EXPECT_EQ(token_for("api.team.ghe.com", true), "first");
  EXPECT_EQ(token_for("login.example", true), "third");
}

TEST_F(TokenTest, APastedHostGetsOnlyItsOwnLogin) {
  set("GH_TOKEN", "public");
  set("GH_ENTERPRISE_TOKEN", "enterprise");
  EXPECT_EQ(token_for("git.example"), "");
  EXPECT_EQ(token_for("api.stranger.ghe.com"), "");
  EXPECT_EQ(token_for("login.example"), "stored");
  set("GH_HOST", "git.example");
  EXPECT_EQ(token_for("git.example"), "enterprise");
}

TEST_F(TokenTest, ThePublicTokenServesAnEnterpriseServerOnlyInItsOwnJobs) {
  set("GITHUB_TOKEN", "of-the-job");
  set("GITHUB_API_URL", "https://git.example/api/v3");
  EXPECT_EQ(token_for("git.example", true), "");
  set("GITHUB_ACTIONS", "true");
  EXPECT_EQ(token_for("git.example", true), "of-the-job");
  EXPECT_EQ(token_for("other.example", true), "");
}

TEST_F(TokenTest, RefusesAValueThatCannotBeAToken) {
  set("GH_TOKEN", "two\nlines");
  EXPECT_THROW(token_for("api.github.com"), UsageError);
}

}  // namespace
}  // namespace rca::github
