#pragma once

#include "support/text.hpp"

namespace rca {

enum class GapKind {
  unreadable,  ///< damaged, cut at a limit, or not understood
  absent,      ///< nobody saved it, or it was not downloaded
  expired,     ///< GitHub had it once
  unfetched,   ///< the network, the budget or the token kept it back, so it is worth another try
  aside,       ///< something else in the run that was not looked into
};

/// Something that the evidence lacks.
struct Gap {
  GapKind kind = GapKind::unreadable;
  std::string text;

  bool operator==(const Gap&) const = default;
};

using Gaps = std::vector<Gap>;

/// Run folders and the history keep a gap as its sentence alone.
inline Gap stored_gap(std::string sentence) {
  return {contains(sentence, "expired") ? GapKind::expired : GapKind::absent, std::move(sentence)};
}

inline Strings sentences_of(const Gaps& gaps) {
  Strings sentences;
  for (const Gap& gap : gaps) {
    add_once(sentences, gap.text);
  }
  return sentences;
}

}  // namespace rca
