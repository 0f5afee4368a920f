#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rca {

/// The line's words in lower case, without what varies from night to night: numbers with their units, ids,
/// addresses, pod suffixes, temporary names, dates, quoted prompts and punctuation.
std::string masked_words(std::string_view line);

/// The hash of masked_words. Stored in history files, so it never changes.
std::uint64_t line_shape(std::string_view line);

}  // namespace rca
