#include "read/kubectl/columns.hpp"
#include "read/kubectl/describe.hpp"
#include "read/kubectl/kinds.hpp"
#include "read/kubectl/object.hpp"
#include "support/limits.hpp"

#include <algorithm>
#include <set>

namespace rca::read::kubectl {
namespace {

// "Last Transition Time" was lastTransitionTime, and "API Version" apiVersion.
std::string key_of_label(std::string_view label) {
  if (contains(label, "/") || contains(label, ".")) {
    return std::string(label);
  }
  const std::string_view first = before(label, " ");
  const bool is_word = !first.empty() && first[0] >= 'A' && first[0] <= 'Z';
  return (is_word ? to_lower(first) : std::string(first)) + replace_all(after(label, " "), " ", "");
}

// A list's items follow each other unmarked. Each has its keys in order, so one starts where the order breaks.
void split_into_items(YamlNode& node) {
  std::set<std::string_view> keys;
  const bool repeats =
      std::ranges::any_of(node.children, [&](const YamlNode& child) { return !keys.insert(child.key).second; });
  const bool is_quota_list = node.key == "resources" && keys.contains("name");
  if (!repeats && !is_quota_list && !kinds().lists.contains(node.key)) {
    return;
  }
  std::vector<YamlNode> items;
  for (YamlNode& child : node.children) {
    if (child.key.empty()) {
      items.push_back(std::move(child));
      continue;
    }
    if (items.empty() || items.back().children.empty() || (repeats && child.key <= items.back().children.back().key)) {
      items.push_back({.kind = YamlNode::Kind::map, .line = child.line});
    }
    items.back().children.push_back(std::move(child));
  }
  node.kind = YamlNode::Kind::list;
  node.children = std::move(items);
}

// `describe` prints a custom resource's whole tree, with its keys spelt as words.
YamlNode tree_of_section(const Section& section, const DescribeLine* first, std::size_t depth) {
  YamlNode node{.kind = YamlNode::Kind::scalar,
                .line = static_cast<int>(section.head - first) + 1,
                .key = key_of_label(section.label()),
                .text = section.label().empty() ? section.head->text : section.value()};
  if (node.text.empty() || node.text == "<nil>") {
    node.text.clear();
    node.kind = section.body.empty() ? YamlNode::Kind::null : YamlNode::Kind::map;
    for (const Section& child : depth < k_max_nesting ? sections_of(section.body) : std::vector<Section>{}) {
      node.children.push_back(tree_of_section(child, first, depth + 1));
    }
    split_into_items(node);
  }
  return node;
}

Resource custom_resource(std::span<const DescribeLine> lines, Sink& sink) {
  ObjectText text(sink);
  for (const DescribeLine& line : lines) {
    text.add_line(line.number, line.text);
  }
  YamlNode object{.kind = YamlNode::Kind::map};
  for (const Section& section : sections_of(lines)) {
    object.children.push_back(tree_of_section(section, lines.data(), 0));
  }
  return resource_from_object(object, text);
}

// From "2 desired | 1 updated" and "0 Active (0 Ready) / 1 Failed".
void add_counts(const DescribeLine& line, Resource& resource, Sink& sink) {
  static const Regex k_count(R"((\d+) (\w+))");
  static const StringMap k_paths{{"desired", "spec.replicas"},
                                 {"updated", "status.updatedReplicas"},
                                 {"total", "status.replicas"},
                                 {"current", "status.replicas"},
                                 {"available", "status.availableReplicas"},
                                 {"unavailable", "status.unavailableReplicas"},
                                 {"Active", "status.active"},
                                 {"Succeeded", "status.succeeded"},
                                 {"Failed", "status.failed"}};
  for (const Groups& count : k_count.search_all(line.value)) {
    if (const auto path = k_paths.find(std::string(count[2])); path != k_paths.end()) {
      resource.fields[path->second] = {sink.word(count[1]), line.cite(sink)};
    }
  }
}

void add_quota_rows(std::span<const DescribeLine> rows, Resource& resource, Sink& sink) {
  for (const DescribeLine& row : rows) {
    const auto cells = split_words(row.text);
    if (cells.size() == 3 && !cells[0].starts_with('-') && resource.fields.size() < k_max_fields) {
      resource.fields["status.used." + sink.word(cells[0])] = {sink.word(cells[1]), row.cite(sink)};
      resource.fields["status.hard." + sink.word(cells[0])] = {sink.word(cells[2]), row.cite(sink)};
    }
  }
}

}  // namespace

Node node_from_describe(std::span<const DescribeLine> lines, Sink& sink) {
  Node node{.at = lines.front().cite(sink)};
  for (const Section& section : sections_of(lines)) {
    const std::string& label = section.label();
    if (label == "Name") {
      node.name = sink.word(section.value());
    } else if (label == "Labels") {
      node.labels = assignments_in(section, sink);
    } else if (label == "Taints") {
      for (const std::string_view taint : section.values()) {
        add_once(node.taints, sink.word(taint));
      }
    } else if (label == "Unschedulable") {
      node.unschedulable = section.value() == "true";
    } else if (label == "Conditions") {
      node.conditions = conditions_in(section.body, sink);
    } else if (label == "Capacity") {
      node.capacity = quantities_in(section, sink);
    } else if (label == "Allocatable") {
      node.allocatable = quantities_in(section, sink);
      for (const DescribeLine& line : section.body.first(std::min(section.body.size(), k_max_parts))) {
        node.allocatable_at[sink.word(line.label)] = line.cite(sink);
      }
    }
  }
  return node;
}

Resource resource_from_describe(std::span<const DescribeLine> lines, const std::string& kind, Sink& sink) {
  Resource resource = custom_resource(lines, sink);
  resource.kind = kind;
  const bool built_in = resource.api_version.empty();
  if (built_in && !kind.empty()) {
    resource.fields.clear();
  }
  for (const Section& section : sections_of(lines)) {
    const std::string& label = section.label();
    if (label == "Name" || label == "Namespace") {
      (label == "Name" ? resource.name : resource.ns) = sink.word(section.value());
    } else if (label == "Labels") {
      resource.labels = assignments_in(section, sink);
    } else if (label == "Conditions" && resource.conditions.empty()) {
      resource.conditions = conditions_in(section.body, sink);
    } else if (label == "Replicas" || label == "Pods Statuses") {
      add_counts(*section.head, resource, sink);
    } else if (label == "Resource") {
      add_quota_rows(section.body, resource, sink);
    } else if (built_in && label != "Annotations") {
      add_labelled_field(resource, label, section.value(), section.head->cite(sink), sink);
    }
  }
  return resource;
}

}  // namespace rca::read::kubectl
