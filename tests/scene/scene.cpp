#include "scene/scene.hpp"

#include "diagnose/diagnose.hpp"
#include "read/read.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::test {
namespace {

Time minute(std::size_t count) {
  return *parse_time("2026-06-01T02:00:00Z") + std::chrono::minutes(count);
}

std::string stamped(Time time, std::string_view text) {
  std::string lines;
  for (const std::string_view line : split(text, '\n')) {
    lines += fmt::format("{}.5000000Z {}\n", format_time(time, "%FT%T"), line);
  }
  return lines;
}

std::string state_lines(const DescribedPod& pod) {
  const auto kubectl_time = [](Time time) { return format_time(time, "%a, %d %b %Y %T +0000"); };
  std::string lines = fmt::format("    State:          {}\n", pod.state);
  lines += pod.reason.empty() ? "" : fmt::format("      Reason:       {}\n", pod.reason);
  lines += pod.state == "Terminated" ? fmt::format("      Exit Code:    {}\n", pod.exit_code) : "";
  if (!pod.last_reason.empty()) {
    lines += fmt::format(
        "    Last State:     Terminated\n      Reason:       {}\n      Exit Code:    {}\n      Started:      {}\n"
        "      Finished:     {}\n",
        pod.last_reason, pod.exit_code, kubectl_time(minute(1)), kubectl_time(minute(1) + Seconds(pod.ran_seconds)));
  }
  return lines +
         fmt::format("    Ready:          {}\n    Restart Count:  {}\n", pod.ready ? "True" : "False", pod.restarts);
}

}  // namespace

const sync::Context& default_context() {
  static const sync::Context k_workbench = sync::make_context(default_config());
  return k_workbench;
}

std::string DescribedPod::text() const {
  std::string out = fmt::format(
      "Name:             {}\nNamespace:        nightly\nNode:             {}\nLabels:           <none>\nStatus:        "
      "   {}\n{}",
      name, node.empty() ? "<none>" : node + "/192.0.2.1", phase, header);
  out += fmt::format("{}Containers:\n  server:\n    Image:          {}\n{}{}", is_init ? "Init " : "", image,
                     node.empty() ? "" : state_lines(*this), details);
  if (is_init) {
    out +=
        "Containers:\n  main:\n    Image:          busybox\n    State:          Waiting\n      Reason:       "
        "PodInitializing\n"
        "    Ready:          False\n    Restart Count:  0\n";
  }
  out += fmt::format("Conditions:\n  Type           Status\n  {}\n", node.empty() ? "PodScheduled   False"
                                                                     : ready      ? "Ready          True"
                                                                                  : "Ready          False");
  const auto row = [](auto type, auto why, auto age, auto from, auto message) {
    return fmt::format("  {:<9}{:<26}{:<8}{:<10}{}\n", type, why, age, from, message);
  };
  out += events.empty() ? "Events:           <none>\n"
                        : "Events:\n" + row("Type", "Reason", "Age", "From", "Message") +
                              row("----", "------", "----", "----", "-------");
  for (const std::string& event : events) {
    const auto part = split(event, '|');
    const bool is_before_node = part[1] == "FailedScheduling" || part[1] == "FailedScaleUp";
    out += row(part[0], part[1], part[2], is_before_node ? "sched" : "kubelet", part[3]);
  }
  return out;
}

DescribedPod ready_pod(std::string name) {
  return {.name = std::move(name), .ready = true};
}

DescribedPod crashing_pod(std::string name) {
  return {
      .name = std::move(name), .state = "Waiting", .reason = "CrashLoopBackOff", .last_reason = "Error", .restarts = 5};
}

DescribedPod unscheduled_pod(const std::string& tally) {
  return {.phase = "Pending", .node = "", .events = {"Warning|FailedScheduling|5m|" + tally}};
}

Scene& Scene::file(std::string name, std::string text) {
  m_files[std::move(name)] = std::move(text);
  return *this;
}

Scene& Scene::pod(const DescribedPod& pod, const std::string& log) {
  return file("pod-logs/" + pod.name + "-describe.log", pod.text()).file("pod-logs/" + pod.name + ".log", log);
}

Scene& Scene::job(const std::vector<ComposedStep>& steps, const std::string& name) {
  Strings listed;
  std::string log;
  std::string conclusion = "success";
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const ComposedStep& step = steps[index];
    listed.push_back(
        fmt::format(R"({{"name":"{}","status":"completed","conclusion":"{}","started_at":"{}","completed_at":"{}"}})",
                    step.name, step.conclusion, format_time(minute(index)), format_time(minute(index + 1))));
    conclusion = conclusion == "success" ? step.conclusion : conclusion;
    log += stamped(
        minute(index),
        fmt::format("##[group]Run {}\n{}\nshell: /usr/bin/bash -e {{0}}\nenv:\n  NAMESPACE: nightly\n##[endgroup]",
                    before(step.script, "\n"), step.script));
    log += stamped(minute(index + 1), step.output);
    log +=
        step.conclusion == "failure" ? stamped(minute(index + 1), "##[error]Process completed with exit code 1.") : "";
  }
  m_jobs.push_back(fmt::format(R"({{"id":{},"name":"{}","status":"completed","conclusion":"{}","steps":[{}]}})",
                               m_jobs.size() + 1, name, conclusion, join(listed, ",")));
  file("run.json",
       fmt::format(R"({{"id":77,"status":"completed","conclusion":"{}","repository":{{"full_name":"example/serving"}},)"
                   R"("path":".github/workflows/nightly-e2e-basic-gke.yaml"}})",
                   conclusion));
  file("jobs.json", fmt::format(R"({{"jobs":[{}]}})", join(m_jobs, ",")));
  return file(fmt::format("logs/{}.txt", m_jobs.size()), log);
}

Scene& Scene::failed_wait() {
  return job({{"Deploy", "deployed"},
              {"Wait for pods", "##[error]Pods in nightly did not become ready within 30m", "failure"}});
}

Scene& Scene::annotation(const std::string& message) {
  return file(fmt::format("annotations/{}.json", m_jobs.size()),
              fmt::format(R"([{{"annotation_level":"failure","message":"{}"}}])", message));
}

std::vector<Result> Scene::results(unsigned threads) const {
  const sync::Context& context = default_context();
  input::Bundle bundle;
  for (const auto& [name, text] : m_files) {
    bundle.add_text(name, text);
  }
  std::vector<Result> results;
  const Conventions& conventions = context.config.conventions;
  for (const Evidence& leg : read::read_evidence(bundle, {context.catalogue, conventions, context.redactor, threads})) {
    results.push_back({leg, diagnose::diagnose(leg, context.catalogue, conventions)});
  }
  return results;
}

Diagnosis Scene::diagnosis() const {
  return results().front().diagnosis;
}

Finding Scene::cause() const {
  return diagnosis().cause.value_or(Finding());
}

}  // namespace rca::test
