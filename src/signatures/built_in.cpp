#include "signatures/built_in.hpp"

#include "signatures/compiled.hpp"
#include "signatures/parse.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <iterator>

namespace rca::embedded {
std::span<const EmbeddedFile> compiled_signatures();
std::span<const EmbeddedFile> signature_files();
}  // namespace rca::embedded

namespace rca::signatures {
namespace {

Catalogue with_user_signatures(Compiled all, const std::vector<fs::path>& user_paths, Strings& problems) {
  for (const fs::path& path : user_paths) {
    const std::vector<SourceFile> files = read_signature_files(path);
    if (files.empty()) {
      problems.push_back(path.string() + ": holds no .yaml file");
    }
    std::ranges::move(parse_signatures(files, all.categories, all.fragments, problems),
                      std::back_inserter(all.signatures));
  }
  return {std::move(all.categories), std::move(all.signatures), std::move(all.fragments)};
}

}  // namespace

Catalogue load_catalogue(const std::vector<fs::path>& user_paths) {
  Strings problems;
  Catalogue catalogue =
      with_user_signatures(read_compiled(embedded::compiled_signatures()[0].text), user_paths, problems);
  if (!problems.empty()) {
    throw UsageError(problems.front());
  }
  return catalogue;
}

Catalogue load_catalogue_with_examples(const std::vector<fs::path>& user_paths, Strings& problems) {
  Compiled all = read_compiled(embedded::compiled_signatures()[0].text);
  std::vector<SourceFile> files;
  for (const EmbeddedFile& file : built_in_files()) {
    if (file.name != k_categories_file) {
      files.push_back({std::string(file.name), std::string(file.text)});
    }
  }
  all.signatures = parse_signatures(files, all.categories, all.fragments, problems);
  return with_user_signatures(std::move(all), user_paths, problems);
}

std::span<const EmbeddedFile> built_in_files() {
  return embedded::signature_files();
}

}  // namespace rca::signatures
