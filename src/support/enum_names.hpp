#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

// An enum gets its public spellings from a function `names_of(Enum)` beside it, which lists them in order.
namespace rca {

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

template <typename Enum>
constexpr std::optional<Enum> parse_enum(std::string_view name) {
  const auto names = names_of(Enum{});
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] == name) {
      return static_cast<Enum>(i);
    }
  }
  return std::nullopt;
}

}  // namespace rca
