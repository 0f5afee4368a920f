#pragma once

#include "github/transport.hpp"
#include "github/types.hpp"

// Whether what came is what was asked for. A proxy or a portal may answer with its own page and status 200.
namespace rca::github {

/// What is wrong with the download, to follow its name in a sentence; "" if nothing is.
std::string flaw_of_job_log(const fs::path& file, const Downloaded& got, const Job& job);
std::string flaw_of_artifact(const fs::path& file, const Downloaded& got, const Artifact& artifact);

}  // namespace rca::github
