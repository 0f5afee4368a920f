#pragma once

#include "support/error.hpp"
#include "support/time.hpp"

#include <string>

namespace rca::github {

/// A call that failed, after any retries. The message says what was asked, and which token or permission is wanted.
class ApiError : public Error {
 public:
  static constexpr int k_no_reply = 0;

  ApiError(int status, const std::string& message) : Error(message), m_status(status) {}

  /// The HTTP status, or k_no_reply.
  int status() const { return m_status; }
  bool is_gone() const { return m_status == 404 || m_status == 410; }
  /// The same call may work later. After such a write, read the state first: the write may have happened.
  bool is_passing() const { return m_status == k_no_reply || m_status == 408 || m_status == 429 || m_status >= 500; }

 private:
  int m_status;
};

/// A rate limit lasts longer than the client may wait. Its status is always 429, and nothing was written.
class BudgetExhausted : public ApiError {
 public:
  explicit BudgetExhausted(const std::string& message) : ApiError(429, message) {}
};

}  // namespace rca::github
