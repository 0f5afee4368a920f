#include "read/kubectl/kinds.hpp"

#include "support/embedded.hpp"
#include "support/settings.hpp"

namespace rca::embedded {
std::span<const EmbeddedFile> kind_files();
}

namespace rca::read::kubectl {
namespace {

void add_kind_names(std::string_view names, Kinds& all) {
  const std::string kind(before(names, "/"));
  all.by_name[to_lower(kind) + (kind.ends_with('s') ? "es" : "s")] = kind;
  for (const std::string_view name : split(names, '/')) {
    all.by_name[to_lower(name)] = kind;
  }
}

void add_kind(const Setting& setting, Kinds& all) {
  setting.allow_keys({"tables", "fields", "lists", "entry"});
  const std::string kind(before(setting.key(), "/"));
  if (kind != "any") {
    add_kind_names(setting.key(), all);
  }
  for (const std::string& headings : setting["tables"].texts()) {
    all.tables.emplace_back(headings, kind);
  }
  for (const Setting& field : setting["fields"].members()) {
    all.fields[kind + "." + field.key()] = field.text();
  }
  for (const std::string& member : setting["lists"].texts()) {
    all.lists.insert(member);
  }
  if (const Setting entry = setting["entry"]) {
    all.entries.push_back({kind, Regex(R"(^(?:\[?\{)?)" + entry["start"].text()), entry["name"].texts(),
                           entry["namespace"].texts(), entry["phase"].text()});
  }
}

Kinds load_kinds() {
  Kinds all;
  for (const EmbeddedFile& file : embedded::kind_files()) {
    const std::string name(file.name);
    const YamlNode tree = parse_settings(file.text, name);
    for (const Setting& setting : Setting(tree, name).members()) {
      if (setting.key() != "others") {
        add_kind(setting, all);
        continue;
      }
      for (const std::string& names : setting.texts()) {
        add_kind_names(names, all);
      }
    }
  }
  return all;
}

}  // namespace

const Kinds& kinds() {
  static const Kinds k_kinds = load_kinds();
  return k_kinds;
}

std::string known_kind(std::string_view word) {
  return value_at(kinds().by_name, to_lower(before(word, ".")));
}

std::string kind_name(std::string_view word) {
  const std::string kind = known_kind(word);
  return kind.empty() ? to_lower(before(word, ".")) : kind;
}

}  // namespace rca::read::kubectl
