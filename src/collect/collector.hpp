#pragma once

#include "collect/collect.hpp"
#include "collect/scrubber.hpp"
#include "support/progress.hpp"
#include "support/subprocess.hpp"

#include <set>

namespace rca::collect {

using Task = std::function<void()>;

/// Where objects are looked for, and the sub-folder that they are saved in.
struct Place {
  std::string ns;  ///< "" for the namespace that kubectl chooses
  bool everywhere = false;
  fs::path folder;

  /// The call, limited to this place.
  Strings scoped(Strings arguments) const;
  /// " in NS", for a sentence.
  std::string in_words() const { return ns.empty() ? "" : " in " + ns; }
};

/// The user's own kubectl or oc. Safe across threads.
class Kubectl {
 public:
  /// Throws Error if there is no such program.
  explicit Kubectl(const Request& request);

  ProcessResult run(const Strings& arguments, std::function<bool(std::string_view)> on_output = {}) const;

  /// Why a call failed, in one line that is not yet redacted.
  std::string problem_of(const ProcessResult& result) const;

 private:
  Strings m_command;
  std::chrono::milliseconds m_time_limit;
};

/// Whether this can be an object's name, and so is safe as a file's name and as an argument.
bool is_object_name(std::string_view name);

/// One run of `collect`: the calls, the files and the gaps. Safe across threads.
class Collector {
 public:
  Collector(const Request& request, const Redactor& redactor)
      : m_request(&request), m_kubectl(request), m_scrubber(redactor) {}

  const Request& request() const { return *m_request; }
  const Kubectl& kubectl() const { return m_kubectl; }
  Scrubber& scrubber() { return m_scrubber; }

  /// Side by side.
  void run_all(const std::vector<Task>& tasks);

  /// What `get ARGUMENTS -o json` printed. Null if it failed, which is recorded as a gap about `what`.
  Json get(const Strings& arguments, const std::string& what);

  /// The text must have been scrubbed. A file that was there before stays, which is recorded as a gap.
  void save_text(const fs::path& name, std::string_view text);
  /// Scrubs it first. Saves nothing for null.
  void save_json(const fs::path& name, Json value);

  void add_gap(std::string_view what, std::string_view why);
  /// Writes gaps.json, with one more gap unless `finished`, for a run that is interrupted before its next call.
  Summary save_gaps(bool finished);

 private:
  /// False if the folder has something of this name that this run did not write.
  bool claim(const fs::path& name);

  const Request* m_request;
  Kubectl m_kubectl;
  Scrubber m_scrubber;
  Progress m_progress{"Collecting"};
  std::mutex m_mutex;
  std::set<std::string> m_gaps;
  std::set<fs::path> m_files;
};

std::string object_name(const Json& object);
/// Leaves the items of a List that `keep` accepts.
void keep_items(Json& list, const std::function<bool(const Json&)>& keep);

}  // namespace rca::collect
