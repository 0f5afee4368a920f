#pragma once

#include "signatures/catalogue.hpp"
#include "support/embedded.hpp"

namespace rca::signatures {

/// The built-in signatures, and over them those in the user's folders or files. Throws UsageError with file and line.
Catalogue load_catalogue(const std::vector<fs::path>& user_paths = {});

/// The same with examples and near misses, which takes longer: the built-in YAML is parsed. An invalid signature is
/// left out, with a message in `problems`.
Catalogue load_catalogue_with_examples(const std::vector<fs::path>& user_paths, Strings& problems);

/// The built-in YAML files, named by their path below signatures/.
std::span<const EmbeddedFile> built_in_files();

}  // namespace rca::signatures
