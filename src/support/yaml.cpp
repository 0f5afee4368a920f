#include "support/yaml.hpp"

#include "support/error.hpp"
#include "support/limits.hpp"

#include <fmt/format.h>
#include <yaml-cpp/anchor.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

namespace rca {
namespace {

// Long scalars weigh more, so that aliases of one can't fill the memory either.
std::size_t weight_of(const YamlNode& node) {
  std::size_t weight = 1 + (node.text.size() + node.key.size()) / 128;
  for (const YamlNode& child : node.children) {
    weight += weight_of(child);
  }
  return weight;
}

std::size_t depth_of(const YamlNode& node) {
  std::size_t depth = 0;
  for (const YamlNode& child : node.children) {
    depth = std::max(depth, depth_of(child) + 1);
  }
  return depth;
}

void merge_aliased_keys(YamlNode& map) {
  const auto marker = std::ranges::find(map.children, "<<", &YamlNode::key);
  if (marker == map.children.end()) {
    return;
  }
  const YamlNode merged = std::move(*marker);
  map.children.erase(marker);
  for (const YamlNode& source : merged.kind == YamlNode::Kind::list ? merged.children : std::vector{merged}) {
    for (const YamlNode& member : source.children) {
      if (map[member.key].line == 0) {
        map.children.push_back(member);
      }
    }
  }
}

// Built from the parser's events, since yaml-cpp's own tree shares aliases, may hold cycles and is far larger.
class TreeBuilder : public YAML::EventHandler {
 public:
  std::vector<YamlNode> documents;

  void OnDocumentStart(const YAML::Mark& mark) override {
    // On a stray comma yaml-cpp gives empty documents for ever.
    if (std::exchange(m_document_start, mark.pos) == mark.pos) {
      throw Error(fmt::format("{}: unexpected character", mark.line + 1));
    }
  }
  void OnDocumentEnd() override { m_anchors.clear(); }
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add({.line = mark.line + 1}, anchor); }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    add({.kind = YamlNode::Kind::scalar, .line = mark.line + 1, .text = value}, anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = m_anchors.find(anchor);
    if (found == m_anchors.end()) {
      throw Error(fmt::format("{}: an alias refers to itself", mark.line + 1));
    }
    check_depth(mark.line + 1, depth_of(found->second));
    charge(found->second, mark.line + 1);
    add(found->second, YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(YamlNode::Kind::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(YamlNode::Kind::map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override {
    merge_aliased_keys(m_open.back().node);
    close();
  }

 private:
  struct OpenNode {
    YamlNode node;
    YAML::anchor_t anchor;
    std::optional<YamlNode> key;
  };

  void check_depth(int line, std::size_t more) const {
    if (m_open.size() + more > k_max_nesting) {
      throw Error(fmt::format("{}: nested deeper than the limit of {} levels", line, k_max_nesting));
    }
  }

  void charge(const YamlNode& copied, int line) {
    m_copied += weight_of(copied);
    if (m_copied > k_max_yaml_alias_nodes) {
      throw Error(fmt::format("{}: aliases expand past the limit of {} nodes", line, k_max_yaml_alias_nodes));
    }
  }

  void open(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    check_depth(mark.line + 1, 1);
    m_open.push_back({{.kind = kind, .line = mark.line + 1}, anchor, std::nullopt});
  }

  void close() {
    OpenNode done = std::move(m_open.back());
    m_open.pop_back();
    add(std::move(done.node), done.anchor);
  }

  void add(YamlNode node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      charge(node, node.line);
      m_anchors[anchor] = node;
    }
    if (m_open.empty()) {
      documents.push_back(std::move(node));
      return;
    }
    OpenNode& parent = m_open.back();
    if (parent.node.kind == YamlNode::Kind::map && !parent.key) {
      parent.key = std::move(node);
      return;
    }
    if (parent.key) {
      node.key = std::move(parent.key->text);
      node.line = parent.key->line;
      parent.key.reset();
    }
    parent.node.children.push_back(std::move(node));
  }

  std::vector<OpenNode> m_open;
  std::map<YAML::anchor_t, YamlNode> m_anchors;
  std::size_t m_copied = 0;
  int m_document_start = -1;
};

}  // namespace

const YamlNode& YamlNode::operator[](std::string_view name) const {
  static const YamlNode k_null;
  const auto found = std::ranges::find(children, name, &YamlNode::key);
  return kind == Kind::map && found != children.end() ? *found : k_null;
}

std::vector<YamlNode> parse_yaml(std::string_view text) {
  std::istringstream stream{std::string(text)};
  TreeBuilder builder;
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    throw Error(fmt::format("{}: {}", error.mark.line + 1, error.msg));
  }
  return std::move(builder.documents);
}

}  // namespace rca
