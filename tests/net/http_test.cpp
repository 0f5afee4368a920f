#include "net/http.hpp"

#include "loopback/server.hpp"
#include "support/sha256.hpp"

#include <gmock/gmock.h>

namespace rca {
namespace {

using test::LoopbackServer;
using test::Reply;

std::optional<HttpError::Kind> failure_of(const HttpRequest& request) {
  try {
    HttpClient().send(request);
    return std::nullopt;
  } catch (const HttpError& error) {
    EXPECT_THAT(error.what(), testing::Not(testing::HasSubstr("secret")));
    return error.kind();
  }
}

LoopbackServer server_of(const Reply& reply) {
  return LoopbackServer([reply](const test::Request& /*request*/) { return reply; });
}

TEST(Http, SendsTheMethodHeadersAndBody) {
  const LoopbackServer server([](const test::Request& request) {
    return Reply{201,
                 join({request.method, request.header("x-note"), request.body}, " "),
                 {{"X-Agent", request.header("user-agent")}}};
  });
  const HttpClient client;
  const HttpResponse response = client.send({"PATCH", server.url(), {"X-Note: hello"}, "body"});
  EXPECT_EQ(response.status, 201);
  EXPECT_EQ(response.body, "PATCH hello body");
  EXPECT_THAT(response.header("x-agent"), testing::StartsWith("nightly-rca/"));
  EXPECT_EQ(client.send({.url = server.url()}).body, "GET  ");
  EXPECT_EQ(client.send({"HEAD", server.url()}).body, "");
}

TEST(Http, FollowsNoRedirect) {
  const auto server = server_of({302, "", {{"Location", "/elsewhere"}}});
  EXPECT_EQ(HttpClient().send({.url = server.url()}).header("location"), "/elsewhere");
}

TEST(Http, StreamsOnlyASuccessToTheSink) {
  std::string sunk;
  const auto sink = [&](std::string_view bytes) { sunk += bytes; };
  EXPECT_EQ(HttpClient().send({.url = server_of({404, "no"}).url(), .sink = sink}).body, "no");
  EXPECT_EQ(HttpClient().send({.url = server_of({200, "yes"}).url(), .sink = sink}).body, "");
  EXPECT_EQ(sunk, "yes");
}

TEST(Http, RethrowsWhatTheSinkThrows) {
  const auto sink = [](std::string_view /*bytes*/) { throw std::length_error("full"); };
  EXPECT_THROW(HttpClient().send({.url = server_of({200, "x"}).url(), .sink = sink}), std::length_error);
}

TEST(Http, TellsFailuresApartWithoutQuotingThePath) {
  using enum HttpError::Kind;
  const std::string body(100, 'x');
  const std::string closed = server_of({}).url();
  EXPECT_EQ(failure_of({.url = closed + "/secret"}), unreachable);
  EXPECT_EQ(failure_of({.url = server_of({200, body, {}, Reply::Delivery::cut}).url() + "/secret"}), interrupted);
  EXPECT_EQ(failure_of({.url = server_of({200, body}).url() + "/secret", .max_bytes = 99}), too_large);
  EXPECT_EQ(failure_of({.url = server_of({200, body}).url(), .headers = {"A: secret\r\nB: c"}}), refused);
  EXPECT_EQ(failure_of({.url = "secret"}), refused);
}

TEST(Http, GivesUpOnHeadersThatNeverEnd) {
  Reply reply{200, "x"};
  for (int i = 0; i < 1000; ++i) {
    reply.headers["X-" + std::to_string(i)] = std::string(1000, 'x');
  }
  EXPECT_NE(failure_of({.url = server_of(reply).url()}), std::nullopt);
}

TEST(Http, GivesUpOnAStalledReply) {
  const auto server = server_of({200, "x", {}, Reply::Delivery::stalled});
  EXPECT_EQ(failure_of({.url = server.url(), .patience = std::chrono::milliseconds(200)}),
            HttpError::Kind::interrupted);
}

TEST(Url, IsPrivateOnlyOverHttpsOrLoopback) {
  for (const char* const text : {"https://a.example", "http://127.0.0.1:8", "http://LOCALHOST", "http://[::1]:8"}) {
    EXPECT_TRUE(parse_url(text).value().is_private()) << text;
  }
  for (const char* const text : {"http://a.example", "http://127.0.0.1.a.example", "http://localhost.a.example"}) {
    EXPECT_FALSE(parse_url(text).value().is_private()) << text;
  }
  for (const char* const text : {"", "a.example", "ftp://a.example", "https://a.example@b.example"}) {
    EXPECT_FALSE(parse_url(text)) << text;
  }
}

TEST(Url, ResolvesAndEncodes) {
  const Url base = parse_url("https://A.example:443/x/y?q=1").value();
  EXPECT_EQ(base.origin(), "https://a.example");
  EXPECT_EQ(resolve_url(base, "/z?r=%2B").value().text(), "https://a.example/z?r=%2B");
  EXPECT_EQ(resolve_url(base, "https://b.example:8/").value().origin(), "https://b.example:8");
  EXPECT_EQ(url_encode("a+b/é~"), "a%2Bb%2F%C3%A9~");
}

TEST(Sha256, GivesTheStandardsExample) {
  Sha256 digest;
  digest.add("a");
  digest.add("bc");
  EXPECT_EQ(digest.finish(), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");

  Sha256 again;
  again.add("abc");
  EXPECT_EQ(again.finish_as_base64(), "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=");
}

}  // namespace
}  // namespace rca
