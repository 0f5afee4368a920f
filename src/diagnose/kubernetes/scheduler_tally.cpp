#include "diagnose/kubernetes/scheduler_tally.hpp"

#include "model/accelerators.hpp"
#include "support/regex.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::diagnose {
namespace {

/// In the order of the scheduler's filters. A node is counted by the first that rejects it, so the nodes that came
/// closest to fitting are those of the last.
enum class Filter {
  cordon,
  taint,
  selector,
  ports,
  resources,
  volume_limit,
  volume_zone,
  spread,
  devices,
  claim,
  other
};

struct Count {
  std::int64_t nodes = 0;
  std::string reason;
  Filter filter = Filter::other;
};

struct Tally {
  std::int64_t total = 0;
  std::vector<Count> counts;

  const Count* find(Filter filter, const Regex& words) const {
    const auto found =
        std::ranges::find_if(counts, [&](const Count& it) { return it.filter == filter && words.found_in(it.reason); });
    return found == counts.end() ? nullptr : &*found;
  }
};

Filter filter_of(std::string_view reason) {
  static const std::vector<std::pair<Filter, Regex>> k_wordings{
      {Filter::resources, Regex("^(?:Insufficient |Too many pods)")},
      {Filter::claim, Regex("(?i)unbound|persistentvolumeclaim|persistent volumes to bind|enough free storage")},
      {Filter::volume_zone, Regex("volume node affinity|PersistentVolume's node affinity|volume zone")},
      {Filter::volume_limit, Regex("max volume count|no available disk")},
      {Filter::devices, Regex("(?i)allocate all claims|resourceclaim")},
      {Filter::spread, Regex("pods? (?:anti-)?affinity|topology spread")},
      {Filter::ports, Regex("free ports")},
      {Filter::selector, Regex("node affinity|node selector|NodeAffinity|requested node name")},
      {Filter::taint, Regex("taint|not ready")},
      {Filter::cordon, Regex("were unschedulable")}};
  const auto found =
      std::ranges::find_if(k_wordings, [&](const auto& wording) { return wording.second.found_in(reason); });
  return found == k_wordings.end() ? Filter::other : found->first;
}

std::optional<Tally> parse_tally(std::string_view message) {
  static const Regex k_head(R"(\d+/(\d+) nodes are (?:un)?available: (.*))");
  static const Regex k_next_count(R"([,.] (\d+ ))");
  const auto head = k_head.search(before(message, "preemption:"));
  Tally tally{head ? parse_integer((*head)[1]).value_or(0) : 0};
  const std::string list = k_next_count.replace_all(before(head ? (*head)[2] : message, ". no new claims"), "\n\\1");
  for (std::string_view item : split(list, '\n')) {
    item = item.substr(0, item.find_last_not_of("., ") + 1);
    const auto nodes = parse_integer(before(item, " "));
    const std::string_view reason = nodes ? after(item, " ") : item;
    if (const Filter filter = filter_of(reason); filter != Filter::other && (head || filter == Filter::claim)) {
      tally.counts.push_back(
          {std::min<std::int64_t>(nodes.value_or(tally.total), 1'000'000), std::string(reason), filter});
    }
  }
  return tally.counts.empty() ? std::nullopt : std::optional(tally);
}

std::string resource_of(const Count& count) {
  return count.reason.starts_with("Too many") ? "pods" : std::string(before(after(count.reason, "Insufficient "), " "));
}

/// A node counts under each resource that it lacks. If some node had the accelerators, what it lacked is the cause.
const Count& scarcest(const Tally& tally) {
  std::int64_t candidates = tally.total;
  for (const Count& count : tally.counts) {
    candidates -= count.filter == Filter::resources ? 0 : count.nodes;
  }
  return *std::ranges::max_element(tally.counts, {}, [&](const Count& count) {
    const bool is_device = is_accelerator(resource_of(count));
    return std::tuple(count.filter == Filter::resources, is_device && count.nodes >= candidates, !is_device,
                      count.nodes);
  });
}

std::optional<double> request_of(const Pod& pod, const std::string& resource) {
  std::optional<double> sum;
  for (const Container& container : pod.containers) {
    const auto request = container.requests.find(resource);
    if (request != container.requests.end() && container.kind != Container::Kind::init) {
      sum = sum.value_or(0) + parse_quantity(request->second).value_or(0);
    }
  }
  return sum;
}

std::string in_units(double amount, std::string_view resource) {
  const bool is_bytes =
      contains(resource, "memory") || contains(resource, "storage") || contains(resource, "hugepages");
  return is_bytes ? fmt::format("{:.4g}Gi", amount / (1 << 30)) : fmt::format("{:g}", amount);
}

/// "Insufficient" reads the same for a busy cluster and for a request that no node could hold.
Observation weigh_shortage(const IndexedEvidence& run, const StuckPod& stuck, const Tally& tally, bool may_grow) {
  const Count& count = scarcest(tally);
  const std::string resource = resource_of(count);
  const std::string family = is_accelerator(resource) ? "accelerators" : "resources";
  const std::optional<double> request = request_of(*stuck.pod, resource);
  Captures captures{{"resource", resource},
                    {"count", std::to_string(count.nodes)},
                    {"request", request ? in_units(*request, resource) : ""}};

  const Node* largest = nullptr;
  double most = 0;
  std::int64_t known = 0;
  for (const Node& node : run.evidence.cluster.nodes) {
    const auto offered = node.allocatable.find(resource);
    const double amount = offered == node.allocatable.end() ? 0 : parse_quantity(offered->second).value_or(0);
    known += node.allocatable.empty() ? 0 : 1;
    largest = amount > most ? &node : largest;
    most = std::max(most, amount);
  }
  const bool sees_all_nodes = known >= tally.total && known > 0 && !may_grow;
  if (sees_all_nodes && largest == nullptr) {
    return run.analysed(family + "-not-advertised", Ending::failed, captures);
  }
  if (sees_all_nodes && request > most) {
    captures["largest"] = in_units(most, resource);
    Observation seen = run.analysed(family + "-exceed-every-node", Ending::failed, captures);
    const auto line = largest->allocatable_at.find(resource);
    seen.cite(line == largest->allocatable_at.end() ? largest->at : line->second);
    return seen;
  }
  return run.analysed(family + "-in-use", Ending::failed, captures);
}

/// The tally does not show whether the nodes that a taint excluded are those that the pod asks for.
bool selects_tainted_node(const IndexedEvidence& run, const Pod& pod) {
  return !pod.node_selector.empty() && std::ranges::any_of(run.evidence.cluster.nodes, [&](const Node& node) {
    return !node.taints.empty() && !node.unschedulable && std::ranges::includes(node.labels, pod.node_selector);
  });
}

Observation read_counts(const IndexedEvidence& run, const StuckPod& stuck, const Tally& tally) {
  static const Regex k_any("");
  static const Regex k_sick(
      R"(node\.kubernetes\.io/(?:not-ready|unreachable|\w+-pressure|network-unavailable)|not ready)");
  static const Regex k_reserved_for_gpus(R"((?i)\{[^}]*(?:gpu|tpu))");
  const auto because = [&](std::string_view id, const Count& count) {
    return run.analysed(id, Ending::failed, {{"reason", count.reason}, {"count", std::to_string(count.nodes)}});
  };
  const bool may_grow =
      last_event(stuck.events, "TriggeredScaleUp") != nullptr || last_event(stuck.events, "Nominated") != nullptr;
  const Count& closest = *std::ranges::max_element(tally.counts, {}, &Count::filter);
  switch (closest.filter) {
    case Filter::claim: return because("claim-unbound", closest);
    case Filter::volume_zone: {
      // If nothing lacks room, waiting can't free a node that reaches the volume.
      const bool may_clear =
          may_grow || tally.find(Filter::resources, k_any) != nullptr || tally.find(Filter::taint, k_sick) != nullptr;
      return because(may_clear ? "volume-on-other-nodes" : "volume-on-no-eligible-node", closest);
    }
    case Filter::volume_limit: return because("volume-limit-reached", closest);
    case Filter::devices: return because("devices-not-allocated", closest);
    case Filter::spread:
    case Filter::ports: return because("placement-blocked-by-pods", closest);
    case Filter::resources: {
      // The nodes that lack GPUs may be those that have none, while a taint keeps the pod off those that do.
      const Count* reserved = tally.find(Filter::taint, k_reserved_for_gpus);
      return reserved != nullptr && is_accelerator(resource_of(scarcest(tally)))
                 ? because("placement-excludes-nodes", *reserved)
                 : weigh_shortage(run, stuck, tally, may_grow);
    }
    default: break;
  }
  if (const Count* sick = tally.find(Filter::taint, k_sick)) {
    return because("eligible-nodes-unhealthy", *sick);
  }
  if (const Count* tainted = tally.find(Filter::taint, k_any);
      tainted != nullptr && !may_grow && selects_tainted_node(run, *stuck.pod)) {
    return because("placement-matches-no-node", *tainted);
  }
  const Count* cordoned = tally.find(Filter::cordon, k_any);
  // One cordoned node, often the control plane's, is not what keeps a pod off all the others.
  const Count& most = cordoned != nullptr && cordoned->nodes >= closest.nodes ? *cordoned : closest;
  return because(cordoned != nullptr || may_grow ? "placement-excludes-nodes" : "placement-matches-no-node", most);
}

}  // namespace

std::optional<Observation> read_tally(const IndexedEvidence& run, const StuckPod& stuck, std::string_view message,
                                      const Citation& at) {
  const std::optional<Tally> tally = parse_tally(message);
  if (!tally) {
    return std::nullopt;
  }
  Observation seen = read_counts(run, stuck, *tally);
  seen.captures["total"] = std::to_string(tally->total);
  seen.captures["claim"] = join(stuck.pod->claims, ", ");
  if (!at.empty()) {
    seen.evidence.insert(seen.evidence.begin(), at);
  }
  return seen;
}

}  // namespace rca::diagnose
