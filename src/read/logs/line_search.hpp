#pragma once

#include "signatures/trigger_search.hpp"

#include <set>
#include <span>
#include <unordered_map>

namespace rca::read {

/// A line that is not blank, or its part up to a carriage return.
struct Segment {
  std::string_view text;
  std::int64_t number;
};

/// A line that holds a pattern's trigger, and so may match it.
struct Suspect {
  signatures::Trigger trigger;
  const Segment* segment;
};

/// By signature, and then in the order of the lines.
using Suspects = std::unordered_map<std::uint32_t, std::vector<Suspect>>;

/// Finds the suspects in one log. The segments of a call lie one after another in one text.
class LineSearch {
 public:
  /// The catalogue must outlive it.
  LineSearch(const signatures::Catalogue& catalogue, signatures::Places places);

  /// Speeds up the search of text like the sample. Those of the candidates that fill the sample, as a busy server's
  /// access lines do, become the floods.
  void fit(std::string_view sample, const std::set<std::uint32_t>& candidates);

  /// Of all signatures but the floods.
  Suspects find(std::span<const Segment> segments) const;

  const std::set<std::uint32_t>& floods() const { return m_floods; }
  /// There must be floods.
  Suspects find_floods(std::span<const Segment> segments) const;

 private:
  const signatures::Catalogue& m_catalogue;
  signatures::Places m_places;
  std::set<std::uint32_t> m_floods;
  std::optional<signatures::TriggerSearch> m_fitted;
  std::optional<signatures::TriggerSearch> m_for_floods;
};

}  // namespace rca::read
