#include "read/kubectl/block.hpp"
#include "read/kubectl/object.hpp"
#include "support/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace rca::read::kubectl {
namespace {

struct Salvage {
  std::vector<YamlNode> documents;
  Extent extent = Extent::cut;
};

// YAML that is cut between two lines still parses. But the API gives every pod a phase, and prints it after its states.
bool lacks_its_end(const YamlNode& object) {
  static const Regex k_phase("Pending|Running|Succeeded|Failed|Unknown");
  const YamlNode& status = object["status"];
  return object["kind"].text == "Pod" && !object["metadata"]["uid"].text.empty() &&
         !k_phase.matches_all_of(status["phase"].text);
}

void add_yaml_object(const YamlNode& object, const ObjectText& text, const std::string& kind, Extent extent) {
  if (extent == Extent::whole && lacks_its_end(object)) {
    text.sink().add_gap(fmt::format("the YAML object at line {} is cut", text.lines().front().number));
    extent = Extent::cut;
  }
  add_object(object, text, kind, extent);
}

// As much as parses: output is often cut by `head`, or has other text run into it.
Salvage parse_salvaging(const ObjectText& text) {
  // An item is parsed alone, so an alias to an earlier item leads nowhere.
  static const Regex k_alias(R"((?m)(: |- )\*\w+$)");
  std::size_t count = text.lines().size();
  bool drop_aliases = false;
  for (int attempt = 0; attempt < 5 && count > 0; ++attempt) {
    try {
      return {parse_yaml(drop_aliases ? k_alias.replace_all(text.joined(count), "\\1null") : text.joined(count)),
              count == text.lines().size() && !text.is_cut() ? Extent::whole : Extent::cut};
    } catch (const Error& error) {
      if (contains(error.what(), "anchor") && !std::exchange(drop_aliases, true)) {
        continue;
      }
      count = std::clamp<std::size_t>(small_number(before(error.what(), ":")), 1, count) - 1;
      if (attempt == (drop_aliases ? 1 : 0) && !text.is_cut()) {
        text.sink().add_gap(fmt::format("the YAML is damaged or cut at line {}: {}", text.lines()[count].number,
                                        shorten(before(after(error.what(), ": "), ":"), 100)));
      }
    }
  }
  return {};
}

// "" unless the line is a member of an object's top level. "error: no such pod" is not.
std::string_view top_level_key(std::string_view line) {
  static const Regex k_member(
      R"(^(?:(message|note|description|reason|action):(?: .*)?|([a-z][A-Za-z]*):(?: \S*| [\[{].*)?\s*)$)");
  const auto found = k_member.search(line);
  if (!found || starts_like_a_log(line)) {
    return {};
  }
  return (*found)[1].empty() ? (*found)[2] : (*found)[1];
}

class YamlBlock : public Block {
 public:
  explicit YamlBlock(const Context& context) : m_object(context.sink), m_item(context.sink), m_kind(context.kind) {}

  Fed feed(std::int64_t number, std::string_view line) override {
    if (m_closed) {
      return Fed::ended;
    }
    if (trim(line) == "---" && indent_of(line) == 0) {
      m_closed = true;
      return Fed::taken;
    }
    const std::size_t indent = indent_of(line);
    const bool starts_entry = line.substr(indent).starts_with("- ") || line.substr(indent) == "-";
    if (indent == 0 && !line.empty() && !(starts_entry && m_may_hold_list)) {
      return feed_member(number, line);
    }
    if (m_in_items && starts_entry && indent <= m_item_indent) {
      end_item();
      m_item_indent = indent;
    }
    (m_in_items ? m_item : m_object).add_line(number, line);
    return Fed::taken;
  }

  void finish() override {
    // kubectl prints a list's kind after its items.
    const bool is_cut = m_in_items && !m_keys.contains("kind");
    if (is_cut) {
      m_object.sink().add_gap(fmt::format("the YAML list at line {} is cut", m_object.lines().front().number));
    }
    end_item(is_cut);
    if (m_item_indent == SIZE_MAX) {
      const Salvage salvage = parse_salvaging(m_object);
      for (const YamlNode& object : salvage.documents) {
        add_yaml_object(object, m_object, m_kind, salvage.extent);
      }
    }
  }

 private:
  Fed feed_member(std::int64_t number, std::string_view line) {
    const std::string_view key = top_level_key(line);
    if (key.empty() || m_keys.size() > k_max_parts || !m_keys.emplace(key).second) {
      return Fed::ended;
    }
    end_item();
    const std::string_view value = trim(after(line, ":"));
    m_may_hold_list = value.empty();
    m_in_items = key == "items" && value.empty();
    if (key == "kind" && value.ends_with("List") && value != "List") {
      m_kind = m_object.sink().word(value.substr(0, value.size() - 4));
    }
    m_object.add_line(number, line);
    return Fed::taken;
  }

  void end_item(bool is_cut = false) {
    const Salvage salvage = parse_salvaging(m_item);
    for (const YamlNode& list : salvage.documents) {
      for (const YamlNode& item : list.children) {
        add_yaml_object(item, m_item, m_kind, is_cut ? Extent::cut : salvage.extent);
      }
    }
    m_item.clear();
  }

  ObjectText m_object;  ///< without a List's items
  ObjectText m_item;
  std::string m_kind;
  std::set<std::string> m_keys;
  std::size_t m_item_indent = SIZE_MAX;  ///< until the first item
  bool m_may_hold_list = false;
  bool m_in_items = false;
  bool m_closed = false;
};

}  // namespace

std::unique_ptr<Block> open_yaml(std::string_view line, const Context& context) {
  if (!line.starts_with("apiVersion: ") && !line.starts_with("kind: ") && !line.starts_with("status:") &&
      !line.starts_with("conditions:")) {
    return nullptr;
  }
  static const Regex k_start(R"((?:apiVersion: ["']?(?:[\w.-]+/)?v\d\w*["']?|kind: [A-Z]\w+|status:|conditions:)\s*)");
  return k_start.matches_all_of(line) ? std::make_unique<YamlBlock>(context) : nullptr;
}

}  // namespace rca::read::kubectl
