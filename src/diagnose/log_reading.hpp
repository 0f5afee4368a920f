#pragma once

#include "diagnose/lead.hpp"
#include "signatures/catalogue.hpp"

namespace rca::diagnose {

/// The winning signature of one line of an excerpt.
struct Mark {
  std::size_t index = 0;  ///< in Excerpt::lines
  signatures::Match match;
  bool is_fatal = true;  ///< by its signature, and by the level at which the line was logged

  const signatures::Signature& signature() const { return *match.signature; }
  Role role() const { return match.signature->role; }
};

/// An excerpt with its lines matched. It refers to the digest, the file's name and the catalogue.
class LogReading {
 public:
  LogReading(const Excerpt& excerpt, const std::string& file, signatures::Places places,
             const signatures::Catalogue& catalogue);

  const std::vector<Line>& lines() const { return m_excerpt->lines; }
  /// In order. Benign lines, and the tracebacks that they introduce, have none.
  const std::vector<Mark>& marks() const { return m_marks; }
  Citation cite(std::size_t index) const;

  const Mark* last_progress() const;
  /// The first line that the process may not have survived. If it is known to have `ended`, an error is looked for
  /// even behind the last progress line, which another rank or container may have printed.
  std::size_t fatal_start(bool ended) const;
  /// Whether a wrapper says, from that line on, that the process gave up.
  bool gave_up(std::size_t from) const;
  /// Whether ordinary lines follow this one, to the log's end.
  bool carried_on_after(std::size_t index) const;

  /// A lead for each signature that marks an error. Those outside [from, end) are dismissed with the note, and of the
  /// rest only the best is left standing. Its standing is the caller's to set.
  Leads leads(std::size_t from, std::string_view note) const;
  /// A lead for each signature that matched often enough to show a living process broken.
  Leads degradations() const;

  struct Stall {
    std::size_t index = 0;  ///< of the last line with the counter
    std::string counter;
    std::size_t lines = 0;
  };
  /// A counter such as 296/300 that stands still on the log's last lines.
  std::optional<Stall> stalled_counter() const;

  /// The last few lines that look like errors, or else the last ones.
  std::vector<Citation> telling_lines() const;

 private:
  Lead lead_at(const Mark& mark) const;
  void cite_support(const Mark& best, std::size_t from, Lead& lead) const;
  const Mark* best_mark(std::size_t from) const;
  bool is_chained(const Mark& inner, const Mark& outer) const;
  std::size_t after_ordinary_stretch(std::size_t from, std::size_t to) const;

  const Excerpt* m_excerpt;
  const std::string* m_file;
  std::vector<Mark> m_marks;
};

/// The lead that LogReading::leads left standing, or null.
Lead* standing_lead(Leads& leads);

}  // namespace rca::diagnose
