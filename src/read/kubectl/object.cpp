#include "read/kubectl/object.hpp"

#include <algorithm>

namespace rca::read::kubectl {
namespace {

const YamlNode& first_given(const YamlNode& parent, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (!parent[key].text.empty() || !parent[key].children.empty()) {
      return parent[key];
    }
  }
  return parent[""];
}

// Pod templates, and whatever else holds arguments, environments or annotations.
bool is_private_member(const YamlNode& node) {
  static const Regex k_key(
      R"((?i)^(?:.*(?:template|podspec|containers?|args|arguments|annotations|env|envs|envvars|envfrom|environment)|)"
      R"(command|entrypoint|script|headers|managedFields|runtimeEnv.*|serveConfig.*|caBundle)$)");
  return !node.key.empty() && (k_key.found_in(node.key) || names_a_secret(node.key));
}

void add_members(const YamlNode& node, const std::string& path, const ObjectText& text, Resource& resource) {
  const bool is_secret_pair = names_a_secret(node["name"].text) && !node["value"].text.empty();
  const bool is_secret = node.kind == YamlNode::Kind::scalar && Redactor().hides_value_of(node.key, node.text);
  if (is_private_member(node) || is_secret_pair || is_secret) {
    return;
  }
  if (node.key == "conditions" && !path.starts_with("spec")) {
    if (node.kind == YamlNode::Kind::list) {
      add_conditions(node, text, resource.conditions);
      return;
    }
  }
  if (node.kind == YamlNode::Kind::scalar && resource.fields.size() < k_max_fields) {
    resource.fields[text.sink().word(path)] = {text.sink().message(node.text), text.cite(node)};
  }
  // A benchmark's statistics would use up the limit on fields, so a distribution is kept as its average.
  if (const YamlNode& average = node["avg"]; !average.text.empty() && resource.fields.size() < k_max_fields) {
    resource.fields[text.sink().word(path)] = {
        text.word(average), text.sink().cite(text.cite(node).line, node.key + ": {avg: " + average.text + "}")};
    return;
  }
  // Scalars first, so that the limit does not cut a phase.
  for (const bool nested : {false, true}) {
    for (std::size_t i = 0; i < node.children.size() && path.size() < 400; ++i) {
      const YamlNode& child = node.children[i];
      if (child.children.empty() != nested) {
        add_members(child, path + "." + (node.kind == YamlNode::Kind::list ? std::to_string(i) : child.key), text,
                    resource);
      }
    }
  }
}

Node node_from_object(const YamlNode& object, const ObjectText& text) {
  const YamlNode& status = object["status"];
  Node node{.name = text.word(object["metadata"]["name"]),
            .unschedulable = object["spec"]["unschedulable"].text == "true",
            .labels = text.words(object["metadata"]["labels"]),
            .capacity = text.words(status["capacity"]),
            .allocatable = text.words(status["allocatable"]),
            .at = text.cite_first(object["metadata"], {"name"})};
  for (const auto& entry : node.allocatable) {
    node.allocatable_at[entry.first] = text.cite(status["allocatable"][entry.first]);
  }
  for (const YamlNode& taint : object["spec"]["taints"].children) {
    const std::string& value = taint["value"].text;
    if (node.taints.size() < k_max_parts) {
      node.taints.push_back(
          text.sink().word(taint["key"].text + (value.empty() ? "" : "=" + value) + ":" + taint["effect"].text));
    }
  }
  add_conditions(status["conditions"], text, node.conditions);
  return node;
}

// Of the core API or of events.k8s.io, which names the same things differently.
void add_event_object(const YamlNode& object, const ObjectText& text) {
  const YamlNode& about = first_given(object, {"involvedObject", "regarding"});
  const YamlNode& series = object["series"];
  const YamlNode& component = first_given(object, {"source", "deprecatedSource"})["component"];
  const YamlNode& count = series.children.empty() ? first_given(object, {"count", "deprecatedCount"}) : series["count"];
  Event event{
      .kind = text.word(about["kind"]),
      .name = text.word(about["name"]),
      .ns = text.word(about["namespace"]),
      .type = text.word(object["type"]),
      .reason = text.word(object["reason"]),
      .source = text.word(component.text.empty() ? first_given(object, {"reportingComponent", "reportingController"})
                                                 : component),
      .message = text.sink().message(first_given(object, {"message", "note"}).text),
      .count = std::max(1, small_number(count.text)),
      .at = text.cite_first(object, {"message", "note", "reason"})};
  const YamlNode* seen = &series["lastObservedTime"];
  if (seen->text.empty()) {
    seen = &first_given(object, {"lastTimestamp", "deprecatedLastTimestamp", "firstTimestamp",
                                 "deprecatedFirstTimestamp", "eventTime"});
  }
  event.last_seen = parse_time(seen->text.empty() ? object["metadata"]["creationTimestamp"].text : seen->text);
  text.sink().add(std::move(event));
}

std::string kind_by_shape(const YamlNode& object, const std::string& otherwise) {
  const YamlNode& status = object["status"];
  if (!first_given(object, {"involvedObject", "regarding"}).is_null()) {
    return "Event";
  }
  if (!first_given(status, {"containerStatuses", "initContainerStatuses", "qosClass"}).is_null()) {
    return "Pod";
  }
  return status["nodeInfo"].is_null() ? otherwise : "Node";
}

}  // namespace

void ObjectText::add_line(std::int64_t number, std::string_view text) {
  if (is_cut()) {
    return;
  }
  m_bytes += text.size() + sizeof(SourceLine);
  if (is_cut()) {
    m_sink->add_oversized_gap(m_lines.empty() ? number : m_lines.front().number);
    return;
  }
  m_lines.push_back({number, std::string(text)});
}

void ObjectText::clear() {
  m_lines.clear();
  m_bytes = 0;
}

std::string ObjectText::joined(std::size_t count) const {
  std::string text;
  for (std::size_t i = 0; i < std::min(count, m_lines.size()); ++i) {
    text.append(m_lines[i].text) += '\n';
  }
  return text;
}

StringMap ObjectText::words(const YamlNode& map) const {
  StringMap result;
  for (const YamlNode& member : map.children) {
    m_sink->put(result, member.key, member.text);
  }
  return result;
}

Citation ObjectText::cite(const YamlNode& node) const {
  if (m_lines.empty()) {
    return {};
  }
  const std::size_t index = std::clamp<std::size_t>(node.line, 1, m_lines.size()) - 1;
  const SourceLine& line = m_lines[index];
  const std::string_view shown = trim(after(line.text, ":"));
  if (shown.size() < trim(node.text).size()) {
    // A folded value, which starts below its key if it is a block.
    const bool is_block = shown.empty() || shown.starts_with('|') || shown.starts_with('>');
    const std::size_t first = std::min(index + (is_block ? 1 : 0), m_lines.size() - 1);
    const std::string value = replace_all(node.text, "\n", " ");
    std::string folded;
    std::size_t next = first + 1;
    std::size_t room = split_words(first == index ? shown : m_lines[first].text).size();
    for (const std::string_view word : split_words(value)) {
      for (; room == 0 && next < m_lines.size(); ++next) {
        folded += '\n';
        room = split_words(m_lines[next].text).size();
      }
      folded.append(word) += ' ';
      room -= room > 0 ? 1 : 0;
    }
    return m_sink->cite(m_lines[first].number, folded);
  }
  const auto escapes = static_cast<std::size_t>(std::ranges::count(shown, '\\') * 5 + std::ranges::count(shown, '\''));
  const bool alone = !contains(before(line.text, ":"), "{") && shown.size() <= node.text.size() + escapes + 3;
  return m_sink->cite(line.number, alone ? line.text : node.key + ": " + replace_all(node.text, "\n", " "));
}

Citation ObjectText::cite_first(const YamlNode& parent, std::initializer_list<std::string_view> keys) const {
  const YamlNode& member = first_given(parent, keys);
  return cite(member.is_null() ? parent : member);
}

void add_conditions(const YamlNode& list, const ObjectText& text, std::vector<Condition>& conditions) {
  for (const YamlNode& item : list.children) {
    if (conditions.size() < k_max_parts && !first_given(item, {"type", "reason", "message"}).is_null()) {
      conditions.push_back({.type = text.word(item["type"]),
                            .status = text.word(item["status"]),
                            .reason = text.word(item["reason"]),
                            .message = text.sink().message(item["message"].text),
                            .changed = parse_time(item["lastTransitionTime"].text),
                            .at = text.cite_first(item, {"message", "reason", "type"})});
    }
  }
}

Resource resource_from_object(const YamlNode& object, const ObjectText& text) {
  const YamlNode& metadata = object["metadata"];
  Resource resource{.api_version = text.word(object["apiVersion"]),
                    .kind = text.word(object["kind"]),
                    .name = text.word(metadata["name"]),
                    .ns = text.word(metadata["namespace"]),
                    .labels = text.words(metadata["labels"]),
                    .at = text.cite(metadata["name"])};
  for (const char* key : {"creationTimestamp", "deletionTimestamp", "ownerReferences"}) {
    add_members(metadata[key], std::string("metadata.") + key, text, resource);
  }
  // The status first, as the limit on fields may cut the rest. Some built-in kinds have no spec.
  for (const char* key : {"status", "conditions", "spec", "provisioner", "volumeBindingMode", "endpoints", "subsets"}) {
    add_members(object[key], key, text, resource);
  }
  return resource;
}

void add_object(const YamlNode& object, const ObjectText& text, const std::string& kind, Extent extent) {
  Sink& sink = text.sink();
  std::string own_kind = text.word(object["kind"]);
  if (own_kind.ends_with("List") && object["items"].line != 0) {
    own_kind.resize(own_kind.size() - 4);
    const std::string& item_kind = own_kind.empty() ? kind : own_kind;
    if (object["items"].children.empty() && extent == Extent::whole) {
      sink.add_empty_list(item_kind, text.cite(object["items"]));
    }
    for (const YamlNode& item : object["items"].children) {
      add_object(item, text, item_kind, &item == &object["items"].children.back() ? extent : Extent::whole);
    }
    return;
  }
  if (own_kind.empty()) {
    own_kind = kind_by_shape(object, kind);
  }
  const bool has_status = !object["status"].children.empty() || !object["conditions"].children.empty();
  if (own_kind == "Event") {
    if (!first_given(object, {"reason", "message", "note"}).is_null()) {
      add_event_object(object, text);
    }
  } else if (own_kind == "Pod") {
    // Without a status it is a manifest, and no pod that exists.
    if (has_status && extent == Extent::cut) {
      sink.add_cut(pod_from_object(object, text));
    } else if (has_status) {
      sink.add(pod_from_object(object, text));
    }
  } else if (own_kind == "Node") {
    if (extent == Extent::whole) {
      sink.add(node_from_object(object, text));
    }
  } else if (has_status || !object["metadata"]["name"].text.empty()) {
    Resource resource = resource_from_object(object, text);
    resource.kind = own_kind;
    if (extent == Extent::cut) {
      sink.add_cut(std::move(resource));
    } else {
      sink.add(std::move(resource));
    }
  }
}

}  // namespace rca::read::kubectl
