#include "loopback/server.hpp"

#include "support/text.hpp"

#include <httplib.h>

#include <atomic>
#include <csignal>
#include <thread>

namespace rca::test {
namespace {

constexpr std::size_t k_server_threads = 32;
constexpr int k_server_backlog = 256;

Request plain_request(const httplib::Request& from) {
  Request request{.method = from.method, .path = from.path, .body = from.body};
  if (request.path.starts_with("http://")) {  // as a client writes it to a proxy
    request.path = "/" + std::string(after(after(from.path, "//"), "/"));
  }
  request.query.insert(from.params.begin(), from.params.end());
  for (const auto& [name, value] : from.headers) {
    request.headers[to_lower(name)] = value;
  }
  return request;
}

}  // namespace

struct LoopbackServer::Parts {
  void deliver(Reply reply, httplib::Response& response) {
    response.status = reply.status;
    const std::string type =
        reply.headers.contains("Content-Type") ? reply.headers["Content-Type"] : "application/json";
    reply.headers.erase("Content-Type");
    response.headers.insert(reply.headers.begin(), reply.headers.end());
    if (reply.body.empty()) {
      return;
    }
    // A provider's bytes are not compressed by the library, which would cost more than all that is being measured.
    const auto kept = std::make_shared<Reply>(std::move(reply));
    const auto provide = [this, kept](std::size_t from, std::size_t count, httplib::DataSink& sink) {
      if (kept->delivery == Reply::Delivery::stalled) {
        while (!is_stopping && sink.is_writable()) {
          std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        return false;
      }
      const bool is_whole = kept->delivery == Reply::Delivery::whole;
      return sink.write(kept->body.data() + from, is_whole ? count : count / 2) && is_whole;
    };
    response.set_content_provider(kept->body.size(), type, provide);
  }

  httplib::Server server;
  std::string url;
  std::thread listener;
  std::atomic<bool> is_stopping = false;
};

LoopbackServer::LoopbackServer(std::function<Reply(const Request&)> handler) : m_parts(std::make_unique<Parts>()) {
  std::signal(SIGPIPE, SIG_IGN);
  httplib::Server& server = m_parts->server;
  const httplib::Server::Handler answer = [parts = m_parts.get(), handle = std::move(handler)](
                                              const httplib::Request& request, httplib::Response& response) {
    parts->deliver(handle(plain_request(request)), response);
  };
  server.Get(".*", answer).Post(".*", answer).Patch(".*", answer).Put(".*", answer).Delete(".*", answer);
  server.new_task_queue = [] { return new httplib::ThreadPool(k_server_threads); };
  server.set_keep_alive_max_count(1);  // an idle connection would delay stopping
  server.set_tcp_nodelay(true);
  const auto listening = std::make_shared<int>(-1);
  server.set_socket_options([listening](int socket) { *listening = socket; });

  const int port = server.bind_to_any_port("127.0.0.1");
  if (port < 0) {
    throw std::runtime_error("no loopback port is free");
  }
  // The library's backlog of 5 makes the sixth client at once wait for a second.
  listen(*listening, k_server_backlog);
  m_parts->url = "http://127.0.0.1:" + std::to_string(port);
  m_parts->listener = std::thread([&server] { server.listen_after_bind(); });
  while (!server.is_running()) {
    std::this_thread::yield();
  }
}

LoopbackServer::~LoopbackServer() {
  m_parts->is_stopping = true;
  m_parts->server.stop();
  m_parts->listener.join();
}

const std::string& LoopbackServer::url() const {
  return m_parts->url;
}

}  // namespace rca::test
