#pragma once

#include "signatures/signature.hpp"
#include "support/files.hpp"

namespace rca::signatures {

constexpr std::string_view k_categories_file = "categories.yaml";

struct SourceFile {
  std::string name;
  std::string text;
};

/// The YAML files below a folder, sorted, or the one file. The category table is left out. Throws UsageError.
std::vector<SourceFile> read_signature_files(const fs::path& path);

/// Throws UsageError with the line.
std::vector<Category> parse_categories(std::string_view text);

/// The valid signatures. For each other one, `problems` gets a message with its file and line.
/// The fragments that the files define are added to `fragments`, and all the files can name any of those.
std::vector<Signature> parse_signatures(const std::vector<SourceFile>& files, const std::vector<Category>& categories,
                                        std::vector<Fragment>& fragments, Strings& problems);

}  // namespace rca::signatures
