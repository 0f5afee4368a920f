#include "diagnosis/case.hpp"

#include "signatures/ranking.hpp"
#include "support/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace rca::diagnosis {

Case::Case(const evidence::Evidence& read, const signatures::Catalogue& rules) : evidence(read), catalogue(rules) {
  for (const std::string_view conclusion : {"failure", "timed_out", "cancelled"}) {
    const auto step = std::ranges::find(read.steps, conclusion, &evidence::Step::conclusion);
    failed_step = failed_step == nullptr && step != read.steps.end() ? &*step : failed_step;
  }
  for (const evidence::Pod& listed : read.cluster.pods) {
    m_pods.push_back(&listed);
    m_pod_by_name.emplace(listed.name, &listed);
  }
  std::set<std::string_view> unlisted;
  for (const evidence::Event& event : read.cluster.events) {
    m_events.emplace(event.name, &event);
    if (event.kind == "Pod" && !m_pod_by_name.contains(event.name) && unlisted.insert(event.name).second) {
      m_unlisted_pods.push_back({.name = event.name, .ns = event.ns});
    }
  }
  for (const evidence::Pod& named : m_unlisted_pods) {
    m_pods.push_back(&named);
    m_pod_by_name.emplace(named.name, &named);
  }
  for (const evidence::Log& log : read.logs) {
    m_logs.emplace(log.pod, &log);
  }
}

const evidence::Pod* Case::pod(std::string_view name) const {
  const auto found = m_pod_by_name.find(name);
  return found == m_pod_by_name.end() ? nullptr : found->second;
}

bool Case::is_listed(const evidence::Pod& pod) const {
  return m_unlisted_pods.empty() || std::less<>()(&pod, m_unlisted_pods.data()) ||
         std::less<>()(&m_unlisted_pods.back(), &pod);
}

const evidence::Node* Case::node(std::string_view name) const {
  const auto& nodes = evidence.cluster.nodes;
  const auto found = std::ranges::find(nodes, name, &evidence::Node::name);
  return found == nodes.end() ? nullptr : &*found;
}

std::vector<const evidence::Event*> Case::events_of(std::string_view kind, std::string_view name,
                                                    std::string_view ns) const {
  std::vector<const evidence::Event*> events;
  for (auto [it, end] = m_events.equal_range(name); it != end; ++it) {
    const evidence::Event& event = *it->second;
    if (to_lower(event.kind) == to_lower(kind) && (ns.empty() || event.ns.empty() || event.ns == ns)) {
      events.push_back(&event);
    }
  }
  std::ranges::stable_sort(events, std::greater<>(),
                           [](const evidence::Event* event) { return event->age.value_or(Seconds::max()); });
  return events;
}

std::vector<const evidence::Log*> Case::logs_of(std::string_view pod) const {
  std::vector<const evidence::Log*> logs;
  for (auto [it, end] = m_logs.equal_range(pod); it != end && !pod.empty(); ++it) {
    logs.push_back(it->second);
  }
  return logs;
}

Lead Case::analysed(std::string_view id, Standing standing, signatures::Captures captures) const {
  const signatures::Signature* signature = catalogue.find(id);
  if (signature == nullptr) {
    throw Error(fmt::format("the built-in signature '{}' is missing", id));
  }
  return {.signature = signature, .captures = std::move(captures), .standing = standing};
}

std::optional<Lead> Case::matched(signatures::Place place, std::string_view kind, std::string_view reason,
                                  std::string_view message, const Citation& at) const {
  const std::string text = fmt::format("{}{}{}", reason, reason.empty() || message.empty() ? "" : ": ", message);
  std::vector<signatures::Match> matches = catalogue.match(text, only(place), {}, kind);
  signatures::sort_matches(matches);
  if (matches.empty() || matches.front().signature->role < signatures::Role::victim ||
      matches.front().signature->category.empty()) {
    return std::nullopt;
  }
  Lead lead{.signature = matches.front().signature, .captures = std::move(matches.front().captures)};
  lead.standing = lead.is_cause() ? Standing::proven : Standing::stuck;
  lead.cite(at);
  return lead;
}

std::optional<Lead> Case::matched(std::string_view kind, const evidence::Condition& condition) const {
  const std::string head = fmt::format("{}={} {}", condition.type, condition.status, condition.reason);
  return matched(signatures::Place::condition, kind, trim(head), condition.message, condition.at);
}

bool is_older(const evidence::Event& a, const evidence::Event& b) {
  return a.age && b.age && *a.age > *b.age;
}

}  // namespace rca::diagnosis
