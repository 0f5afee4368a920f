#pragma once

#include <string>
#include <string_view>

// Kubernetes ends the name of a pod that it makes with an ordinal, or with five or more random characters, among which
// there is no vowel.
namespace rca {

/// A dash and such an ending, as a pattern without groups.
constexpr std::string_view k_pod_suffix_pattern = R"((?:-[bcdfghj-np-tv-xz2-9]{5,15}|-\d+))";

constexpr bool is_random_suffix(std::string_view word) {
  return word.size() >= 5 && word.find_first_of("aeiouy") == std::string_view::npos;
}

/// "web" for web-6c9d7f58b4-x2lqv and for web-0.
std::string without_pod_suffixes(std::string_view name);

}  // namespace rca
