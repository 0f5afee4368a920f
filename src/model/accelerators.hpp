#pragma once

#include <string>
#include <string_view>

namespace rca {

/// Whether a resource of this name is an accelerator or a part of one, such as a MIG slice or a share of its memory.
bool is_accelerator(std::string_view resource);

/// Whether its amount is a number of whole devices.
bool counts_accelerators(const std::string& resource);

}  // namespace rca
