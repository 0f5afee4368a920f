#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rca::evidence {

/// The line's words in lower case, without what varies from night to night: numbers, ids, addresses, pod suffixes,
/// dates and punctuation.
std::string masked_words(std::string_view line);

/// The hash of masked_words. Stored in history files, so it never changes.
std::uint64_t line_shape(std::string_view line);

}  // namespace rca::evidence
