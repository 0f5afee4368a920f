#include "evidence/read.hpp"

#include "evidence/assembly.hpp"
#include "evidence/read_run.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <iterator>

namespace rca::evidence {
namespace {

std::vector<Evidence> read_loose_files(const bundle::Bundle& bundle, const RunFolder& folder,
                                       const ReadOptions& options) {
  std::vector<FileFacts> files(folder.files.size());
  bundle.read_each(folder.files, options.threads, [&](std::size_t index, bundle::ByteSource& source) {
    files[index] =
        read_file_facts(options.redactor.clean(folder.files[index]), source, nullptr, bundle.limits(), options);
  });
  Strings gaps = bundle.gaps();
  gaps.insert(gaps.end(), folder.gaps.begin(), folder.gaps.end());
  if (std::ranges::none_of(files, &FileFacts::is_readable)) {
    for (const FileFacts& facts : files) {
      gaps.insert(gaps.end(), facts.gaps.begin(), facts.gaps.end());
    }
    throw Error(!gaps.empty() ? gaps.front() : files.empty() ? "it holds no file" : "it is empty, or no text");
  }
  Assembly assembly;
  for (FileFacts& facts : files) {
    assembly.add(std::move(facts));
  }
  return {assembly.finish(gaps, options)};
}

}  // namespace

std::vector<Evidence> read_evidence(const bundle::Bundle& bundle, const ReadOptions& options) {
  std::vector<Evidence> all;
  for (const RunFolder& folder : find_run_folders(bundle, options.redactor)) {
    std::ranges::move(folder.is_run() ? read_run(bundle, folder, options) : read_loose_files(bundle, folder, options),
                      std::back_inserter(all));
  }
  return all;
}

}  // namespace rca::evidence
