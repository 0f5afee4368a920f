#include "signatures/templates.hpp"

#include <algorithm>

namespace rca::signatures {
namespace {

using Words = std::span<const std::string_view>;

std::optional<double> evaluate_side(Words words, const Captures& captures) {
  if (words.size() % 2 == 0) {
    return std::nullopt;
  }
  double sum = 0;
  double product = 0;
  for (std::size_t i = 0; i < words.size(); i += 2) {
    const auto captured = captures.find(std::string(words[i]));
    const auto value = parse_quantity(captured == captures.end() ? words[i] : captured->second);
    const std::string_view operation = i == 0 ? "+" : words[i - 1];
    if (!value || operation.size() != 1 || !contains("+-*/", operation)) {
      return std::nullopt;
    }
    if (operation == "*" || operation == "/") {
      product = operation == "*" ? product * *value : product / *value;
    } else {
      sum += product;
      product = operation == "+" ? *value : -*value;
    }
  }
  return sum + product;
}

}  // namespace

std::optional<bool> evaluate_comparison(std::string_view comparison, const Captures& captures) {
  const std::vector<std::string_view> words = split_words(comparison);
  const auto relation = std::ranges::find_if(words, [](std::string_view word) {
    return word == "<" || word == "<=" || word == ">" || word == ">=" || word == "==" || word == "!=";
  });
  if (relation == words.end()) {
    return std::nullopt;
  }
  const auto left = evaluate_side({words.begin(), relation}, captures);
  const auto right = evaluate_side({relation + 1, words.end()}, captures);
  if (!left || !right) {
    return std::nullopt;
  }
  if (*relation == "!=") {
    return *left != *right;
  }
  return contains(*relation, *left < *right ? "<" : *left > *right ? ">" : "=");
}

}  // namespace rca::signatures
