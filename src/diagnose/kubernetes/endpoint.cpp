#include "diagnose/kubernetes/endpoint.hpp"

#include "diagnose/kubernetes/resources.hpp"
#include "diagnose/names.hpp"
#include "support/regex.hpp"

#include <algorithm>

namespace rca::diagnose {
namespace {

void read_replies(const std::string& file, const Excerpt& excerpt, EndpointReplies& replies) {
  static const Regex k_object(R"re("object": ?"(list|model|chat\.completion|text_completion))re");
  static const Regex k_no_data(R"re("data": ?(?:\[\]|null))re");
  const std::vector<Line>& lines = excerpt.lines;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    // Lists of files and batches are paged, and the list of models is not.
    if (!contains(lines[i].text, "\"object\"") || contains(lines[i].text, "\"has_more\"")) {
      continue;
    }
    const auto cite = [&](std::size_t index) { return Citation{file, lines[index].number, lines[index].text}; };
    for (const Groups& object : k_object.search_all(lines[i].text)) {
      if (object[1] == "model") {
        replies.models = cite(i);
        replies.empty_models = {};
      } else if (object[1] != "list") {
        replies.completion = cite(i);
      }
      // jq puts the two members on lines of their own.
      for (const std::size_t near : {i - 1, i + 1, i}) {
        const bool is_same_reply = near == i || !contains(lines[i].text, "}");
        if (object[1] == "list" && is_same_reply && near < lines.size() && k_no_data.found_in(lines[near].text)) {
          replies.models = {};
          replies.empty_models = cite(near);
        }
      }
    }
  }
}

/// The hosts in the lines that show a request to have failed.
Names hosts_called(const JobFailure& job, const Observations& known) {
  static const Regex k_host(R"((?://|\b(?:tcp|to|host|lookup|svc/|service/) ?['"]?|host=')([a-z][a-z\d-]+)[.:/'" ])");
  std::string lines = job.last_words;
  for (const Observation& seen : known) {
    if (seen.is_failure() && !seen.evidence.empty() &&
        (seen.layer() == Layer::routing || seen.category() == "crash.dependency")) {
      lines += seen.evidence.front().text + "\n";
    }
  }
  Names hosts;
  for (const Groups& host : k_host.search_all(lines)) {
    hosts.add(host[1]);
  }
  return hosts;
}

/// Empty where the Service's selector or the pods' labels are not known.
std::optional<bool> selects_a_pod(const IndexedEvidence& run, const Resource& service) {
  constexpr std::string_view k_selector = "spec.selector.";
  StringMap selector;
  for (const auto& [path, field] : service.fields) {
    if (path.starts_with(k_selector)) {
      selector.emplace(path.substr(k_selector.size()), field.value);
    }
  }
  const auto& pods = run.evidence.cluster.pods;
  if (selector.empty() || pods.empty() || std::ranges::any_of(pods, [](const Pod& it) { return it.labels.empty(); })) {
    return std::nullopt;
  }
  return std::ranges::any_of(pods, [&](const Pod& pod) {
    return is_same_namespace(pod.ns, service.ns) && std::ranges::includes(pod.labels, selector);
  });
}

Observations called_in_vain(const IndexedEvidence& run, const JobFailure& job, const Observations& known) {
  const Names hosts = hosts_called(job, known);
  Observations found;
  for (const Resource* service : resources_of(run, "Service")) {
    if (hosts.holds(service->name) && selects_a_pod(run, *service) == false) {
      found.push_back(observed_in(run, *service, "service-selects-no-pod", Ending::blocked, {},
                                  *fields_like(*service, "spec.selector.").front()));
    }
  }
  for (const auto& [service, endpoints] : services_without_endpoints(run, "")) {
    if (hosts.holds(service)) {
      found.push_back(observed_in(run, *endpoints, "service-has-no-endpoints", Ending::failed, {{"service", service}}));
    }
  }
  return found;
}

}  // namespace

EndpointReplies endpoint_replies(const IndexedEvidence& run) {
  EndpointReplies replies;
  for (const Step& step : run.evidence.steps) {
    const Citation empty_before = replies.empty_models;
    read_replies(step.file, step.output, replies);
    // A step that passed was content with an empty list.
    if (&step != run.failed_step && !replies.empty_models.empty()) {
      replies.empty_models = empty_before;
    }
  }
  for (const Log& log : run.evidence.logs) {
    if (log.pod.empty()) {
      read_replies(log.file, log.excerpt, replies);
    }
  }
  return replies;
}

Observations observe_endpoints(const IndexedEvidence& run, const std::vector<StuckPod>& stuck_pods,
                               const JobFailure& job, const Observations& known) {
  Observations found = called_in_vain(run, job, known);
  if (const EndpointReplies replies = endpoint_replies(run);
      !replies.empty_models.empty() && replies.completion.empty()) {
    found.push_back(run.analysed("model-list-empty", Ending::failed));
    found.back().subject = {Subject::Kind::file, replies.empty_models.file};
    found.back().cite(replies.empty_models);
  }
  for (const auto& [service, endpoints] : services_without_endpoints(run, "frontend")) {
    // A pod that is not Ready is why the Service is empty.
    found.push_back(observed_in(run, *endpoints, "frontend-has-no-endpoints",
                                stuck_pods.empty() ? Ending::failed : Ending::none, {{"service", service}}));
  }
  return found;
}

}  // namespace rca::diagnose
