#include "support/json.hpp"

#include "support/error.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rca {
namespace {

// The library parses any depth, but copying or printing a deep value overflows the stack.
void check_json_nesting(std::string_view text) {
  std::size_t depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (in_string) {
      in_string = text[i] != '"';
      i += text[i] == '\\' ? 1 : 0;
    } else if (text[i] == '"') {
      in_string = true;
    } else if ((text[i] == '[' || text[i] == '{') && ++depth > k_max_nesting) {
      throw Error(fmt::format("nested deeper than the limit of {} levels", k_max_nesting));
    } else if ((text[i] == ']' || text[i] == '}') && depth > 0) {
      --depth;
    }
  }
}

}  // namespace

Json parse_json(std::string_view text) {
  check_json_nesting(text);
  if (Json value = Json::parse(text, nullptr, false); !value.is_discarded()) {
    return value;
  }
  std::string repaired;
  for (const std::string_view line : split(text, '\n')) {
    repaired.append(printable(line)) += '\n';
  }
  try {
    return Json::parse(repaired);
  } catch (const Json::exception& error) {
    // The library's message ends in the text that it last read, which may be a secret.
    throw Error(fmt::format("not valid JSON: {}", before(after(error.what(), "] "), "; last read")));
  }
}

std::string dump_json(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

const Json& json_at(const Json& value, std::string_view path) {
  static const Json k_null;
  const Json* current = &value;
  for (; !path.empty(); path = after(path, ".")) {
    const auto found = current->find(before(path, "."));
    if (found == current->end()) {
      return k_null;
    }
    current = &*found;
  }
  return *current;
}

const Json& json_array(const Json& value, std::string_view path) {
  static const Json k_empty = Json::array();
  const Json& found = json_at(value, path);
  return found.is_array() ? found : k_empty;
}

std::string json_string(const Json& value, std::string_view path) {
  const Json& found = json_at(value, path);
  return found.is_string() ? found.get<std::string>() : "";
}

std::int64_t json_integer(const Json& value, std::string_view path) {
  const Json& found = json_at(value, path);
  return found.is_number_integer() ? found.get<std::int64_t>() : 0;
}

bool json_bool(const Json& value, std::string_view path) {
  const Json& found = json_at(value, path);
  return found.is_boolean() && found.get<bool>();
}

std::optional<Time> json_time(const Json& value, std::string_view path) {
  return parse_time(json_string(value, path));
}

}  // namespace rca
