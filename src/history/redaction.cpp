#include "history/redaction.hpp"

#include "support/unicode.hpp"

#include <nlohmann/json.hpp>

namespace rca::history {
namespace {

void redact_member(const std::string& key, std::string& text, const Redactor& redactor) {
  // A fingerprint such as "invalid-token:1f2e…" looks like a credential, and the others are hashes.
  if (key == "fingerprint" || key == "shapes" || key == "inputs") {
    text = printable(text);
    return;
  }
  // The citation of a folded message keeps its line breaks.
  std::string cleaned = redactor.clean(text);
  if (!key.ends_with("text") || cleaned != replace_all(text, "\n", " ")) {
    text = std::move(cleaned);
  }
}

/// A value may stand on the line below its name. `lines` holds texts, or objects with a "text".
void redact_together(Json& lines, const Redactor& redactor) {
  std::vector<std::string*> places;
  Strings texts;
  for (Json& line : lines) {
    Json& text = line.is_object() && line.contains("text") ? line["text"] : line;
    if (text.is_string()) {
      places.push_back(&text.get_ref<std::string&>());
      texts.push_back(*places.back());
    }
  }
  redactor.clean_lines(texts);
  for (std::size_t i = 0; i < places.size(); ++i) {
    *places[i] = std::move(texts[i]);
  }
}

}  // namespace

void redact_record(Json& record, const Redactor& redactor) {
  for (const char* key : {"lines", "latest_shapes", "output", "added", "removed"}) {
    if (json_at(record, key).is_array()) {
      redact_together(record[key], redactor);
    }
  }
  // An object's field is stored under its path, which may be all that says what it holds.
  if (json_at(record, "fields").is_object()) {
    Json& fields = record["fields"];
    Strings secret_paths;
    for (const auto& [path, field] : fields.items()) {
      const std::string name_path = path.substr(0, path.rfind('.') + 1) + "name";
      const bool is_value_of_secret = path.ends_with(".value") && fields.contains(name_path) &&
                                      names_a_secret(json_string(fields[name_path], "value"));
      if (is_value_of_secret || redactor.hides_value_of(last_part(path, '.'), json_string(field, "value"))) {
        secret_paths.push_back(path);
      }
    }
    for (const std::string& path : secret_paths) {
      fields.erase(path);
    }
  }
  for (auto item = record.begin(); record.is_structured() && item != record.end(); ++item) {
    if (item->is_string()) {
      redact_member(record.is_object() ? item.key() : "", item->get_ref<std::string&>(), redactor);
    } else {
      redact_record(*item, redactor);
    }
  }
}

}  // namespace rca::history
