#include "read/kubectl/describe.hpp"
#include "read/kubectl/object.hpp"

#include <algorithm>

namespace rca::read::kubectl {
namespace {

// kubectl prints the year 1 or 1970 for a time that is not set.
std::optional<Time> described_time(std::string_view text) {
  const std::optional<Time> time = parse_time(text);
  return time && time->time_since_epoch() > std::chrono::hours(24) ? time : std::nullopt;
}

ContainerState described_state(const Section& section, Sink& sink) {
  using Kind = ContainerState::Kind;
  const std::string& name = section.value();
  ContainerState state{.kind = name == "Waiting"      ? Kind::waiting
                               : name == "Running"    ? Kind::running
                               : name == "Terminated" ? Kind::terminated
                                                      : Kind::unknown,
                       .at = section.head->cite(sink)};
  for (const DescribeLine& line : section.body) {
    if (line.label == "Reason") {
      state.reason = sink.word(line.value);
      state.at = line.cite(sink);
    } else if (line.label == "Message" && !trim(line.value).empty()) {
      state.message = sink.message(line.value);
      state.at = line.cite(sink);
    } else if (line.label == "Exit Code") {
      state.exit_code = small_number(line.value);
      state.exit_at = line.cite(sink);
    } else if (line.label == "Started") {
      state.started = described_time(line.value);
    } else if (line.label == "Finished") {
      state.finished = described_time(line.value);
    }
  }
  return state;
}

Probe described_probe(const Section& section, std::string_view ports, Sink& sink) {
  static const Regex k_target(R"(^(?:http-get \w+://[^/ ]*:([\w-]+)(\S*)|(?:tcp-socket|grpc) \S*:([\w-]+)))");
  static const Regex k_budget(R"(delay=(\d+)s timeout=\d+s period=(\d+)s #success\w*=\d+ #failure\w*=(\d+))");
  static const Regex k_named_port(R"((\d+)/\w+ \(([\w-]+)\))");
  const std::string& text = section.value();
  Probe probe{.kind = to_lower(section.label()), .action = sink.word(before(text, " "))};
  if (const auto target = k_target.search(text)) {
    probe.port = sink.word((*target)[1].empty() ? (*target)[3] : (*target)[1]);
    probe.path = sink.word((*target)[2]);
  }
  for (const Groups& port : k_named_port.search_all(ports)) {
    if (port[2] == probe.port) {
      probe.port = sink.word(port[1]);
    }
  }
  // A command of several lines pushes the figures to its last.
  const auto budget = k_budget.search(section.body.empty() ? text : section.body.back().text);
  if (budget) {
    probe.delay = small_number((*budget)[1]);
    probe.period = small_number((*budget)[2]);
    probe.failures = small_number((*budget)[3]);
  }
  // A probe's command is as private as the container's.
  probe.at = probe.action == "exec" ? sink.cite(section.head->number, budget ? (*budget)[0] : section.label())
                                    : section.head->cite(sink);
  return probe;
}

// Empty if the lines show nothing of a container, as those of a volume don't.
std::optional<Container> described_container(std::span<const DescribeLine> lines, Sink& sink) {
  Container container;
  std::string_view ports;
  for (const Section& section : sections_of(lines)) {
    const std::string& label = section.label();
    if (section.head->indent > 4) {
      continue;
    }
    if (label == "Image") {
      container.image = sink.word(section.value());
    } else if (label == "Image ID") {
      container.image_id = sink.word(section.value());
    } else if (label == "Port" || label == "Ports") {
      ports = section.value();
    } else if (label == "State" || label == "Last State") {
      (label == "State" ? container.state : container.last_state) = described_state(section, sink);
    } else if (label == "Ready") {
      container.ready = section.value() == "True";
    } else if (label == "Restart Count") {
      container.restarts = small_number(section.value());
    } else if (label == "Limits" || label == "Requests") {
      (label == "Limits" ? container.limits : container.requests) = quantities_in(section, sink);
    } else if ((label == "Startup" || label == "Liveness" || label == "Readiness") && container.probes.size() < 3) {
      container.probes.push_back(described_probe(section, ports, sink));
    } else {
      continue;
    }
    if (container.at.empty()) {
      container.at = sink.cite(section.head->number, label);
    }
  }
  return container.at.empty() ? std::nullopt : std::optional(std::move(container));
}

void add_described_containers(std::span<const DescribeLine> lines, Container::Kind kind, Pod& pod, Sink& sink) {
  for (const Section& section : sections_of(lines)) {
    std::optional<Container> container = described_container(section.body, sink);
    if (container && pod.containers.size() < k_max_parts) {
      container->name = sink.word(section.label());
      container->kind = kind;
      container->at = section.head->cite(sink);
      pod.containers.push_back(std::move(*container));
    }
  }
}

void add_described_claims(std::span<const DescribeLine> lines, Pod& pod, Sink& sink) {
  for (const DescribeLine& line : lines) {
    if (line.label == "ClaimName" && line.indent == 4 && pod.claims.size() < k_max_parts) {
      add_once(pod.claims, sink.word(line.value));
    }
  }
}

// What stands above the first label at the margin: the end of the containers, the conditions or the volumes.
void read_cut_section(std::span<const DescribeLine> lines, std::string_view next_label, Pod& pod, Sink& sink) {
  const auto kind = next_label == "Containers" ? Container::Kind::init : Container::Kind::app;
  const auto named = std::ranges::find_if(lines, [](const DescribeLine& line) { return line.indent <= 2; });
  if (std::optional<Container> nameless = described_container({lines.begin(), named}, sink)) {
    nameless->kind = kind;
    pod.containers.push_back(std::move(*nameless));
  }
  add_described_containers({named, lines.end()}, kind, pod, sink);
  add_described_claims(lines, pod, sink);
  pod.conditions = conditions_in({named, lines.end()}, sink);
}

void read_pod_line(const DescribeLine& line, Pod& pod, Sink& sink) {
  if (line.label == "Name") {
    pod.name = sink.word(line.value);
    pod.at = line.cite(sink);
  } else if (line.label == "Namespace") {
    pod.ns = sink.word(line.value);
  } else if (line.label == "Node") {
    pod.node = sink.word(before(line.value, "/"));
  } else if (line.label == "Start Time") {
    pod.started = described_time(line.value);
  } else if (line.label == "Controlled By") {
    pod.owner = sink.word(line.value);
  } else if (line.label == "Status") {
    pod.deleting = line.value.starts_with("Terminating");
    pod.phase = pod.deleting ? "" : sink.word(line.value);
    pod.at = line.cite(sink);
  } else if ((line.label == "Reason" || line.label == "Message") && !line.value.empty()) {
    (line.label == "Reason" ? pod.reason : pod.message) = sink.message(line.value);
    pod.at = line.cite(sink);
  }
}

}  // namespace

Pod pod_from_describe(std::span<const DescribeLine> lines, Sink& sink) {
  Pod pod;
  const auto first = std::ranges::find(lines, std::size_t{0}, &DescribeLine::indent);
  read_cut_section({lines.begin(), first}, first == lines.end() ? "" : first->label, pod, sink);
  for (const Section& section : sections_of({first, lines.end()})) {
    const std::string& label = section.label();
    if (label == "Labels" || label == "Node-Selectors") {
      (label == "Labels" ? pod.labels : pod.node_selector) = assignments_in(section, sink);
    } else if (label == "Init Containers" || label == "Containers") {
      add_described_containers(section.body, label == "Containers" ? Container::Kind::app : Container::Kind::init, pod,
                               sink);
    } else if (label == "Conditions") {
      pod.conditions = conditions_in(section.body, sink);
    } else if (label == "Volumes") {
      add_described_claims(section.body, pod, sink);
    } else if (label == "SchedulingGates" || label == "Scheduling Gates") {
      for (const std::string_view gate : section.values()) {
        add_once(pod.gates, sink.word(gate));
      }
    } else {
      read_pod_line(*section.head, pod, sink);
    }
  }
  complete_pod(pod);
  return pod;
}

}  // namespace rca::read::kubectl
