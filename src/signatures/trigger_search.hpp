#pragma once

#include "signatures/catalogue.hpp"
#include "signatures/prefilter.hpp"

#include <functional>

namespace rca::signatures {

/// Finds the triggers of some signatures. Safe across threads.
class TriggerSearch {
 public:
  /// Takes an index in the signatures.
  using Choice = std::function<bool(std::uint32_t)>;

  /// The signatures must outlive it. Making it takes as long as searching a few megabytes, and text that resembles the
  /// sample is then searched about twice as fast.
  TriggerSearch(const std::vector<Signature>& signatures, const Choice& is_chosen, std::string_view sample = {});

  /// By rising offset.
  std::vector<Trigger> find(std::string_view text, Places places) const;

 private:
  std::vector<Trigger> m_owners;  ///< of each of the prefilter's literals, and filled while that is made
  Prefilter m_prefilter;
};

}  // namespace rca::signatures
