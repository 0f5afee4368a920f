#include "support/json.hpp"

#include "support/error.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rca {
namespace {

/// Builds the value and stops at the limit on depth, since copying or printing a deep value overflows the stack.
/// The library's parser callback could count levels too, but takes quadratic time over a list of objects.
class JsonBuilder final : public Json::json_sax_t {
 public:
  explicit JsonBuilder(Json& root) : m_root(root) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(value); }
  bool number_unsigned(std::uint64_t value) override { return add(value); }
  bool number_float(double value, const std::string& /*text*/) override { return add(value); }
  bool string(std::string& value) override { return add(value); }
  bool binary(Json::binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return add(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return add(Json::array()); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    m_open.pop_back();
    return true;
  }
  bool key(std::string& name) override {
    m_key = name;
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
    // The library's message ends in the text that it last read, which may be a secret.
    throw Error(fmt::format("not valid JSON: {}", before(after(error.what(), "] "), "; last read")));
  }

 private:
  Json& next_place() {
    if (m_open.empty()) {
      return m_root;
    }
    return m_open.back()->is_array() ? m_open.back()->emplace_back() : (*m_open.back())[m_key];
  }

  bool add(Json value) {
    if (Json& added = next_place() = std::move(value); added.is_structured()) {
      m_open.push_back(&added);
    }
    if (m_open.size() > k_max_nesting) {
      throw Error(fmt::format("nested deeper than the limit of {} levels", k_max_nesting));
    }
    return true;
  }

  Json& m_root;
  std::vector<Json*> m_open;
  std::string m_key;
};

}  // namespace

Json parse_json(std::string_view text) {
  Json value;
  JsonBuilder builder(value);
  Json::sax_parse(valid_utf8(text), &builder);
  return value;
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
