#include "registry/client.hpp"

#include "loopback/server.hpp"

#include <gmock/gmock.h>

#include <mutex>

namespace rca::registry {
namespace {

using namespace std::chrono_literals;
using test::Reply;
using test::Request;
using testing::HasSubstr;

/// A loopback server that answers as it is told, and remembers what it was asked.
class Mock {
 public:
  explicit Mock(std::function<Reply(const Request&)> answer) : m_answer(std::move(answer)) {}

  const std::string& url() const { return m_server.url(); }
  std::string host() const { return std::string(after(url(), "//")); }
  /// The same server under a name that is not the registry's.
  std::string other_url() const { return replace_all(url(), "127.0.0.1", "localhost"); }
  std::vector<Request> requests() const {
    const std::scoped_lock lock(m_mutex);
    return m_requests;
  }

 private:
  std::function<Reply(const Request&)> m_answer;
  mutable std::mutex m_mutex;
  std::vector<Request> m_requests;
  test::LoopbackServer m_server{[this](const Request& request) {
    const std::scoped_lock lock(m_mutex);
    m_requests.push_back(request);
    return m_answer(request);
  }};
};

Mock always(const Reply& reply) {
  return Mock([reply](const Request&) { return reply; });
}

/// Asks for a token from that realm, and gives `granted` to the holder of the token "good".
Mock guarded(const std::string& realm, const Reply& granted = {}) {
  return Mock([=](const Request& request) {
    const Reply challenge{401, "", {{"WWW-Authenticate", "Bearer realm=\"" + realm + R"(/token",service="a b")"}}};
    return request.header("authorization") == "Bearer good" ? granted : challenge;
  });
}

Client client_of(const Mock& mirror, const std::string& host = "registry.test") {
  return Client({.mirrors = parse_mirrors({host + "=" + mirror.url()}), .patience = 300ms, .back_off = 1ms});
}

const std::string k_image = "registry.test/acme/server:v1";
const Reply k_token{200, R"({"token": "good"})"};

TEST(RegistryClient, FollowsTheTokenFlow) {
  const Mock tokens = always(k_token);
  const Mock registry = guarded(tokens.url(), {200, "", {{"Docker-Content-Digest", "sha256:aa"}}});
  Client client = client_of(registry);
  EXPECT_EQ(client.check(k_image).presence, Presence::exists);
  EXPECT_EQ(client.check(k_image).digest, "sha256:aa");

  const auto asked = registry.requests();
  ASSERT_EQ(asked.size(), 2);
  EXPECT_EQ(asked[0].method + " " + asked[0].path, "HEAD /v2/acme/server/manifests/v1");
  EXPECT_EQ(asked[0].header("authorization"), "");
  EXPECT_THAT(asked[1].header("accept"), HasSubstr("application/vnd.oci.image.index.v1+json"));
  EXPECT_EQ(tokens.requests().at(0).parameter("scope"), "repository:acme/server:pull");
  EXPECT_EQ(tokens.requests().at(0).parameter("service"), "a b");
}

TEST(RegistryClient, OnlyTheRegistrys404SaysThatATagIsMissing) {
  struct Case {
    Reply token;
    int manifest_status;
    Presence expected;
  };
  const std::vector<Case> cases = {
      {{200, R"({"access_token": "good"})"}, 200, Presence::exists},
      {k_token, 404, Presence::no_such_tag},
      {k_token, 403, Presence::private_or_missing},
      {k_token, 429, Presence::no_answer},
      {k_token, 503, Presence::no_answer},
      {{200, R"({"token": "without-rights"})"}, 200, Presence::private_or_missing},
      {{401}, 200, Presence::private_or_missing},
      {{403}, 200, Presence::private_or_missing},
      {{404}, 200, Presence::no_answer},
      {{500}, 200, Presence::no_answer},
      {{200, "<html>"}, 200, Presence::no_answer},
      {{200, "{}"}, 200, Presence::no_answer},
      {{200, R"({"token": "good\r\nX-More: 1"})"}, 200, Presence::no_answer},
      {{200, k_token.body, {}, Reply::Delivery::cut}, 200, Presence::no_answer},
      {{200, k_token.body, {}, Reply::Delivery::stalled}, 200, Presence::no_answer},
  };
  for (const auto& [token, manifest_status, expected] : cases) {
    const Mock tokens = always(token);
    const Mock registry = guarded(tokens.url(), {manifest_status});
    const Answer answer = client_of(registry).check(k_image);
    EXPECT_EQ(answer.presence, expected) << token.status << " " << token.body << " " << manifest_status;
    EXPECT_EQ(answer.why.empty(), expected != Presence::no_answer);
  }
}

TEST(RegistryClient, TriesOnceMoreAfterAServerError) {
  int calls = 0;
  const Mock registry([&](const Request&) { return Reply{++calls == 1 ? 502 : 200}; });
  EXPECT_EQ(client_of(registry).check(k_image).presence, Presence::exists);
}

TEST(RegistryClient, AWebServerIsNoRegistry) {
  for (const int status : {200, 404}) {
    const Mock site = always({status, "<html>", {{"Content-Type", "text/html"}}});
    EXPECT_THAT(client_of(site).check(k_image).why, HasSubstr("does not answer as a registry does"));
  }
}

TEST(RegistryClient, AsksOnlyAllowedHosts) {
  const Mock registry = always({});
  const std::string image = registry.host() + "/acme/server:v1";
  const Answer refused = Client({.allowed_hosts = {"127.0.0.1"}}).check(image);
  EXPECT_EQ(refused.presence, Presence::not_asked);
  EXPECT_THAT(refused.why, HasSubstr("`registries`"));
  EXPECT_TRUE(registry.requests().empty());
  EXPECT_EQ(Client({.allowed_hosts = {"127.0.0.1:*"}}).check(image).presence, Presence::exists);
}

TEST(RegistryClient, IsNotSentToAnUnknownHost) {
  const Mock stranger = always(k_token);
  const Mock challenging = guarded(stranger.other_url());
  const Mock redirecting = always({307, "", {{"Location", stranger.other_url() + "/v2/"}}});
  EXPECT_THAT(client_of(challenging).check(k_image).why, HasSubstr("it points to http://localhost"));
  EXPECT_THAT(client_of(redirecting).check(k_image).why, HasSubstr("it points to http://localhost"));
  EXPECT_TRUE(stranger.requests().empty());
}

TEST(RegistryClient, LeavesTheTokenBehindOnARedirect) {
  const Mock tokens = always(k_token);
  const Mock storage = always({});
  const Mock registry = guarded(tokens.url(), {307, "", {{"Location", storage.url() + "/blob"}}});
  EXPECT_EQ(client_of(registry).check(k_image).presence, Presence::exists);
  EXPECT_EQ(storage.requests().at(0).header("authorization"), "");
}

TEST(RegistryClient, GivesUpOnARedirectLoop) {
  const Mock registry = always({302, "", {{"Location", "/again"}}});
  EXPECT_EQ(client_of(registry).check(k_image).why, "it redirects too often");
}

TEST(RegistryClient, SpellsNamesAsDockerHubDoes) {
  const Mock registry = always({});
  const std::string digest = "sha256:" + std::string(64, 'a');
  Client client = client_of(registry, "docker.io");
  client.check("redis");
  client.check("acme/server:v1@" + digest);
  EXPECT_EQ(registry.requests().at(0).path, "/v2/library/redis/manifests/latest");
  EXPECT_EQ(registry.requests().at(1).path, "/v2/acme/server/manifests/" + digest);
}

TEST(RegistryClient, SendsNothingForAnInvalidReference) {
  const Mock registry = always({});
  for (const std::string name : {"Acme/a:1", "a/../b:1", "a:", "a:1?x", "a:1/../2", "a@sha256:1", "a@", "a b", ""}) {
    EXPECT_EQ(client_of(registry).check("registry.test/" + name).presence, Presence::not_asked) << name;
  }
  EXPECT_TRUE(registry.requests().empty());
}

TEST(Mirrors, NeedAHostAndASafeAddress) {
  for (const char* argument : {"registry.test", "=https://m.test", "a.test/b=https://m.test", "a.test=m.test",
                               "a.test=http://m.test", "a.test=https://me:secret@m.test"}) {
    EXPECT_THAT([&] { parse_mirrors({argument}); },
                testing::ThrowsMessage<UsageError>(testing::Not(HasSubstr("secret"))))
        << argument;
  }
}

TEST(Challenge, IsFoundAmongOthersAndMayHoldCommas) {
  const auto found = parse_bearer_challenge(
      R"(Basic realm="other", bearer Realm="https://a.test/t?x=1,2", service=reg,scope="repository:a\"b:pull,push")");
  ASSERT_TRUE(found);
  EXPECT_THAT(*found, testing::FieldsAre("https://a.test/t?x=1,2", "reg", "repository:a\"b:pull,push"));
  EXPECT_FALSE(parse_bearer_challenge(R"(Basic realm="Bearer realm=x")"));
  EXPECT_FALSE(parse_bearer_challenge("Bearer"));
}

}  // namespace
}  // namespace rca::registry
