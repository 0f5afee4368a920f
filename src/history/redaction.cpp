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

}  // namespace

void redact_record(Json& record, const Redactor& redactor) {
  for (auto item = record.begin(); record.is_structured() && item != record.end(); ++item) {
    if (item->is_string()) {
      redact_member(record.is_object() ? item.key() : "", item->get_ref<std::string&>(), redactor);
    } else {
      redact_record(*item, redactor);
    }
  }
}

}  // namespace rca::history
