#include "github/client.hpp"
#include "github/replies.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rca::github {

std::optional<Run> Client::unfinished_run_beside(const Run& run) {
  constexpr int k_most_pages = 3;
  constexpr std::chrono::days k_longest_run{35};  // GitHub's limit, with any waiting
  const std::string workflow =
      run.workflow_id != 0 ? std::to_string(run.workflow_id) : std::string(last_part(run.path, '/'));
  // Any filter, that on the status too, would be answered from an index that can be weeks behind.
  const Call call{.path = repo_path(run.repository, fmt::format("/actions/workflows/{}/runs", url_encode(workflow))),
                  .subject = fmt::format("the runs of workflow {} of {}", workflow, run.repository),
                  .permission = "actions: read"};
  std::optional<Run> unfinished;
  int pages = 0;
  read_pages(m_transport, call, [&](const Json& page) {
    std::optional<Time> oldest;
    for (const Json& item : json_array(page, "workflow_runs")) {
      Run other = parse_run(item);
      if (other.id != run.id && other.status != "completed" && other.conclusion.empty()) {
        unfinished = std::move(other);
        return false;
      }
      oldest = other.created;
    }
    return ++pages < k_most_pages && oldest > now() - k_longest_run;
  });
  return unfinished;
}

}  // namespace rca::github
