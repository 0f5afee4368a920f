#include "diagnose/kubernetes/workload_names.hpp"

#include "support/regex.hpp"
#include "support/text.hpp"

namespace rca::diagnose {

bool is_frontend(std::string_view name) {
  static const Regex k_name(R"(\b(?:frontend|router|epp|gateway)\b)");
  return k_name.found_in(name);
}

bool is_test_runner(std::string_view name) {
  static const Regex k_name(R"(\b(?:e2e|tests?|conformance)\b)");
  return k_name.found_in(name);
}

bool is_benchmark(std::string_view name) {
  static const Regex k_name(R"(^(?:aiperf|genai-perf)\b|-(?:perf|bench|benchmark)(?:-\w{5})?$)");
  return k_name.found_in(name);
}

bool is_model_download(std::string_view name) {
  return contains(name, "download") && contains(name, "model");
}

}  // namespace rca::diagnose
