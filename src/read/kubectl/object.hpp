#pragma once

#include "read/kubectl/sink.hpp"
#include "support/yaml.hpp"

namespace rca::read::kubectl {

/// The text of one object. A node's `line` counts these lines from 1.
class ObjectText {
 public:
  explicit ObjectText(Sink& sink) : m_sink(&sink) {}

  /// Past k_max_object_bytes the line is dropped, with a gap.
  void add_line(std::int64_t number, std::string_view text);
  void clear();
  const std::vector<SourceLine>& lines() const { return m_lines; }
  bool is_cut() const { return m_bytes > k_max_object_bytes; }
  /// The first `count` lines.
  std::string joined(std::size_t count = SIZE_MAX) const;

  Sink& sink() const { return *m_sink; }
  std::string word(const YamlNode& node) const { return m_sink->word(node.text); }
  StringMap words(const YamlNode& map) const;
  /// Its line, unless that holds less than the value or more, such as a neighbour in compact JSON.
  Citation cite(const YamlNode& node) const;
  /// The first of these members that has a value, or else the parent.
  Citation cite_first(const YamlNode& parent, std::initializer_list<std::string_view> keys) const;

 private:
  Sink* m_sink;
  std::vector<SourceLine> m_lines;
  std::size_t m_bytes = 0;
};

enum class Extent { whole, cut };

/// Adds an API object, a bare status or a List to the sink. `kind` stands in where the object names none.
void add_object(const YamlNode& object, const ObjectText& text, const std::string& kind, Extent extent);

Pod pod_from_object(const YamlNode& object, const ObjectText& text);
Resource resource_from_object(const YamlNode& object, const ObjectText& text);
/// Appends those of a list.
void add_conditions(const YamlNode& list, const ObjectText& text, std::vector<Condition>& conditions);

/// Sets what follows from a pod's containers and conditions, whichever form showed them.
void complete_pod(Pod& pod);

}  // namespace rca::read::kubectl
