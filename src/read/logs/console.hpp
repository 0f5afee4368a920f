#pragma once

#include "read/aiperf/debug_report.hpp"
#include "read/file_facts.hpp"
#include "read/kubectl/reader.hpp"
#include "read/logs/log_scanner.hpp"

namespace rca::read {

/// Sorts mixed output, as a step or a terminal shows it, into kubectl's facts, pods' logs and the rest.
/// A pod's log is known by kubectl's `[pod/NAME/CONTAINER]` prefix, by the marks of `cluster-info dump`, or by a
/// heading such as `--- logs: NAME ---`.
class Console {
 public:
  /// The facts and options must outlive it.
  Console(std::string file, const ReadOptions& options, FileFacts& facts);

  /// Returns false for a line that is none of these, and so the caller's.
  bool feed(std::int64_t number, std::string_view line);
  void end_section();
  void finish();

 private:
  struct Source {
    std::string pod;
    std::string container;
    bool previous = false;
    std::string ns;
    auto operator<=>(const Source&) const = default;
  };

  bool read_dump(std::int64_t number, std::string_view line);
  bool read_heading(std::string_view line);
  bool feed_log(const Source& source, std::int64_t number, std::string_view line);
  void finish_log(const Source& source);

  std::string m_file;
  const ReadOptions& m_options;
  FileFacts& m_facts;
  KubectlReader m_kubectl;
  AiperfReport m_aiperf;
  std::optional<Source> m_dumped;  ///< between the marks of a dump
  Source m_section;                ///< named by the last heading
  std::map<Source, LogScanner> m_logs;
};

/// Whether the start of a file holds anything that a Console picks out.
bool is_for_console(std::string_view start);

}  // namespace rca::read
