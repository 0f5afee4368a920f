#pragma once

#include "model/changes.hpp"
#include "signatures/catalogue.hpp"

#include <set>
#include <span>
#include <unordered_set>

namespace rca::changes {

constexpr std::size_t k_most_new_lines = 10;

/// What a lane's recent passes printed, by the shapes of their lines.
class Baseline {
 public:
  explicit Baseline(std::span<const Evidence> passes);

  bool has_line(std::string_view text) const;
  /// Whether a pass has the log of the same workload, or the output of the same step. Without it every line is new.
  bool covers(const Log& log) const;
  bool covers(const Step& step) const;
  /// A log had more kinds of line than a digest keeps.
  bool is_cut() const { return m_is_cut; }

 private:
  void add(const Excerpt& excerpt);

  std::unordered_set<std::uint64_t> m_shapes;
  std::set<std::string> m_workloads;
  std::set<std::string> m_steps;
  bool m_is_cut = false;
};

struct NewLines {
  std::vector<Citation> lines;  ///< most telling first
  Strings gaps;
};

/// What the culprit pod printed, or where there is none the failed step and the pods, that the passes never did.
NewLines find_new_lines(const Evidence& failure, const Diagnosis& diagnosis, const Baseline& baseline,
                        const signatures::Catalogue& catalogue);

/// The cause with the lines that passes print too at the end of its evidence. One that is not known gets the new
/// lines as a lead. The line that a signature rests on stays first; category, fingerprint and prior stay as they are.
Finding with_ordered_evidence(Finding cause, const std::vector<Citation>& new_lines, const Baseline& baseline);

}  // namespace rca::changes
