#pragma once

#include "history/record_fields.hpp"

// The stored names of the evidence's fields. A field that is added to one of these types is added here, and its
// enum in stored_names.hpp. What was stored without the field is read with the field's default value.
namespace rca::history {

void each_field(Is<ReferencedWorkflow> auto& value, auto&& visit) {
  visit("path", value.path);
  visit("sha", value.sha);
}

void each_field(Is<Run> auto& value, auto&& visit) {
  visit("id", value.id);
  visit("attempt", value.attempt);
  visit("workflow_id", value.workflow_id);
  visit("repository", value.repository);
  visit("head_repository", value.head_repository);
  visit("name", value.name);
  visit("title", value.title);
  visit("path", value.path);
  visit("event", value.event);
  visit("branch", value.branch);
  visit("sha", value.sha);
  visit("status", value.status);
  visit("conclusion", value.conclusion);
  visit("url", value.url);
  visit("created", value.created);
  visit("started", value.started);
  visit("updated", value.updated);
  visit("referenced_workflows", value.referenced_workflows);
}

void each_field(Is<Lane> auto& value, auto&& visit) {
  visit("name", value.name);
  visit("workflow", value.workflow);
  visit("guide", value.guide);
  visit("platform", value.platform);
}

void each_field(Is<Citation> auto& value, auto&& visit) {
  visit("file", value.file);
  visit("line", value.line);
  visit("text", value.text);
}

void each_field(Is<Line> auto& value, auto&& visit) {
  visit("number", value.number);
  visit("text", value.text);
  visit("time", value.time);
}

void each_field(Is<Excerpt> auto& value, auto&& visit) {
  visit("lines", value.lines);
  visit("hits", value.hits);
  visit("shapes", value.shapes);
  visit("latest_shapes", value.latest_shapes);
}

void each_field(Is<Condition> auto& value, auto&& visit) {
  visit("type", value.type);
  visit("status", value.status);
  visit("reason", value.reason);
  visit("message", value.message);
  visit("changed", value.changed);
  visit("at", value.at);
}

void each_field(Is<Event> auto& value, auto&& visit) {
  visit("kind", value.kind);
  visit("name", value.name);
  visit("namespace", value.ns);
  visit("type", value.type);
  visit("reason", value.reason);
  visit("source", value.source);
  visit("message", value.message);
  visit("count", value.count);
  visit("age", value.age);
  visit("last_seen", value.last_seen);
  visit("at", value.at);
}

void each_field(Is<ContainerState> auto& value, auto&& visit) {
  visit("kind", value.kind);
  visit("reason", value.reason);
  visit("message", value.message);
  visit("exit_code", value.exit_code);
  visit("started", value.started);
  visit("finished", value.finished);
  visit("at", value.at);
  visit("exit_at", value.exit_at);
}

void each_field(Is<Probe> auto& value, auto&& visit) {
  visit("kind", value.kind);
  visit("action", value.action);
  visit("port", value.port);
  visit("path", value.path);
  visit("delay", value.delay);
  visit("period", value.period);
  visit("failures", value.failures);
  visit("at", value.at);
}

void each_field(Is<Container> auto& value, auto&& visit) {
  visit("name", value.name);
  visit("kind", value.kind);
  visit("image", value.image);
  visit("image_id", value.image_id);
  visit("state", value.state);
  visit("last_state", value.last_state);
  visit("ready", value.ready);
  visit("restarts", value.restarts);
  visit("requests", value.requests);
  visit("limits", value.limits);
  visit("probes", value.probes);
  visit("at", value.at);
}

void each_field(Is<Pod> auto& value, auto&& visit) {
  visit("name", value.name);
  visit("namespace", value.ns);
  visit("node", value.node);
  visit("phase", value.phase);
  visit("status", value.status);
  visit("reason", value.reason);
  visit("message", value.message);
  visit("ready", value.ready);
  visit("restarts", value.restarts);
  visit("deleting", value.deleting);
  visit("owner", value.owner);
  visit("started", value.started);
  visit("age", value.age);
  visit("labels", value.labels);
  visit("node_selector", value.node_selector);
  visit("gates", value.gates);
  visit("claims", value.claims);
  visit("containers", value.containers);
  visit("conditions", value.conditions);
  visit("at", value.at);
  visit("status_at", value.status_at);
}

void each_field(Is<Node> auto& value, auto&& visit) {
  visit("name", value.name);
  visit("unschedulable", value.unschedulable);
  visit("labels", value.labels);
  visit("capacity", value.capacity);
  visit("allocatable", value.allocatable);
  visit("taints", value.taints);
  visit("conditions", value.conditions);
  visit("at", value.at);
  visit("allocatable_at", value.allocatable_at);
}

void each_field(Is<Field> auto& value, auto&& visit) {
  visit("value", value.value);
  visit("at", value.at);
}

void each_field(Is<Resource> auto& value, auto&& visit) {
  visit("api_version", value.api_version);
  visit("kind", value.kind);
  visit("name", value.name);
  visit("namespace", value.ns);
  visit("labels", value.labels);
  visit("conditions", value.conditions);
  visit("fields", value.fields);
  visit("at", value.at);
}

void each_field(Is<ClusterFacts> auto& value, auto&& visit) {
  visit("pods", value.pods);
  visit("events", value.events);
  visit("nodes", value.nodes);
  visit("resources", value.resources);
  visit("images", value.images);
  visit("empty_lists", value.empty_lists);
}

void each_field(Is<Log> auto& value, auto&& visit) {
  visit("file", value.file);
  visit("pod", value.pod);
  visit("container", value.container);
  visit("previous", value.previous);
  visit("namespace", value.ns);
  visit("node", value.node);
  visit("digest", value.excerpt);
}

void each_field(Is<Step> auto& value, auto&& visit) {
  visit("name", value.name);
  visit("role", value.role);
  visit("conclusion", value.conclusion);
  visit("started", value.started);
  visit("completed", value.completed);
  visit("retries", value.retries);
  visit("file", value.file);
  visit("output", value.output);
}

void each_field(Is<FailedTest> auto& value, auto&& visit) {
  visit("name", value.name);
  visit("suite", value.suite);
  visit("kind", value.kind);
  visit("message", value.message);
  visit("expected", value.expected);
  visit("actual", value.actual);
  visit("location", value.location);
  visit("at", value.at);
  visit("named_at", value.named_at);
  visit("output", value.output);
}

void each_field(Is<TestRun> auto& value, auto&& visit) {
  visit("runner", value.runner);
  visit("file", value.file);
  visit("first_line", value.first_line);
  visit("last_line", value.last_line);
  visit("passed", value.passed);
  visit("failed", value.failed);
  visit("skipped", value.skipped);
  visit("failures", value.failures);
  visit("summary", value.summary);
  visit("flaky", value.flaky);
}

void each_field(Is<ImageMetadata> auto& value, auto&& visit) {
  visit("file", value.file);
  visit("guide", value.guide);
  visit("overrides", value.overrides);
  visit("tags", value.tags);
}

void each_field(Is<Evidence> auto& value, auto&& visit) {
  visit("run", value.run);
  visit("lane", value.lane);
  visit("kind", value.kind);
  visit("variant", value.variant);
  visit("status", value.status);
  visit("job_ids", value.job_ids);
  visit("job", value.job);
  visit("job_url", value.job_url);
  visit("blocked_jobs", value.blocked_jobs);
  visit("started", value.started);
  visit("completed", value.completed);
  visit("steps", value.steps);
  visit("settings", value.settings);
  visit("inputs", value.inputs);
  visit("annotations", value.annotations);
  visit("logs", value.logs);
  visit("node_logs", value.node_logs);
  visit("tests", value.tests);
  visit("cluster", value.cluster);
  visit("images", value.images);
  visit("source_commits", value.source_commits);
  visit("artifacts", value.artifacts);
  visit("gaps", value.gaps);
}

}  // namespace rca::history
