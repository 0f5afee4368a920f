#pragma once

#include "support/time.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace rca {

struct Line {
  std::int64_t number = 0;  ///< the parts of a line that CR splits share it
  std::string text;
  std::optional<Time> time;  ///< the runner's stamp, in a job log

  bool operator==(const Line&) const = default;
};

/// The bounded excerpt that stands for a log of any size. Diagnosis matches these lines again, so a stored excerpt can
/// be read by newer signatures.
struct Excerpt {
  /// In order: the head, the tail, and the first and last hits of each signature with the lines around them.
  std::vector<Line> lines;
  /// Lines that each signature matched, by id, up to k_most_counted_hits.
  std::map<std::string, std::int64_t> hits;

  // These two only with ReadOptions::keep_shapes. They never bear on the diagnosis.
  std::vector<std::uint64_t> shapes;  ///< line_shape of every line, sorted and distinct, up to k_most_shapes
  std::vector<Line> latest_shapes;    ///< the last few hundred lines that were the first of their shape

  bool operator==(const Excerpt&) const = default;
};

constexpr std::int64_t k_most_counted_hits = 1000;
constexpr std::size_t k_most_shapes = 20'000;

}  // namespace rca
