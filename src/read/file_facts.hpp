#pragma once

#include "input/text_reader.hpp"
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
  ClusterFacts cluster;
  ImageMetadata images;
  Strings gaps;
  std::vector<FileFacts> more_jobs;  ///< of a file that holds the logs of several
};

/// Calls `visit(number, line)` for the rest of the reader's text, from `block` on.
template <typename Visit>
void read_lines(input::TextReader& reader, std::string_view block, Visit visit) {
  for (std::int64_t number = 1; !block.empty(); block = reader.next_block()) {
    number = input::for_each_line(block, number, visit);
  }
}

/// The rest of the reader's text, from `block` on. Throws Error past the limit on documents.
std::string read_document(input::TextReader& reader, std::string_view block, const Limits& limits);

/// Chooses the reader by content. `job` is the job whose log or annotations these are, if that is known.
FileFacts read_file_facts(const std::string& name, input::ByteSource& source, const Job* job, const Limits& limits,
                          const ReadOptions& options);

}  // namespace rca::read
