#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>

namespace rca {

/// One line on stderr, such as "Downloading 2/5, 14 MB", redrawn in place and erased at the end. Shows nothing unless
/// stderr is a terminal, nor while an older Progress lives. Safe across threads.
class Progress {
 public:
  explicit Progress(std::string label, std::int64_t total = 0);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void add_total(std::int64_t count) { add(m_total, count); }
  void add_done(std::int64_t count = 1) { add(m_done, count); }
  void add_bytes(std::int64_t count) { add(m_bytes, count); }

  std::string line() const;

  /// Clears whichever line is showing, so that a message can be printed.
  static void erase();

 private:
  void add(std::int64_t& counter, std::int64_t count);

  std::string m_label;
  std::int64_t m_total;
  std::int64_t m_done = 0;
  std::int64_t m_bytes = 0;
  bool m_is_shown;
  std::chrono::steady_clock::time_point m_drawn;
  mutable std::recursive_mutex m_mutex;
};

}  // namespace rca
