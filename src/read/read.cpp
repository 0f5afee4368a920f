#include "read/read.hpp"

#include "read/actions/run_folder.hpp"
#include "read/read_loose.hpp"

#include <algorithm>
#include <iterator>

namespace rca::read {

std::vector<Evidence> read_evidence(const input::Bundle& bundle, const ReadOptions& options) {
  std::vector<Evidence> all;
  for (const RunFolder& folder : find_run_folders(bundle, options.redactor)) {
    std::ranges::move(folder.is_run() ? read_run(bundle, folder, options) : read_loose_files(bundle, folder, options),
                      std::back_inserter(all));
  }
  return all;
}

}  // namespace rca::read
