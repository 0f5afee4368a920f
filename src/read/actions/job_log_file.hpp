#pragma once

#include "read/file_facts.hpp"

namespace rca::read {

/// Reads a file of job logs in any of their forms, from the block `start` on. Unless `job` says whose log it is, the
/// file may hold several jobs: the first is the result, and the others are its `more_jobs`.
FileFacts read_job_logs(const std::string& name, input::TextReader& text, std::string_view start, const Job* job,
                        const ReadOptions& options);

}  // namespace rca::read
