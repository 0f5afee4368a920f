#pragma once

#include "support/time.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rca {

using Json = nlohmann::json;

/// Throws Error for bad syntax and for nesting past k_max_nesting. Invalid UTF-8 is replaced.
Json parse_json(std::string_view text);
/// Never throws on invalid UTF-8. An indent of -1 gives one line.
std::string dump_json(const Json& value, int indent = -1);

// Tolerant readers for untrusted documents. `path` is keys joined by dots. What is absent, null or of another type
// reads as null, "", 0, false or an empty array.
const Json& json_at(const Json& value, std::string_view path);
const Json& json_array(const Json& value, std::string_view path);
std::string json_string(const Json& value, std::string_view path);
std::int64_t json_integer(const Json& value, std::string_view path);
bool json_bool(const Json& value, std::string_view path);
std::optional<Time> json_time(const Json& value, std::string_view path);

}  // namespace rca
