#include "support/progress.hpp"

#include "support/files.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>

namespace rca {
namespace {

constexpr const char* k_erase_line = "\r\x1B[K";
constexpr auto k_redraw_interval = std::chrono::milliseconds(100);

std::atomic<bool> is_progress_line_taken = false;

/// A line that wraps can't be erased.
std::size_t progress_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 4 ? size.ws_col - 4 : 76;
}

}  // namespace

Progress::Progress(std::string label, std::int64_t total)
    : m_label(std::move(label)),
      m_total(total),
      m_is_shown(isatty(STDERR_FILENO) != 0 && environment_variable("TERM") != "dumb" &&
                 !is_progress_line_taken.exchange(true)) {
  add_done(0);
}

Progress::~Progress() {
  if (m_is_shown) {
    erase();
    is_progress_line_taken = false;
  }
}

std::string Progress::line() const {
  const std::scoped_lock lock(m_mutex);
  return m_label + (m_total > 0 ? fmt::format(" {}/{}", m_done, m_total) : "") +
         (m_bytes >= k_mebibyte ? fmt::format(", {} MB", m_bytes / k_mebibyte) : "");
}

void Progress::erase() {
  if (is_progress_line_taken) {
    std::fputs(k_erase_line, stderr);
  }
}

void Progress::add(std::int64_t& counter, std::int64_t count) {
  const std::scoped_lock lock(m_mutex);
  counter += count;
  const auto time = std::chrono::steady_clock::now();
  if (m_is_shown && time - m_drawn >= k_redraw_interval) {
    m_drawn = time;
    std::fputs((k_erase_line + shorten(line(), progress_width())).c_str(), stderr);
  }
}

}  // namespace rca
