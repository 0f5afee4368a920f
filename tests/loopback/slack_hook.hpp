#pragma once

#include "loopback/server.hpp"

#include <deque>
#include <mutex>
#include <vector>

namespace rca::test {

/// An incoming webhook on 127.0.0.1, which takes every message unless it is told otherwise.
class SlackHook {
 public:
  const std::string& url() const { return m_server.url(); }

  /// For one message, after the replies that are already waiting.
  void script(Reply reply) {
    const std::scoped_lock lock(m_mutex);
    m_replies.push_back(std::move(reply));
  }

  /// Every body that was posted, taken or not.
  std::vector<std::string> messages() const {
    const std::scoped_lock lock(m_mutex);
    return m_messages;
  }

 private:
  Reply answer(const Request& request) {
    const std::scoped_lock lock(m_mutex);
    m_messages.push_back(request.body);
    if (m_replies.empty()) {
      return {200, "ok"};
    }
    Reply reply = std::move(m_replies.front());
    m_replies.pop_front();
    return reply;
  }

  mutable std::mutex m_mutex;
  std::deque<Reply> m_replies;
  std::vector<std::string> m_messages;
  LoopbackServer m_server{[this](const Request& request) { return answer(request); }};
};

}  // namespace rca::test
