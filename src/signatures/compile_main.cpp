// A build step: compile-signatures FOLDER OUTPUT
#include "signatures/compiled.hpp"
#include "signatures/parse.hpp"

#include <fmt/format.h>

#include <algorithm>

int main(int argc, char** argv) try {
  using namespace rca::signatures;
  if (argc != 3) {
    return 2;
  }
  const rca::fs::path folder = argv[1];
  std::vector<SourceFile> files = read_signature_files(folder);
  for (SourceFile& file : files) {
    file.name = rca::fs::path(file.name).lexically_relative(folder);
  }
  Compiled compiled{parse_categories(rca::read_file(folder / k_categories_file))};
  rca::Strings problems;
  compiled.signatures = parse_signatures(files, compiled.categories, compiled.fragments, problems);
  for (const std::string& problem : problems) {
    fmt::print(stderr, "signatures/{}\n", problem);
  }
  if (!problems.empty()) {
    return 1;
  }
  std::ranges::sort(compiled.signatures, {}, &Signature::id);
  rca::write_file(argv[2], write_compiled(compiled));
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
