#include "support/settings.hpp"

#include "support/error.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace rca {
namespace {

// YAML's own errors for these name something else, or there is none and the value is misread.
void refuse_editor_artefacts(std::string_view text, const std::string& file) {
  static const Regex k_tab("^ *\t[ \t]*[^ \t#]");
  static const Regex k_odd_space("^(?: *(?:- +)?(?:-|[\\w.-]+:))? *(?:\xC2\xA0|\xE2\x80[\x80-\x8B\xAF]|\xE3\x80\x80)");
  static const Regex k_curly_quote("^ *(?:- |[\\w.-]+: )+[ \\[]*\xE2\x80[\x98\x9C]");
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    const char* problem = k_tab.found_in(line)           ? "indented with a tab; YAML needs spaces"
                          : k_odd_space.found_in(line)   ? "a no-break or zero-width space; type a plain one"
                          : line.starts_with("```")      ? "a Markdown code fence; remove that line"
                          : k_curly_quote.found_in(line) ? "a curly quote; type a straight one"
                                                         : nullptr;
    if (problem != nullptr) {
      throw UsageError(fmt::format("{}:{}: {}", file, number, problem));
    }
  }
}

}  // namespace

YamlNode parse_settings(std::string_view bytes, const std::string& file) {
  std::string text = replace_all(replace_all(decode_text(bytes), "\r\n", "\n"), "\r", "\n");
  refuse_editor_artefacts(text, file);
  std::vector<YamlNode> documents;
  try {
    // yaml-cpp lets an unclosed quote swallow the rest of the file, but not a document marker.
    documents = parse_yaml(text + "\n...\n");
  } catch (const Error& error) {
    if (contains(error.what(), "document indicator")) {
      throw UsageError(file + ": a quote is never closed");
    }
    const bool is_about_an_alias = contains(error.what(), "referenced anchor") || contains(error.what(), "alias not");
    throw UsageError(
        fmt::format("{}:{}{}", file, error.what(), is_about_an_alias ? "; quote a value that starts with *" : ""));
  }
  std::erase_if(documents, [](const YamlNode& document) { return document.is_null(); });
  if (documents.size() > 1) {
    throw UsageError(fmt::format("{}:{}: a second YAML document; remove the '---'", file, documents[1].line));
  }
  return documents.empty() ? YamlNode() : std::move(documents.front());
}

Setting Setting::required(std::string_view name) const {
  if (!(*this)[name]) {
    refuse(fmt::format("'{}' is missing", name));
  }
  return (*this)[name];
}

void Setting::allow_keys(const Strings& known) const {
  for (const Setting& member : members()) {
    if (std::ranges::find(known, member.key()) == known.end()) {
      // The manual writes a nested key with a dot.
      if (const std::string_view outer = before(member.key(), "."); std::ranges::count(known, outer) > 0) {
        member.refuse(fmt::format("unknown key; indent '{}:' on a line under '{}:'", after(member.key(), "."), outer));
      }
      const std::string hint = did_you_mean(member.key(), known);
      member.refuse("unknown key" + (hint.empty() ? "; known here: " + join(known, ", ") : hint));
    }
  }
}

std::vector<Setting> Setting::members() const {
  if (*this && m_node->kind != YamlNode::Kind::map) {
    refuse("expected 'key: value' lines");
  }
  std::vector<Setting> all;
  std::set<std::string_view> seen;
  for (const YamlNode& child : m_node->children) {
    all.emplace_back(child, *m_file);
    if (!seen.insert(child.key).second) {
      all.back().refuse("given twice");
    }
  }
  return all;
}

std::vector<Setting> Setting::items() const {
  if (*this && m_node->kind != YamlNode::Kind::list) {
    return {*this};
  }
  std::vector<Setting> all;
  all.reserve(m_node->children.size());
  for (const YamlNode& child : m_node->children) {
    all.emplace_back(child, *m_file);
  }
  return all;
}

std::string Setting::text() const {
  if (*this && m_node->kind != YamlNode::Kind::scalar) {
    refuse("expected text; quote it if it holds ': ' or starts with a bracket");
  }
  return m_node->text;
}

Strings Setting::texts() const {
  Strings all;
  for (const Setting& item : items()) {
    all.push_back(item.text());
  }
  return all;
}

bool Setting::flag() const {
  const std::string word = to_lower(trim(text()));
  if (word == "true" || word == "yes" || word == "on") {
    return true;
  }
  if (*this && word != "false" && word != "no" && word != "off") {
    refuse(fmt::format("'{}' is neither true nor false", text()));
  }
  return false;
}

std::int64_t Setting::count() const {
  const auto value = contains(text(), ",") ? std::nullopt : parse_quantity(text());
  if (!value || *value < 0 || *value > 1e18 || *value != std::floor(*value)) {
    refuse(fmt::format("'{}' is not a whole number of zero or more", text()));
  }
  return static_cast<std::int64_t>(*value);
}

Regex Setting::regex() const {
  const std::string pattern = text();
  if (contains(pattern, "\b")) {
    refuse(R"("\b" in double quotes is a backspace; use single quotes)");
  }
  try {
    return Regex::checked(pattern);
  } catch (const Error& error) {
    refuse(error.what());
  }
}

std::string Setting::one_of(const Strings& known) const {
  std::string word(trim(text()));
  if (std::ranges::find(known, word) == known.end()) {
    const std::string hint = did_you_mean(word, known);
    refuse(fmt::format("'{}' is not known{}", word, hint.empty() ? "; use one of: " + join(known, ", ") : hint));
  }
  return word;
}

void Setting::refuse(std::string_view problem) const {
  throw UsageError(fmt::format("{}:{}: {}{}{}", *m_file, line(), key(), key().empty() ? "" : ": ", problem));
}

}  // namespace rca
