#include "read/kubectl/object.hpp"

#include <algorithm>
#include <limits>

namespace rca::read::kubectl {
namespace {

ContainerState state_from_object(const YamlNode& holder, const ObjectText& text) {
  using Kind = ContainerState::Kind;
  for (const auto& [key, kind] :
       {std::pair{"waiting", Kind::waiting}, {"running", Kind::running}, {"terminated", Kind::terminated}}) {
    const YamlNode& node = holder[key];
    if (node.is_null()) {
      continue;
    }
    ContainerState state{.kind = kind,
                         .reason = text.word(node["reason"]),
                         .message = text.sink().message(node["message"].text),
                         .started = parse_time(node["startedAt"].text),
                         .finished = parse_time(node["finishedAt"].text),
                         .at = text.cite_first(node, {"message", "reason"})};
    if (!node["exitCode"].is_null()) {
      state.exit_code = small_number(node["exitCode"].text);
      state.exit_at = text.cite(node["exitCode"]);
    }
    return state;
  }
  return {};
}

Probe probe_from_object(const YamlNode& node, const YamlNode& ports, const ObjectText& text) {
  const auto number = [&](std::string_view key, int usual) {
    return node[key].is_null() ? usual : small_number(node[key].text);
  };
  Probe probe{.kind = std::string(before(node.key, "Probe")),
              .action = "exec",
              .delay = number("initialDelaySeconds", 0),
              .period = number("periodSeconds", 10),
              .failures = number("failureThreshold", 3),
              .at = text.cite(node)};
  for (const auto& [key, action] : {std::pair{"httpGet", "http-get"}, {"tcpSocket", "tcp-socket"}, {"grpc", "grpc"}}) {
    if (!node[key].is_null()) {
      probe.action = action;
      probe.port = text.word(node[key]["port"]);
      probe.path = text.word(node[key]["path"]);
    }
  }
  for (const YamlNode& port : ports.children) {
    if (!probe.port.empty() && port["name"].text == probe.port) {
      probe.port = text.word(port["containerPort"]);
    }
  }
  return probe;
}

Container container_from_spec(const YamlNode& spec, Container::Kind kind, const ObjectText& text) {
  const bool sidecar = kind == Container::Kind::init && spec["restartPolicy"].text == "Always";
  Container container{.name = text.word(spec["name"]),
                      .kind = sidecar ? Container::Kind::sidecar : kind,
                      .image = text.word(spec["image"]),
                      .requests = text.words(spec["resources"]["requests"]),
                      .limits = text.words(spec["resources"]["limits"]),
                      .at = text.cite_first(spec, {"name"})};
  for (const char* key : {"startupProbe", "livenessProbe", "readinessProbe"}) {
    if (!spec[key].is_null()) {
      container.probes.push_back(probe_from_object(spec[key], spec["ports"], text));
    }
  }
  return container;
}

void add_containers(const YamlNode& specs, const YamlNode& statuses, Container::Kind kind, const ObjectText& text,
                    std::vector<Container>& containers) {
  for (const YamlNode& spec : specs.children) {
    if (containers.size() < k_max_parts) {
      containers.push_back(container_from_spec(spec, kind, text));
    }
  }
  for (const YamlNode& status : statuses.children) {
    auto container = std::ranges::find(containers, text.word(status["name"]), &Container::name);
    if (container == containers.end()) {
      if (containers.size() >= k_max_parts) {
        return;
      }
      container = containers.insert(container, container_from_spec(status, kind, text));
    }
    container->image_id = text.word(status["imageID"]);
    container->state = state_from_object(status["state"], text);
    container->last_state = state_from_object(status["lastState"], text);
    container->ready = status["ready"].text == "true";
    container->restarts = small_number(status["restartCount"].text);
  }
}

}  // namespace

void complete_pod(Pod& pod) {
  std::int64_t restarts = 0;
  for (Container& container : pod.containers) {
    container.requests.insert(container.limits.begin(), container.limits.end());
    restarts += container.restarts;
  }
  pod.restarts = static_cast<int>(std::clamp<std::int64_t>(restarts, 0, std::numeric_limits<int>::max()));

  const auto ready = std::ranges::find(pod.conditions, "Ready", &Condition::type);
  const bool unscheduled = std::ranges::any_of(pod.conditions, [](const Condition& condition) {
    return condition.type == "PodScheduled" && condition.status == "False";
  });
  const bool shows_states = std::ranges::any_of(
      pod.containers, [](const Container& container) { return container.state.kind != ContainerState::Kind::unknown; });
  if (ready != pod.conditions.end()) {
    pod.ready = ready->status == "True";
  } else if (unscheduled || pod.phase == "Pending" || pod.phase == "Failed" || pod.phase == "Succeeded") {
    pod.ready = false;
  } else if (shows_states) {
    pod.ready = std::ranges::all_of(pod.containers, [](const Container& container) {
      return container.ready || container.kind == Container::Kind::init;
    });
  }
}

Pod pod_from_object(const YamlNode& object, const ObjectText& text) {
  const YamlNode& metadata = object["metadata"];
  const YamlNode& spec = object["spec"];
  const YamlNode& status = object["status"];
  Pod pod{
      .name = text.word(metadata["name"]),
      .ns = text.word(metadata["namespace"]),
      .node = text.word(spec["nodeName"]),
      .phase = text.word(status["phase"]),
      .reason = text.word(status["reason"]),
      .message = text.sink().message(status["message"].text),
      .deleting = !metadata["deletionTimestamp"].is_null(),
      .started = parse_time((status["startTime"].is_null() ? metadata["creationTimestamp"] : status["startTime"]).text),
      .labels = text.words(metadata["labels"]),
      .node_selector = text.words(spec["nodeSelector"]),
      .at = text.cite_first(status, {"message", "reason", "phase"})};
  for (const YamlNode& owner : metadata["ownerReferences"].children) {
    if (pod.owner.empty() || owner["controller"].text == "true") {
      pod.owner = text.word(owner["kind"]) + "/" + text.word(owner["name"]);
    }
  }
  for (const YamlNode& gate : spec["schedulingGates"].children) {
    if (pod.gates.size() < k_max_parts) {
      add_once(pod.gates, text.word(gate["name"]));
    }
  }
  for (const YamlNode& volume : spec["volumes"].children) {
    if (pod.claims.size() < k_max_parts) {
      add_once(pod.claims, volume["ephemeral"].is_null() ? text.word(volume["persistentVolumeClaim"]["claimName"])
                                                         : pod.name + "-" + text.word(volume["name"]));
    }
  }
  add_containers(spec["initContainers"], status["initContainerStatuses"], Container::Kind::init, text, pod.containers);
  add_containers(spec["containers"], status["containerStatuses"], Container::Kind::app, text, pod.containers);
  add_conditions(status["conditions"], text, pod.conditions);
  complete_pod(pod);
  return pod;
}

}  // namespace rca::read::kubectl
