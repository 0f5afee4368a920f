#include "model/accelerators.hpp"

#include "support/regex.hpp"
#include "support/text.hpp"

namespace rca {

bool is_accelerator(std::string_view resource) {
  // The vendor's prefix does not tell: nvidia.com also names network devices.
  static const Regex k_device(
      R"((?i)/(?:.*gpu|mig-|tpu|gaudi|hpu|xpu|neuron|spyre|ascend|[a-z]{1,2}\d{2,3}[a-z]?\b)|^gpu\.)");
  return k_device.found_in(resource) && !contains(resource, "rdma");
}

bool counts_accelerators(const std::string& resource) {
  // Not all of Intel's prefix: i915_monitoring and millicores are no devices.
  static const Strings k_whole_devices{"*/gpu", "*/tpu", "gpu.intel.com/i915", "gpu.intel.com/xe", "habana.ai/gaudi"};
  return matches_any_glob(k_whole_devices, resource);
}

}  // namespace rca
