#include "collect/capped_log.hpp"
#include "collect/steps.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace rca::collect {
namespace {

constexpr std::size_t k_max_pods = 500;
constexpr std::size_t k_pods_per_describe = 10;
constexpr const char* k_tail_option = "--tail=500";

Place place_of(const PodToSave& pod) {
  return {.ns = json_string(*pod.object, "metadata.namespace"), .folder = pod.folder};
}

std::vector<const Json*> container_statuses(const Json& pod) {
  std::vector<const Json*> statuses;
  for (const char* path : {"status.initContainerStatuses", "status.containerStatuses"}) {
    for (const Json& status : json_array(pod, path)) {
      statuses.push_back(&status);
    }
  }
  return statuses;
}

bool is_troubled(const PodToSave& pod) {
  const Json& statuses = json_array(*pod.object, "status.containerStatuses");
  const bool well = !statuses.empty() && std::ranges::all_of(statuses, [](const Json& status) {
    return json_bool(status, "ready") && json_integer(status, "restartCount") == 0;
  });
  return !well && json_string(*pod.object, "status.phase") != "Succeeded";
}

// Asking for the log of a container that never ran only gives an error.
bool has_log(const Json& status, bool previous) {
  const auto has = [&](const char* path) { return !json_at(status, path).is_null(); };
  return has("lastState.terminated") || (!previous && (has("state.running") || has("state.terminated")));
}

std::string fetch_log(Strings call, bool tail_only, const std::string& what, Collector& collector) {
  if (tail_only) {
    call.emplace_back(k_tail_option);
  }
  CappedLog log(static_cast<std::size_t>(collector.request().log_bytes));
  const ProcessResult result = collector.kubectl().run(call, [&](std::string_view bytes) {
    log.append(bytes);
    return true;
  });
  std::string text = log.text();
  if (result.ok()) {
    if (log.is_cut()) {
      collector.add_gap("the middle of " + what, "it is longer than --max-log-size");
    }
    return text;
  }
  text.erase(text.find_last_of('\n') + 1);
  collector.add_gap(text.empty() ? what : "a part of " + what, collector.kubectl().problem_of(result));
  // A log too long for the time limit has lost its end, which matters most.
  if (result.timed_out && !text.empty() && !tail_only) {
    text += "[nightly-rca ran out of time here; the last lines follow]\n" + fetch_log(call, true, what, collector);
  }
  return text;
}

void save_logs(const PodToSave& pod, bool previous, Collector& collector) {
  const std::string name = object_name(*pod.object);
  const Place place = place_of(pod);
  std::string text;
  for (const Json* status : container_statuses(*pod.object)) {
    if (!has_log(*status, previous)) {
      continue;
    }
    const std::string container = json_string(*status, "name");
    Strings call = place.scoped({"logs", name, "--container=" + container});
    if (previous) {
      call.emplace_back("--previous");
    }
    const std::string what =
        fmt::format("the {}log of {}/{}{}", previous ? "previous " : "", name, container, place.in_words());
    text += collector.scrubber().scrub_log(fetch_log(call, pod.tail_only, what, collector),
                                           fmt::format("[pod/{}/{}] ", name, container));
  }
  if (!text.empty()) {
    collector.save_text(pod.folder / (name + (previous ? "-previous.log" : ".log")), text);
  }
}

// One call describes several pods, since starting kubectl costs more than a request.
void save_descriptions(const Strings& names, const Place& place, Collector& collector) {
  Strings call{"describe", "pods"};
  call.insert(call.end(), names.begin(), names.end());
  // Since 1.36, kubectl leaves out the events of several objects unless it is asked.
  call.emplace_back("--show-events=true");
  const ProcessResult result = collector.kubectl().run(place.scoped(call));
  std::map<std::string, std::string> texts;
  std::string* current = nullptr;
  for (const std::string_view line : split(result.output, '\n')) {
    if (line.starts_with("Name:") && std::ranges::find(names, trim(after(line, ":"))) != names.end()) {
      current = &texts[std::string(trim(after(line, ":")))];
    }
    if (current != nullptr) {
      current->append(line) += '\n';
    }
  }
  Strings missing;
  for (const std::string& name : names) {
    if (texts.contains(name)) {
      collector.save_text(place.folder / (name + "-describe.log"),
                          collector.scrubber().scrub_describe(trim(texts[name])));
    } else {
      missing.push_back(name);
    }
  }
  if (!missing.empty()) {
    collector.add_gap(fmt::format("the description of {}{}",
                                  missing.size() == 1 ? missing[0]
                                                      : fmt::format("{} and {}", missing[0],
                                                                    plural(std::ssize(missing) - 1, "other pod")),
                                  place.in_words()),
                      collector.kubectl().problem_of(result));
  }
}

}  // namespace

std::vector<Task> pod_tasks(std::vector<PodToSave> pods, Collector& collector) {
  std::erase_if(pods, [](const PodToSave& pod) { return !is_object_name(object_name(*pod.object)); });
  std::ranges::stable_partition(pods, is_troubled);
  if (pods.size() > k_max_pods) {
    collector.add_gap(
        fmt::format("logs and descriptions of {}", plural(std::ssize(pods) - std::int64_t{k_max_pods}, "pod")),
        fmt::format("the limit is {} pods, troubled ones first; narrow it with --selector", k_max_pods));
    pods.resize(k_max_pods);
  }
  std::vector<Task> tasks;
  std::map<std::pair<std::string, fs::path>, std::vector<Strings>> batches;
  for (const PodToSave& pod : pods) {
    for (const bool previous : {false, true}) {
      if (std::ranges::any_of(container_statuses(*pod.object),
                              [&](const Json* status) { return has_log(*status, previous); })) {
        tasks.emplace_back([pod, previous, &collector] { save_logs(pod, previous, collector); });
      }
    }
    std::vector<Strings>& names = batches[{place_of(pod).ns, pod.folder}];
    if (names.empty() || names.back().size() == k_pods_per_describe) {
      names.emplace_back();
    }
    names.back().push_back(object_name(*pod.object));
  }
  for (const auto& [where, all_names] : batches) {
    for (const Strings& names : all_names) {
      tasks.emplace_back([names, place = Place{.ns = where.first, .folder = where.second}, &collector] {
        save_descriptions(names, place, collector);
      });
    }
  }
  return tasks;
}

}  // namespace rca::collect
