#pragma once

#include "read/file_facts.hpp"
#include "read/kubectl/sink.hpp"

namespace rca::read {

/// Picks the report of `aiperf kube debug` out of any text, one line at a time: its pods with their problems, its
/// events and nodes, and the tails of logs.
class AiperfReport {
 public:
  static constexpr std::string_view k_title = " INFO     Diagnostic Report: ";

  /// The options and facts must outlive it. Logs and gaps are added to the facts.
  AiperfReport(const std::string& file, const ReadOptions& options, FileFacts& facts)
      : m_sink(file, options.redactor), m_options(options), m_facts(facts) {}

  /// Whether the line is the report's. Its findings on the benchmark are left to the caller, as any output is.
  bool feed(std::int64_t number, std::string_view line);
  /// Whatever was being read has ended.
  void end();
  ClusterFacts take_facts() { return m_sink.take(m_facts.gaps); }

 private:
  enum class Part { none, pods, problems, benchmark, events, nodes, logs };
  using Entries = std::vector<kubectl::SourceLine>;

  std::vector<Pod> read_pods();
  void read_events(const std::vector<Pod>& pods);
  void read_nodes(const std::vector<Pod>& pods);
  void read_logs();

  kubectl::Sink m_sink;
  const ReadOptions& m_options;
  FileFacts& m_facts;
  std::string m_namespace;
  Part m_part = Part::none;
  std::map<Part, Entries> m_entries;  ///< messages and rows, each joined with the lines that it was wrapped onto
  std::size_t m_bytes = 0;
  bool m_is_message = false;  ///< the last entry is a message, and no row or line of a log
};

}  // namespace rca::read
