#include "github/address.hpp"

#include "support/error.hpp"

#include <gtest/gtest.h>

namespace rca::github {
namespace {

TEST(Address, ReadsEachWayToNameARepository) {
  for (const auto& [text, host] : {std::pair{"a/b.c", ""},
                                   {"git.example:8443/a/b.c", "git.example:8443"},
                                   {"https://user:password@WWW.github.com/a/b.c.git/", "github.com"},
                                   {"git@github.com:a/b.c.git", "github.com"},
                                   {"ssh://git@git.example:2222/a/b.c", "git.example"}}) {
    const RepositoryName repository = parse_repository(text).value_or(RepositoryName());
    EXPECT_EQ(repository.host, host) << text;
    EXPECT_EQ(repository.name, "a/b.c") << text;
  }
  for (const char* const text : {"", "a", "a/..", "../b", "a/b?x", "/srv/a/b", "h/a/b/c"}) {
    EXPECT_FALSE(parse_repository(text)) << text;
  }
}

TEST(Address, ReadsARunsUrl) {
  const RunAddress job = parse_run_url("https://github.com/a/b/actions/runs/27000000001/job/5?pr=3#step:2:1").value();
  EXPECT_EQ(job.repository.name, "a/b");
  EXPECT_EQ(job.run_id, 27'000'000'001);
  EXPECT_EQ(job.attempt, 0);
  EXPECT_EQ(parse_run_url("https://git.example/a/b/actions/runs/7/attempts/2").value().attempt, 2);
  EXPECT_FALSE(parse_run_url("https://github.com/a/b/actions/runs/7x"));
  EXPECT_FALSE(parse_run_url("https://github.com@git.example/a/b/actions/runs/7"));
}

TEST(Address, KnowsEachKindOfServersApi) {
  for (const auto& [host, api] : {std::pair{"github.com", "https://api.github.com"},
                                  {"team.ghe.com", "https://api.team.ghe.com"},
                                  {"api.example:8443", "https://api.example:8443/api/v3"}}) {
    EXPECT_EQ(api_url_of_host(host), api);
    EXPECT_EQ(host_of_api(checked_api_url(api)), host);
  }
  EXPECT_THROW(checked_api_url("http://git.example/api/v3"), UsageError);
  EXPECT_THROW(checked_api_url("git.example"), UsageError);
}

}  // namespace
}  // namespace rca::github
