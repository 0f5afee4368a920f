#pragma once

#include "support/time.hpp"

namespace rca::test {

/// The midnight that starts this night, counted from 2026-06-01.
inline Time night_start(int night) {
  return parse_date("2026-06-01").value() + std::chrono::days{night};
}

}  // namespace rca::test
