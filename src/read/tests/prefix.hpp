#pragma once

#include <string_view>

namespace rca::read::tests {

/// A line as a program that runs others passes it on.
struct Prefixed {
  std::string_view speaker;  ///< "" if the line has no such prefix
  std::string_view rest;
};

/// Knows the prefixes of docker build, Compose, Turborepo, pnpm and `ctest -V`. A program's own line may look like one.
Prefixed split_prefix(std::string_view line);

/// Without a leading time in RFC 3339's form, and without the marks that GitHub's runner puts before a line.
std::string_view without_marks(std::string_view line);

}  // namespace rca::read::tests
