#include "support/json.hpp"

#include "read/kubectl/block.hpp"
#include "read/kubectl/object.hpp"
#include "support/limits.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

namespace rca::read::kubectl {
namespace {

// Builds the tree that YAML gives, with lines, which the library's own tree lacks. It keeps what came before an error.
class JsonTree : public nlohmann::json_sax<Json> {
 public:
  explicit JsonTree(const std::string& text) : m_text(&text), m_stream(text), m_open(1) {}

  /// What is wrong with the text, or "".
  std::string parse() {
    const bool is_whole = Json::sax_parse(m_stream, this);
    const bool is_too_deep = m_open.size() > k_max_nesting;
    while (m_open.size() > 1) {
      close();
    }
    if (is_too_deep) {
      return fmt::format("nested deeper than the limit of {} levels", k_max_nesting);
    }
    return is_whole ? "" : "damaged or cut";
  }
  std::vector<YamlNode>& roots() { return m_open.front().children; }

  bool null() override { return add(YamlNode::Kind::null, ""); }
  bool boolean(bool value) override { return add(YamlNode::Kind::scalar, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) override { return add(YamlNode::Kind::scalar, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) override { return add(YamlNode::Kind::scalar, std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& text) override { return add(YamlNode::Kind::scalar, text); }
  bool string(std::string& value) override { return add(YamlNode::Kind::scalar, std::move(value)); }
  bool binary(Json::binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(YamlNode::Kind::map); }
  bool start_array(std::size_t /*size*/) override { return open(YamlNode::Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& name) override {
    m_key = std::move(name);
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    return false;
  }

 private:
  // The parser reads one character past a number, so the last one read does not count.
  int line() {
    const std::streamoff read = m_stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    for (; m_counted + 1 < read; ++m_counted) {
      m_line += (*m_text)[static_cast<std::size_t>(m_counted)] == '\n' ? 1 : 0;
    }
    return m_line;
  }

  bool add(YamlNode::Kind kind, std::string text) {
    m_open.back().children.push_back({kind, line(), std::exchange(m_key, {}), std::move(text)});
    return true;
  }

  bool open(YamlNode::Kind kind) {
    m_open.push_back({kind, line(), std::exchange(m_key, {})});
    return m_open.size() <= k_max_nesting;
  }

  bool close() {
    YamlNode done = std::move(m_open.back());
    m_open.pop_back();
    m_open.back().children.push_back(std::move(done));
    return true;
  }

  const std::string* m_text;
  std::istringstream m_stream;
  std::vector<YamlNode> m_open;
  std::string m_key;
  std::streamoff m_counted = 0;
  int m_line = 1;
};

std::optional<YamlNode> entry_as_object(const YamlNode& entry, const EntryKind& kind) {
  const YamlNode& phase = entry[kind.phase_member];
  Strings name;
  for (const std::string& member : kind.name_members) {
    name.push_back(entry[member].text);
  }
  if (phase.text.empty() || std::ranges::count(name, "") > 0) {
    return std::nullopt;
  }
  const YamlNode* ns = &entry;
  for (const std::string& member : kind.namespace_path) {
    ns = &(*ns)[member];
  }
  const auto scalar = [&](const char* key, std::string text) {
    return YamlNode{YamlNode::Kind::scalar, phase.line, key, std::move(text)};
  };
  const auto map = [&](const char* key, std::vector<YamlNode> members) {
    return YamlNode{YamlNode::Kind::map, phase.line, key, "", std::move(members)};
  };
  return map(
      "", {scalar("kind", kind.kind), map("metadata", {scalar("name", join(name, "/")), scalar("namespace", ns->text)}),
           map("status", {scalar("phase", phase.text)})});
}

bool add_entry(const YamlNode& entry, const ObjectText& text, Extent extent) {
  for (const EntryKind& kind : kinds().entries) {
    if (const auto object = entry_as_object(entry, kind)) {
      add_object(*object, text, kind.kind, extent);
      return true;
    }
  }
  return false;
}

// Conditions and a status that were picked out of an object get their place in one again.
YamlNode as_object(YamlNode node) {
  const auto wrap = [&](const char* key, YamlNode::Kind kind) {
    node.key = key;
    YamlNode parent{.kind = kind, .line = node.line};
    parent.children.push_back(std::move(node));
    node = std::move(parent);
  };
  if (!node["type"].text.empty() && !node["status"].text.empty()) {
    wrap("", YamlNode::Kind::list);
  }
  if (node.kind == YamlNode::Kind::list) {
    wrap("conditions", YamlNode::Kind::map);
  }
  if (node["kind"].is_null() && !node["conditions"].is_null()) {
    wrap("status", YamlNode::Kind::map);
  }
  return node;
}

void add_json(const ObjectText& text, const std::string& kind) {
  std::string json;
  for (const SourceLine& line : text.lines()) {
    // The parser refuses invalid UTF-8.
    const bool ascii = std::ranges::all_of(line.text, [](char c) { return c >= ' ' && c <= '~'; });
    json.append(ascii ? line.text : printable(line.text)) += '\n';
  }
  JsonTree tree(json);
  const std::string problem = tree.parse();
  const Extent extent = problem.empty() ? Extent::whole : Extent::cut;
  if (!problem.empty() && !text.is_cut()) {
    text.sink().add_gap(fmt::format("the JSON object at line {} is {}", text.lines().front().number, problem));
  }
  for (YamlNode& object : tree.roots()) {
    bool has_entries = add_entry(object, text, extent);
    if (object.kind == YamlNode::Kind::list) {
      for (const YamlNode& item : object.children) {
        has_entries |= add_entry(item, text, extent);
      }
    }
    if (!has_entries) {
      add_object(as_object(std::move(object)), text, kind, extent);
    }
  }
}

// Follows the brackets, to cut a List into its items and to find the object's end.
class JsonBlock : public Block {
 public:
  explicit JsonBlock(const Context& context) : m_object(context.sink), m_item(context.sink), m_kind(context.kind) {}

  Fed feed(std::int64_t number, std::string_view line) override {
    if (m_object.lines().empty() && trim(line).starts_with('"')) {
      m_object.add_line(number, "{");
      m_depth = 1;
    } else if (!m_object.lines().empty() && (m_depth == 0 || !continues(line))) {
      return Fed::ended;
    }
    scan(number, line);
    return Fed::taken;
  }

  void finish() override {
    if (m_in_item) {
      end_item();
    } else if (m_had_items && m_depth > 0) {
      m_object.sink().add_gap(fmt::format("the JSON list at line {} is cut", m_object.lines().front().number));
    } else if (!m_had_items && !m_object.lines().empty()) {
      add_json(m_object, m_kind);
    }
  }

 private:
  static bool continues(std::string_view line) {
    const std::string_view text = trim(line);
    return text.empty() || text[0] == '"' || text[0] == '}' || text[0] == ']' || text == "{" ||
           (indent_of(line) > 0 && contains("{[-0123456789tfn", text.substr(0, 1)));
  }

  void scan(std::int64_t number, std::string_view line) {
    std::size_t start = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (line[i] == '"') {
        const std::size_t end = end_of_string(line, i);
        note_string(line.substr(i + 1, end - i - 1));
        i = end;
      } else if (line[i] == '{' || line[i] == '[') {
        if (++m_depth == 3 && m_last_string == "items" && line[i] == '{') {
          keep(number, line.substr(start, i - start));
          start = i;
          m_in_item = m_had_items = true;
        }
      } else if (line[i] == '}' || line[i] == ']') {
        if (--m_depth == 2 && m_in_item) {
          keep(number, line.substr(start, i + 1 - start));
          start = i + 1;
          end_item();
        } else if (m_depth <= 0) {
          m_depth = 0;
          line = line.substr(0, i + 1);
        }
      }
    }
    keep(number, line.substr(start));
  }

  static std::size_t end_of_string(std::string_view line, std::size_t quote) {
    std::size_t i = quote + 1;
    while (i < line.size() && line[i] != '"') {
      i += line[i] == '\\' ? 2 : 1;
    }
    return std::min(i, line.size());
  }

  void note_string(std::string_view text) {
    if (m_depth != 1) {
      return;
    }
    if (m_last_string == "kind" && text.ends_with("List") && text != "List") {
      m_kind = m_object.sink().word(text.substr(0, text.size() - 4));
    }
    m_last_string = text;
  }

  void keep(std::int64_t number, std::string_view text) {
    if (m_in_item) {
      m_item.add_line(number, text);
    } else if (!m_had_items) {
      m_object.add_line(number, text);
    }
  }

  void end_item() {
    if (!m_item.lines().empty()) {
      add_json(m_item, m_kind);
    }
    m_item.clear();
    m_in_item = false;
  }

  ObjectText m_object;  ///< up to a List's first item
  ObjectText m_item;
  std::string m_kind;
  std::string m_last_string;  ///< of the top level
  std::int64_t m_depth = 0;
  bool m_in_item = false;
  bool m_had_items = false;
};

}  // namespace

std::unique_ptr<Block> open_json(std::string_view line, const Context& context) {
  const std::string_view text = line.substr(indent_of(line));
  // What `-o jsonpath` and jq print of a status, of its conditions or of one of them.
  static const Regex k_part(R"re(^(?:\[?\{)?"(?:last(?:Transition|Probe|Heartbeat|Update)Time":|conditions": ?\[))re");
  const bool may_be_part = text.starts_with("[{\"") || text.starts_with("{\"last") ||
                           text.starts_with("{\"conditions\"") || context.after_brace;
  const auto starts_entry = [&](const EntryKind& kind) { return kind.start.found_in(text); };
  if (may_be_part && (k_part.found_in(text) || std::ranges::any_of(kinds().entries, starts_entry))) {
    return std::make_unique<JsonBlock>(context);
  }
  const bool compact = text.starts_with("{\"apiVersion\"") || text.starts_with("{\"kind\"");
  if (!compact && !context.after_brace) {
    return nullptr;
  }
  static const Regex k_start(R"re(^\{?"(?:apiVersion": ?"(?:[\w.-]+/)?v\d\w*|kind": ?"([A-Z]\w+))")re");
  const auto found = k_start.search(text);
  // A Status is the API server's error reply, and a log's own line. Audit logs have a kind but no metadata.
  if (!found || (*found)[1] == "Status" ||
      (compact &&
       (contains(text, R"("kind":"Status")") || !(contains(text, R"("metadata")") || contains(text, R"("items")"))))) {
    return nullptr;
  }
  return std::make_unique<JsonBlock>(context);
}

}  // namespace rca::read::kubectl
