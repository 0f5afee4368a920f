#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Functions that return views point into their argument.
namespace rca {

using Strings = std::vector<std::string>;

std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> split_words(std::string_view text);
std::string join(const Strings& parts, std::string_view separator);
std::string to_lower(std::string_view text);
std::string to_upper(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
bool contains(std::string_view text, std::string_view part);

/// What stands before the first separator, or all of the text.
std::string_view before(std::string_view text, std::string_view separator);
/// What stands after the first separator, or nothing.
std::string_view after(std::string_view text, std::string_view separator);
/// What stands after the last separator, or all of the text.
std::string_view last_part(std::string_view text, char separator);

/// At most `max_bytes` and an ellipsis, cut between characters.
std::string shorten(std::string_view text, std::size_t max_bytes);
/// "1 pod", "2 pods".
std::string plural(std::int64_t count, std::string_view noun);
/// "a, b and c".
std::string list_in_words(const Strings& parts);
/// One word for a POSIX shell, quoted only where needed.
std::string shell_quote(std::string_view word);

/// Shell wildcards, ignoring case.
bool matches_glob(const std::string& pattern, const std::string& text);
bool matches_any_glob(const Strings& patterns, const std::string& text);

/// "; did you mean 'x'?" for the closest of the known words, or "" if none is close.
std::string did_you_mean(std::string_view word, const Strings& known);

std::optional<std::int64_t> parse_integer(std::string_view text);
/// A number with an optional Kubernetes suffix: 8, 1,024, 1.5Gi, 500m, 2 GiB.
std::optional<double> parse_quantity(std::string_view text);

/// FNV-1a. Stored in history files, so it never changes.
std::uint64_t stable_hash(std::string_view text);

/// Appends unless the text is empty or already there.
void add_once(Strings& list, std::string text);

/// "" if the key is absent.
std::string value_at(const std::map<std::string, std::string>& map, const std::string& key);

}  // namespace rca
