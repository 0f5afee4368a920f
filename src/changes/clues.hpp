#pragma once

#include "model/changes.hpp"

namespace rca::changes {

/// A flag, image, model, key or file that a failure names, to be looked for in diffs.
class Clue {
 public:
  /// How directly the failure names it.
  enum class Strength {
    in_use,  ///< the image of the failing container
    quoted,  ///< it stands in one of the strongest lines
    blamed,  ///< the error is about it
  };

  Clue(std::string_view text, Strength strength);

  const std::string& text() const { return m_text; }
  Strength strength() const { return m_strength; }
  /// Whether the line holds it as a whole name. Case, `_` for `-`, and a long flag's dashes make no difference.
  bool is_in(std::string_view line) const;

 private:
  std::string m_text;
  std::string m_folded;
  Strength m_strength;
};

/// Strongest first. `changes` gives the images and the new lines.
std::vector<Clue> clues_of(const Finding& cause, const Changes& changes);

}  // namespace rca::changes
