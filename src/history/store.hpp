#pragma once

#include "diagnosis/outcome.hpp"

#include <functional>
#include <memory>

namespace rca::history {

using diagnosis::Advice;
using diagnosis::Outcome;

class Database;

/// One leg of one attempt.
struct Entry {
  Outcome outcome;
  std::optional<evidence::Evidence> evidence;  ///< none for a run that is known from the run list alone
};

/// Which runs. What is left empty or 0 selects all.
struct Selection {
  std::string repository;
  std::string workflow;
  std::int64_t run_id = 0;
  Time from = Time::min();  ///< by the run's creation
  Time to = Time::max();    ///< not included
};

enum class Access {
  read,          ///< the file must exist
  write,         ///< it is made if it is missing
  private_copy,  ///< writes go to a copy, which is dropped; the file may be missing
};

/// The history, in one SQLite file. Each call is a transaction. Not for several threads at once, but other processes
/// may use the file. Failures are Errors that name the file, and leave what it held.
class Store {
 public:
  /// An empty path gives an empty store that goes with this object. The catalogue must outlive it.
  Store(const fs::path& path, Access access, const signatures::Catalogue& catalogue);
  ~Store();

  /// Whether it is written to, and what is written outlasts this object.
  bool is_lasting() const { return m_is_lasting; }
  /// All the calls in `work` take effect, or none.
  void transaction(const std::function<void()>& work);

  /// Keeps the entry unless the stored one was made from as much evidence or more. Returns whether it did.
  bool put(const Entry& entry);
  /// Replaces an outcome by a new reading of the same evidence.
  void revise(const Outcome& outcome);

  /// By repository, creation, run, attempt and lane, with fingerprints under their present names.
  std::vector<Outcome> outcomes(const Selection& selection) const;
  /// With line shapes where logs were read. Throws Error if it is damaged.
  std::optional<evidence::Evidence> evidence(const Outcome& outcome) const;
  Strings repositories() const;

  /// Appends it, unless the same was last said of that attempt. Returns whether it did.
  bool log_advice(const Advice& advice);
  /// Appends it, unless this very record is there.
  bool merge_advice(const Advice& advice);
  /// In the order in which it was given.
  std::vector<Advice> advice(const Selection& selection) const;

  /// Notes that all runs of this scope, created in this time, are stored.
  void mark_listed(const std::string& repository, const std::string& scope, Time from, Time to);
  /// The end of the marked time that starts at `from`; `from` itself if there is none.
  Time listed_until(const std::string& repository, const std::string& scope, Time from) const;

  /// What GitHub said of something that never changes, such as a commit. Only saves requests, so it is not exported.
  void keep_answer(const std::string& repository, const std::string& question, const std::string& answer);
  std::optional<std::string> answer(const std::string& repository, const std::string& question) const;

  /// Removes the runs created before that time, and shrinks the file.
  void prune(Time before);

 private:
  std::unique_ptr<Database> m_database;
  const signatures::Catalogue& m_catalogue;
  bool m_is_lasting;
};

}  // namespace rca::history
