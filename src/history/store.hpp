#pragma once

#include "model/outcome.hpp"
#include "signatures/catalogue.hpp"
#include "support/regex.hpp"

#include <functional>
#include <memory>

namespace rca::history {

class Database;

/// One leg of one attempt.
struct Entry {
  Outcome outcome;
  std::optional<Evidence> evidence;  ///< none for a run that is known from the run list alone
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
  read,          ///< the file must exist, and keeps the format that it has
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
  /// Removes that leg of that attempt, with its evidence.
  void remove(const Outcome& leg);
  /// Moves all that is stored of a repository to its new name.
  void rename_repository(const std::string& old_name, const std::string& new_name);
  /// Replaces an outcome by a new reading of the same evidence.
  void revise(const Outcome& outcome);

  /// Stands for the program and the signatures by which all stored failures were diagnosed; "" if that is not known.
  std::string diagnosis_stamp() const;
  void set_diagnosis_stamp(const std::string& stamp);
  /// If the file is only to be read, goes on with a private copy of it, which may be written to.
  void protect_file();

  /// By repository, creation, run, attempt and lane, with fingerprints under their present names.
  std::vector<Outcome> outcomes(const Selection& selection) const;
  /// With line shapes where logs were read. Throws Error if it is damaged.
  std::optional<Evidence> evidence(const Outcome& outcome) const;
  Strings repositories() const;

  /// Appends it, unless the same was last said of that attempt. Returns whether it did.
  bool log_advice(const Advice& advice);
  /// Appends it, unless this very record is there.
  bool merge_advice(const Advice& advice);
  /// In the order in which it was given.
  std::vector<Advice> advice(const Selection& selection) const;

  /// Notes that all of the repository's runs that had ended by then have been reported.
  void mark_swept(const std::string& repository, Time at);
  /// The last such time up to `latest`.
  std::optional<Time> last_sweep(const std::string& repository, Time latest) const;

  /// A page of a list, with the tag by which GitHub can say that it has not changed. Not exported.
  void keep_page(const std::string& address, const std::string& page);
  std::optional<std::string> page(const std::string& address) const;

  /// What GitHub said of something that never changes, such as a commit. Only saves requests, so it is not exported.
  void keep_answer(const std::string& repository, const std::string& question, const std::string& answer);
  std::optional<std::string> answer(const std::string& repository, const std::string& question) const;

  /// Removes the runs created before that time, and shrinks the file.
  void prune(Time before);

 private:
  void redact_all();

  std::unique_ptr<Database> m_database;
  const signatures::Catalogue& m_catalogue;
  bool m_is_lasting;
  bool m_is_only_read;
  bool m_needs_redaction = false;  ///< an earlier release wrote it, so what is read from it is cleaned first
};

/// The attempts whose stored lines match, in the order given.
std::vector<Sighting> search(const Store& store, const std::vector<Outcome>& outcomes, const Regex& pattern);

}  // namespace rca::history
