#include "input/sources.hpp"
#include "support/error.hpp"

#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <array>
#include <optional>

namespace rca::input {
namespace {

class InflatingSource final : public ByteSource {
 public:
  /// Without a CRC it is gzip, which carries its own.
  InflatingSource(Source source, std::optional<std::uint32_t> crc) : m_source(std::move(source)), m_crc(crc) {}

  std::size_t read(std::span<char> buffer) override {
    std::span<char> room = buffer;
    while (room.size() == buffer.size() && !buffer.empty() && !m_is_over) {
      if (!m_damage.empty()) {
        throw Error(m_damage);
      }
      if (m_is_in_stream || start_stream()) {
        inflate_into(room);
      }
    }
    return buffer.size() - room.size();
  }

 private:
  /// Moves the unused input to the front and fills the rest.
  void top_up() {
    const std::size_t kept = m_input.size();
    std::ranges::copy(m_input, m_buffer.begin());
    m_input = std::span(m_buffer).first(kept + fill(*m_source, std::span(m_buffer).subspan(kept)));
  }

  bool start_stream() {
    // ISA-L 2.30 misreads a gzip header that comes in two pieces.
    if (m_input.size() < m_buffer.size() / 2) {
      top_up();
    }
    if (m_has_ended_one && (m_crc || !std::string_view(m_input.data(), m_input.size()).starts_with(k_gzip_magic))) {
      m_is_over = true;
      return false;
    }
    isal_inflate_init(&m_state);
    m_state.crc_flag = m_crc ? ISAL_GZIP_NO_HDR : ISAL_GZIP;
    m_is_in_stream = true;
    return true;
  }

  void inflate_into(std::span<char>& room) {
    if (m_input.empty()) {
      top_up();
    }
    const std::size_t offered = m_input.size() + room.size();
    m_state.next_in = reinterpret_cast<unsigned char*>(m_input.data());
    m_state.avail_in = m_input.size();
    m_state.next_out = reinterpret_cast<unsigned char*>(room.data());
    m_state.avail_out = room.size();
    const int code = isal_inflate(&m_state);
    // When the input ends inside a damaged symbol, ISA-L's count of what is left wraps below zero.
    m_input = m_input.last(m_state.avail_in > m_input.size() ? 0 : m_state.avail_in);
    room = room.last(m_state.avail_out);
    const bool is_finished = m_state.block_state == ISAL_BLOCK_FINISH;
    if (code != ISAL_DECOMP_OK || (is_finished && m_crc && m_state.crc != *m_crc)) {
      m_damage = "damaged: its compressed data or checksum is wrong";
    } else if (is_finished) {
      m_is_in_stream = false;
      m_has_ended_one = true;
    } else if (m_input.size() + room.size() == offered) {
      m_damage = "cut short: its compressed data ends too early";
    }
  }

  Source m_source;
  std::optional<std::uint32_t> m_crc;
  inflate_state m_state;
  std::array<char, 64 * 1024> m_buffer;
  std::span<char> m_input;
  std::string m_damage;
  bool m_is_in_stream = false;
  bool m_has_ended_one = false;
  bool m_is_over = false;
};

}  // namespace

Source inflated_source(Source deflated, std::uint32_t crc) {
  return std::make_unique<InflatingSource>(std::move(deflated), crc);
}

Source gunzipped_source(Source gzipped) {
  return std::make_unique<InflatingSource>(std::move(gzipped), std::nullopt);
}

}  // namespace rca::input
