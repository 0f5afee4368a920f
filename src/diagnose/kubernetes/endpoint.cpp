#include "diagnose/kubernetes/endpoint.hpp"

#include "diagnose/kubernetes/resources.hpp"
#include "support/regex.hpp"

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

Leads endpoint_leads(const IndexedEvidence& run, const std::vector<StuckPod>& stuck_pods) {
  Leads leads;
  if (const EndpointReplies replies = endpoint_replies(run);
      !replies.empty_models.empty() && replies.completion.empty()) {
    leads.push_back(run.analysed("model-list-empty", Standing::symptom));
    leads.back().subject = {Subject::Kind::file, replies.empty_models.file};
    leads.back().cite(replies.empty_models);
  }
  for (const auto& [service, endpoints] : services_without_endpoints(run, "frontend")) {
    // A pod that is not Ready is why the Service is empty.
    leads.push_back(lead_about(run, *endpoints, "frontend-has-no-endpoints",
                               stuck_pods.empty() ? Standing::downstream : Standing::hint, {{"service", service}}));
  }
  return leads;
}

}  // namespace rca::diagnose
