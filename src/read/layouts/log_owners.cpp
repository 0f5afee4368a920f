#include "read/layouts/log_owners.hpp"

#include "model/pod_name.hpp"

#include <algorithm>

namespace rca::read {
namespace {

using PodsByName = std::map<std::string_view, const Pod*>;

std::string container_named_in(std::string_view text, const Pod& pod) {
  const auto found = std::ranges::find(pod.containers, text, &Container::name);
  return found == pod.containers.end() ? "" : found->name;
}

/// POD, or POD and CONTAINER joined by one character.
bool take_owner(std::string_view stem, const PodsByName& pods, Log& log) {
  for (std::size_t end = stem.size(); end != std::string_view::npos && end > 0;
       end = stem.find_last_of("-_./", end - 1)) {
    if (const auto pod = pods.find(stem.substr(0, end)); pod != pods.end()) {
      const std::string_view rest = stem.substr(std::min(end + 1, stem.size()));
      std::string container = container_named_in(rest, *pod->second);
      if (rest.empty() || !container.empty() || stem[end] != '-') {
        log.pod = pod->first;
        log.container = std::move(container);
        return true;
      }
    }
  }
  return false;
}

}  // namespace

void name_log_owners(Evidence& evidence, const Conventions& conventions) {
  static const Regex k_file(
      R"((?:^|/)(?:([^/]+)/)?([^/]+?)([-_.]prev(?:ious)?)?(?:[-_.]logs?)?(?:\.(?:log|txt|out))?(?:\.gz)?$)");
  static const Regex k_generated_name("[a-z0-9.-]+" + std::string(k_pod_suffix_pattern));
  PodsByName pods;
  for (const Pod& pod : evidence.cluster.pods) {
    pods.emplace(pod.name, &pod);
  }
  for (Log& log : evidence.logs) {
    const auto parts = k_file.search(log.file);
    log.previous = log.previous || (parts && !(*parts)[3].empty());
    if (!parts || !log.pod.empty()) {
      continue;
    }
    const std::string stem((*parts)[2]);
    Strings spellings{stem, std::string((*parts)[1]) + "/" + stem};
    for (const std::string& prefix : conventions.pod_file_prefixes) {
      spellings.push_back(stem.starts_with(prefix) ? stem.substr(prefix.size()) : "");
    }
    if (std::ranges::none_of(spellings, [&](const std::string& name) { return take_owner(name, pods, log); }) &&
        k_generated_name.matches_all_of(stem)) {
      log.pod = stem;
    }
  }
}

}  // namespace rca::read
