#include "model/pod_name.hpp"

#include "support/regex.hpp"

namespace rca {

std::string without_pod_suffixes(std::string_view name) {
  static const Regex k_suffixes(std::string(k_pod_suffix_pattern) + "+$");
  return k_suffixes.replace_all(name, "");
}

}  // namespace rca
