#pragma once

#include <string_view>

namespace rca {

std::string_view version();

}  // namespace rca
