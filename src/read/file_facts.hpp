#pragma once

#include "read/read.hpp"

namespace rca::read {

/// What one file holds.
struct FileFacts {
  bool is_readable = false;
  std::string job;               ///< as a job log names it
  bool reaches_job_end = false;  ///< a job log goes on to the job's clean-up
  std::vector<Step> steps;
  StringMap settings;
  StringMap inputs;
  Strings uploads;  ///< artifacts that a job log says were uploaded
  std::vector<Citation> annotations;
  std::vector<Log> logs;
  std::vector<Log> node_logs;
  std::vector<TestRun> tests;
  ClusterFacts cluster;
  ImageMetadata images;
  StringMap source_commits;
  Strings gaps;
  std::vector<FileFacts> more_jobs;  ///< of a file that holds the logs of several
};

}  // namespace rca::read
