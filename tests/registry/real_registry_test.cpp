#include "registry/client.hpp"
#include "support/files.hpp"
#include "support/regex.hpp"
#include "support/subprocess.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <atomic>
#include <future>

namespace rca::registry {
namespace {

/// Debian's docker-registry on a free loopback port.
class RealRegistry : public testing::Test {
 protected:
  void SetUp() override {
    if (!run_process({{"sh", "-c", "command -v docker-registry"}}).ok()) {
      GTEST_SKIP() << "docker-registry is not installed";
    }
    write_file(m_folder.path() / "config.yml",
               "version: 0.1\nhttp: {addr: '127.0.0.1:0'}\nstorage: {filesystem: {rootdirectory: data}}\n");
    m_process = std::async(std::launch::async, [this] {
      return run_process({.arguments = {"sh", "-c", "exec docker-registry serve config.yml 2>&1"},
                          .folder = m_folder.path().string(),
                          .on_output = [this](std::string_view text) { return read_log(text); }});
    });
    auto address = m_address.get_future();
    ASSERT_EQ(address.wait_for(std::chrono::seconds(20)), std::future_status::ready) << "the registry did not start";
    m_host = address.get();
  }

  void TearDown() override {
    m_is_done = true;
    if (!m_host.empty()) {
      Client({.allowed_hosts = {m_host}}).check(m_host + "/stop");  // it logs the request, and is then ended
    }
  }

  HttpResponse send(const std::string& method, const std::string& url, const std::string& type,
                    const std::string& body) {
    HttpResponse response = m_http.send({method, url, {"Content-Type: " + type}, body});
    EXPECT_TRUE(response.ok()) << response.body;
    return response;
  }

  /// Pushes an empty OCI image as v1 and an index of it as multi. Returns the image's digest.
  std::string push(const std::string& name) {
    const std::string url = fmt::format("http://{}/v2/{}", m_host, name);
    const std::string empty_object = "sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a";
    const std::string upload = send("POST", url + "/blobs/uploads/", "application/octet-stream", "").header("location");
    send("PUT", upload + "&digest=" + empty_object, "application/octet-stream", "{}");

    const std::string type = "application/vnd.oci.image.manifest.v1+json";
    const std::string manifest =
        fmt::format(R"({{"schemaVersion":2,"layers":[],"config":{{"mediaType":"{}","size":2,"digest":"{}"}}}})",
                    "application/vnd.oci.image.config.v1+json", empty_object);
    std::string digest = send("PUT", url + "/manifests/v1", type, manifest).header("docker-content-digest");
    send("PUT", url + "/manifests/multi", "application/vnd.oci.image.index.v1+json",
         fmt::format(R"({{"schemaVersion":2,"manifests":[{{"mediaType":"{}","size":{},"digest":"{}"}}]}})", type,
                     manifest.size(), digest));
    return digest;
  }

  const std::string& host() const { return m_host; }

 private:
  bool read_log(std::string_view text) {
    static const Regex k_listening(R"(listening on (127\.0\.0\.1:\d+)\D)");
    if (!m_is_listening) {
      m_log += text;
      if (const auto found = k_listening.search(m_log)) {
        m_is_listening = true;
        m_address.set_value(std::string((*found)[1]));
      }
    }
    return !m_is_done;
  }

  TempDir m_folder;
  HttpClient m_http;
  std::string m_host;
  std::string m_log;
  bool m_is_listening = false;
  std::promise<std::string> m_address;
  std::atomic<bool> m_is_done = false;
  std::future<ProcessResult> m_process;  // last, since its destructor waits for the thread that uses the others
};

TEST_F(RealRegistry, TellsWhichImagesExist) {
  const std::string digest = push("acme/server");
  Client client({.allowed_hosts = {host()}, .mirrors = parse_mirrors({"registry.test=http://" + host()})});
  const std::string name = host() + "/acme/server";

  EXPECT_EQ(client.check(name + ":v1").presence, Presence::exists);
  EXPECT_EQ(client.check(name + ":v1").digest, digest);
  EXPECT_EQ(client.check(name + ":multi").presence, Presence::exists);
  EXPECT_EQ(client.check(name + "@" + digest).presence, Presence::exists);
  EXPECT_EQ(client.check("registry.test/acme/server:v1").presence, Presence::exists);
  EXPECT_EQ(client.check(name + ":v2").presence, Presence::no_such_tag);
  EXPECT_EQ(client.check(name + "@sha256:" + std::string(64, '0')).presence, Presence::no_such_tag);
  EXPECT_EQ(client.check(host() + "/acme/other:v1").presence, Presence::no_such_tag);
}

}  // namespace
}  // namespace rca::registry
