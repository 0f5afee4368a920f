#pragma once

#include "read/readers.hpp"

namespace rca::read {

/// A file of job logs in any of their forms.
bool is_job_log_file(const OpenFile& file);
/// Unless its job is known, the file may hold several: the first is the result, and the others are its `more_jobs`.
FileFacts read_job_logs(const OpenFile& file);

}  // namespace rca::read
