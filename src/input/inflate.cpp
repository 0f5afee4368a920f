#include "input/inflate.hpp"

#include "support/error.hpp"

#ifdef RCA_HAVE_ISAL
#include <isa-l/igzip_lib.h>
#else
#include <zlib.h>
#endif

#include <algorithm>
#include <array>

namespace rca::input {
namespace {

enum class Outcome { more, finished, damaged };

template <typename Stream>
void aim_stream(Stream& stream, std::span<char> input, std::span<char> output) {
  stream.next_in = reinterpret_cast<unsigned char*>(input.data());
  stream.avail_in = input.size();
  stream.next_out = reinterpret_cast<unsigned char*>(output.data());
  stream.avail_out = output.size();
}

// An Engine inflates one stream. `inflate` takes what it used off the front of both spans.
#ifdef RCA_HAVE_ISAL

class Engine {
 public:
  explicit Engine(bool is_gzip) {
    isal_inflate_init(&m_state);
    m_state.crc_flag = is_gzip ? ISAL_GZIP : ISAL_GZIP_NO_HDR;
  }

  Outcome inflate(std::span<char>& input, std::span<char>& output) {
    aim_stream(m_state, input, output);
    const int code = isal_inflate(&m_state);
    // When the input ends inside a damaged symbol, ISA-L's count of what is left wraps below zero.
    input = input.last(m_state.avail_in > input.size() ? 0 : m_state.avail_in);
    output = output.last(m_state.avail_out);
    if (code != ISAL_DECOMP_OK) {
      return Outcome::damaged;
    }
    return m_state.block_state == ISAL_BLOCK_FINISH ? Outcome::finished : Outcome::more;
  }

  std::uint32_t crc() const { return m_state.crc; }

 private:
  inflate_state m_state;
};

#else

class Engine {
 public:
  explicit Engine(bool is_gzip) {
    if (inflateInit2(&m_stream, is_gzip ? MAX_WBITS + 16 : -MAX_WBITS) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  ~Engine() { inflateEnd(&m_stream); }
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  Outcome inflate(std::span<char>& input, std::span<char>& output) {
    aim_stream(m_stream, input, output);
    const unsigned char* const start = m_stream.next_out;
    const int code = ::inflate(&m_stream, Z_NO_FLUSH);
    m_crc = crc32(m_crc, start, m_stream.next_out - start);
    input = input.last(m_stream.avail_in);
    output = output.last(m_stream.avail_out);
    if (code == Z_STREAM_END) {
      return Outcome::finished;
    }
    return code == Z_OK || code == Z_BUF_ERROR ? Outcome::more : Outcome::damaged;
  }

  std::uint32_t crc() const { return m_crc; }

 private:
  z_stream m_stream{};
  std::uint32_t m_crc = 0;
};

#endif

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
      if (m_engine || start_stream()) {
        inflate_into(room);
      }
    }
    return buffer.size() - room.size();
  }

 private:
  /// Moves the unused input to the front and fills the rest. False if nothing came.
  bool top_up() {
    const std::size_t kept = m_input.size();
    std::ranges::copy(m_input, m_buffer.begin());
    std::size_t filled = kept;
    for (std::size_t got = 1; got > 0 && filled < m_buffer.size(); filled += got) {
      got = m_source->read(std::span(m_buffer).subspan(filled));
    }
    m_input = std::span(m_buffer).first(filled);
    return filled > kept;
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
    m_engine.emplace(!m_crc);
    return true;
  }

  void inflate_into(std::span<char>& room) {
    if (m_input.empty()) {
      top_up();
    }
    const std::size_t offered = m_input.size() + room.size();
    const Outcome outcome = m_engine->inflate(m_input, room);
    if (outcome == Outcome::damaged || (outcome == Outcome::finished && m_crc && m_engine->crc() != *m_crc)) {
      m_damage = "damaged: its compressed data or checksum is wrong";
    } else if (outcome == Outcome::finished) {
      m_engine.reset();
      m_has_ended_one = true;
    } else if (m_input.size() + room.size() == offered) {
      m_damage = "cut short: its compressed data ends too early";
    }
  }

  Source m_source;
  std::optional<std::uint32_t> m_crc;
  std::optional<Engine> m_engine;
  std::array<char, 64 * 1024> m_buffer;
  std::span<char> m_input;
  std::string m_damage;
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
