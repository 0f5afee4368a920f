#pragma once

#include <functional>
#include <map>
#include <string_view>

namespace rca::test {

/// Takes any bytes. It may throw Error, which the program reports; any other exception is a finding.
using Reader = std::function<void(std::string_view)>;

/// Every way in which outside bytes reach our own code, by name.
const std::map<std::string_view, Reader>& fuzzed_readers();

}  // namespace rca::test
