#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

namespace rca::test {

struct Request {
  std::string method;
  std::string path;  ///< decoded, without the query
  std::map<std::string, std::string> query;
  std::map<std::string, std::string> headers;  ///< by lower-case name
  std::string body;

  /// "" if absent.
  std::string parameter(const std::string& name) const { return query.contains(name) ? query.at(name) : ""; }
  std::string header(const std::string& name) const { return headers.contains(name) ? headers.at(name) : ""; }
};

struct Reply {
  enum class Delivery {
    whole,
    cut,      ///< the connection closes after half of the body
    stalled,  ///< nothing follows the headers until the client leaves
  };

  int status = 200;
  std::string body;
  std::map<std::string, std::string> headers;
  Delivery delivery = Delivery::whole;
};

/// Real HTTP on a free port of 127.0.0.1, for as long as this object lives. The handler is called on many threads.
class LoopbackServer {
 public:
  explicit LoopbackServer(std::function<Reply(const Request&)> handler);
  ~LoopbackServer();

  /// http://127.0.0.1:PORT
  const std::string& url() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> m_parts;
};

}  // namespace rca::test
