#pragma once

#include "changes/changes.hpp"

#include <set>
#include <span>
#include <unordered_set>

namespace rca::changes {

constexpr std::size_t k_most_new_lines = 10;

/// What a lane's recent passes printed, by the shapes of their lines.
class Baseline {
 public:
  explicit Baseline(std::span<const evidence::Evidence> passes);

  bool has_line(std::string_view text) const;
  /// Whether a pass has the log of the same workload, or the output of the same step. Without it every line is new.
  bool covers(const evidence::Log& log) const;
  bool covers(const evidence::Step& step) const;
  /// A log had more kinds of line than a digest keeps.
  bool is_cut() const { return m_is_cut; }

 private:
  void add(const evidence::Digest& digest);

  std::unordered_set<std::uint64_t> m_shapes;
  std::set<std::string> m_workloads;
  std::set<std::string> m_steps;
  bool m_is_cut = false;
};

struct NewLines {
  std::vector<evidence::Citation> lines;  ///< most telling first
  Strings gaps;
};

/// What the culprit pod printed, or where there is none the failed step and the pods, that the passes never did.
NewLines find_new_lines(const evidence::Evidence& failure, const diagnosis::Diagnosis& diagnosis,
                        const Baseline& baseline, const signatures::Catalogue& catalogue);

/// Moves the lines that passes print too to the end of the evidence, and gives a failure without a known cause its new
/// lines as a lead. The line that a signature rests on stays first; category, fingerprint and prior stay as they are.
void order_evidence(diagnosis::Finding& cause, const std::vector<evidence::Citation>& new_lines,
                    const Baseline& baseline);

}  // namespace rca::changes
