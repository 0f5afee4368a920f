#pragma once

#include <cstddef>
#include <functional>

namespace rca {

/// The cores that this process may use.
unsigned available_cores();

/// Calls `work` for each index below `count`, in rising order of start, on at most `threads` threads. After the first
/// exception no further call starts, and it is rethrown here.
void parallel_for(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

}  // namespace rca
