#include "fuzz/readers.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const rca::test::Reader k_read = rca::test::fuzzed_readers().at(rca::environment_variable("RCA_READER"));
  try {
    k_read(std::string(data, data + size));
  } catch (const rca::Error&) {
    return 0;  // refusing bad input is right
  }
  return 0;
}
