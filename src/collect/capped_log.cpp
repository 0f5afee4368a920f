#include "collect/capped_log.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::collect {

void CappedLog::append(std::string_view bytes) {
  m_total += bytes.size();
  const std::size_t for_start = std::min(bytes.size(), m_half - m_start.size());
  m_start.append(bytes.substr(0, for_start));
  m_end.append(bytes.substr(for_start));
  if (m_end.size() > 2 * m_half) {
    m_end.erase(0, m_end.size() - m_half);
  }
}

std::string CappedLog::text() const {
  if (!is_cut()) {
    return m_start + m_end;
  }
  // Progress bars end their lines in CR.
  const std::size_t start_size = m_start.find_last_of("\r\n") + 1;
  const std::size_t line_end = m_end.find_first_of("\r\n", m_end.size() - m_half);
  const std::string_view start = std::string_view(m_start).substr(0, start_size);
  const std::string_view end = line_end == std::string::npos ? "" : std::string_view(m_end).substr(line_end + 1);
  return fmt::format("{}{}[nightly-rca left out {} bytes here]\n{}", start, start.ends_with('\r') ? "\n" : "",
                     m_total - start.size() - end.size(), end);
}

}  // namespace rca::collect
