#pragma once

#include "evidence/console.hpp"

namespace rca::evidence {

/// Whether the text starts like the log of a GitHub Actions job, as downloaded or as `gh run view --log` prints it.
bool is_job_log(std::string_view start);

/// A job's steps as the API lists them, without their output.
std::vector<Step> listed_steps(const bundle::Job& job, const ReadOptions& options);

/// Splits a job log into steps. The log has no step names: with the API's steps their times give the boundaries, and
/// without them each "Run" header starts one.
class JobLogReader {
 public:
  /// The facts and options must outlive it. `job` may be null.
  JobLogReader(const std::string& file, const bundle::Job* job, const ReadOptions& options, FileFacts& facts);

  void feed(std::int64_t number, std::string_view line);
  void finish();

 private:
  enum class Part { output, header, script, settings, inputs };

  /// A step that ran. The times are in the log's own form, so that no line's has to be parsed.
  struct Span {
    std::size_t step;
    std::string start;
    std::string end;
    std::string overdue;
  };

  std::string_view strip_prefix(std::string_view line);
  bool read_echo(std::string_view text);
  void read_setting(std::string_view text);
  void read_output(std::int64_t number, std::string_view text);
  bool catch_up();
  void at_boundary(std::string_view name);
  void begin_step(std::size_t step);
  void end_step();

  std::string m_file;
  const ReadOptions& m_options;
  FileFacts& m_facts;
  Console m_console;

  std::vector<Span> m_spans;
  std::size_t m_span = 0;
  std::string m_time;
  std::string m_printed_step;  ///< gh's column

  Part m_part = Part::output;
  std::string m_header;
  std::size_t m_step = 0;
  std::optional<LogScanner> m_output;
  bool m_saw_error = false;
};

}  // namespace rca::evidence
