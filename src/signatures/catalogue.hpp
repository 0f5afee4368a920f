#pragma once

#include "signatures/signature.hpp"
#include "support/files.hpp"

#include <memory>
#include <span>

namespace rca {
struct Label;
}  // namespace rca

namespace rca::signatures {

struct Match {
  const Signature* signature = nullptr;
  Captures captures;
  std::size_t start = 0;
  std::size_t length = 0;
};

/// A place in a text where a pattern's trigger stands.
struct Trigger {
  std::uint32_t offset;
  std::uint32_t signature;  ///< index in Catalogue::signatures()
  std::uint32_t pattern;
};

/// The signatures and categories in force. Patterns are compiled when first needed. Safe across threads.
/// Pointers to its signatures and categories are valid as long as it is.
class Catalogue {
 public:
  /// A later signature replaces an earlier one with its id.
  Catalogue(std::vector<Category> categories, std::vector<Signature> signatures, std::vector<Fragment> fragments = {});
  ~Catalogue();
  Catalogue(Catalogue&&) noexcept;

  /// Top down.
  const std::vector<Category>& categories() const;
  /// Sorted by id.
  const std::vector<Signature>& signatures() const;
  /// For parsing further files. The signatures' patterns have theirs spelt out.
  const std::vector<Fragment>& fragments() const;
  const Signature* find(std::string_view id) const;
  /// The category "unknown" for an id that is not there.
  const Category& category(std::string_view id) const;

  /// A stored fingerprint under its cause's present name.
  std::string current_fingerprint(std::string_view fingerprint) const;

  /// Before it is shared between threads. Throws UsageError if a label names a category that is not there.
  void set_labels(std::vector<Label> labels);
  /// Null if none applies.
  const Label* label(std::string_view fingerprint) const;

  /// The prefilter: the triggers in the text, by rising offset.
  std::vector<Trigger> find_triggers(std::string_view text, Places places) const;
  /// Whether the trigger's pattern matches the line, and neither `unless` nor `level` rules that out.
  bool confirms(const Trigger& trigger, std::string_view line) const;

  /// Every signature that matches the line in full: pattern, `unless`, `level`, `kind`, `nearby` and `if`.
  std::vector<Match> match(std::string_view line, Places places, std::span<const std::string_view> neighbours = {},
                           std::string_view kind = {}) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> m_parts;
};

}  // namespace rca::signatures
