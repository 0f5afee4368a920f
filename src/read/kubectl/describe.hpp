#pragma once

#include "read/kubectl/sink.hpp"

#include <span>

namespace rca::read::kubectl {

/// A line of `describe` that is not blank.
struct DescribeLine {
  std::int64_t number = 0;
  std::size_t indent = 0;
  std::string text;   ///< trimmed
  std::string label;  ///< what stands before the colon; "" if there is none
  std::string value;  ///< what follows it, with the further lines of a message
  bool folded = false;

  Citation cite(Sink& sink) const { return sink.cite(number, folded ? value : text); }
};

/// A line, and those indented under it.
struct Section {
  const DescribeLine* head;
  std::span<const DescribeLine> body;

  const std::string& label() const { return head->label; }
  const std::string& value() const { return head->value; }
  /// The head's value and the lines below it, as for labels and taints.
  std::vector<std::string_view> values() const;
};

/// Splits at each line that is indented no further than the one that began the section before.
std::vector<Section> sections_of(std::span<const DescribeLine> lines);

/// From lines such as "app=web".
StringMap assignments_in(const Section& section, Sink& sink);
/// From lines such as "cpu: 2".
StringMap quantities_in(const Section& section, Sink& sink);
/// From the table under `Conditions:`, whose header may be cut off.
std::vector<Condition> conditions_in(std::span<const DescribeLine> lines, Sink& sink);

/// The lines may start anywhere in the text.
Pod pod_from_describe(std::span<const DescribeLine> lines, Sink& sink);
Node node_from_describe(std::span<const DescribeLine> lines, Sink& sink);
Resource resource_from_describe(std::span<const DescribeLine> lines, const std::string& kind, Sink& sink);

}  // namespace rca::read::kubectl
