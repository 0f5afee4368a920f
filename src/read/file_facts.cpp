#include "read/file_facts.hpp"

#include "input/text_reader.hpp"
#include "read/actions/job_log.hpp"
#include "read/actions/job_log_file.hpp"
#include "read/actions/page_copy.hpp"
#include "read/logs/command_record.hpp"
#include "support/error.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rca::read {
namespace {

constexpr signatures::Places k_any_output = only(signatures::Place::log) | only(signatures::Place::step);
constexpr std::size_t k_most_annotations = 200;

void read_annotations(const std::string& name, const Json& json, const Redactor& redactor, FileFacts& facts) {
  for (const Json& annotation : json_array(json, "")) {
    const std::string level = json_string(annotation, "annotation_level");
    if (level != "notice" && level != "warning" && facts.annotations.size() < k_most_annotations) {
      facts.annotations.push_back({name, 0, shorten(redactor.clean(json_string(annotation, "message")), 4096)});
    }
  }
}

void read_image_metadata(const std::string& name, const Json& json, const Redactor& redactor, FileFacts& facts) {
  if (!json.is_object()) {
    throw Error("not a JSON object");
  }
  facts.images = {.file = name, .guide = redactor.clean(json_string(json, "guideName"))};
  for (const auto& [key, value] : json.items()) {
    if (value.is_string() && contains(to_lower(key), "image") && !value.get<std::string>().empty()) {
      facts.images.overrides[redactor.clean(key)] = redactor.clean(value.get<std::string>());
    } else if (value.is_object()) {
      for (const auto& [image, tag] : value.items()) {
        facts.images.tags[redactor.clean(image)] =
            redactor.clean(tag.is_string() ? tag.get<std::string>() : dump_json(tag));
      }
    }
  }
}

/// Manifests, scripts and pages quote errors that never happened.
bool is_source_text(const std::string& name) {
  return matches_any_glob({"*.yaml", "*.yml", "*.md", "*.sh", "*.py", "*.go", "*.html", "*.js", "*.csv", "*.svg"},
                          name);
}

/// By words of `describe` and of a table of pods, whatever stands around them.
bool looks_like_pods(std::string_view start) {
  static const Regex k_words(R"(Restart Count:\s+\d|READY\W+STATUS\W+RESTARTS.*\n.*\d/\d)");
  return (contains(start, "Restart Count:") || contains(start, "RESTARTS")) && k_words.found_in(start);
}

void read_output(const std::string& name, input::TextReader& reader, std::string_view block, const ReadOptions& options,
                 FileFacts& facts) {
  LogScanner scanner(options, k_any_output);
  const bool is_record = is_command_record(block);
  Log log = is_record ? log_of_record(block, options.redactor) : Log();
  const bool is_kubectls = holds_kubectl_output(block);
  const bool shows_pods = looks_like_pods(block);
  if (is_kubectls || is_record || has_pod_prefix(block)) {
    Console console(name, options, facts);
    read_lines(reader, block, [&](std::int64_t number, std::string_view line) {
      if (is_record && is_record_frame(line)) {
        return;
      }
      // The reader knows kubectl's JSON only by the line after its opening brace.
      if (!console.feed(number, line) && !is_source_text(name) && !(is_kubectls && line == "{")) {
        scanner.feed_line(number, line);
      }
    });
    console.finish();
  } else if (!is_source_text(name)) {
    for (std::int64_t number = 1; !block.empty(); block = reader.next_block()) {
      number = scanner.feed_block(block, number);
    }
  }
  if (shows_pods && facts.cluster.pods.empty()) {
    facts.gaps.push_back(name + ": it seems to show pods, but not as kubectl prints them, so their state was not read");
  }
  log.file = name;
  log.excerpt = scanner.finish();
  if (!log.excerpt.lines.empty()) {
    facts.logs.push_back(std::move(log));
  }
}

}  // namespace

std::string read_document(input::TextReader& reader, std::string_view block, const Limits& limits) {
  std::string text;
  for (; !block.empty(); block = reader.next_block()) {
    if (std::ssize(text) + std::ssize(block) > limits.document_bytes) {
      throw Error(fmt::format("larger than limits.document_bytes ({})", limits.document_bytes));
    }
    text += block;
  }
  return text;
}

FileFacts read_file_facts(const std::string& name, input::ByteSource& source, const Job* job, const Limits& limits,
                          const ReadOptions& options) {
  FileFacts facts;
  // A JSON file is often one long line.
  Limits for_file = limits;
  for_file.line_bytes = name.ends_with(".json") ? std::max(limits.line_bytes, 4 * k_mebibyte) : limits.line_bytes;
  input::TextReader reader(source, for_file);
  const std::string_view start = reader.next_block();
  const std::string_view opening = trim(start.substr(0, 4096));
  facts.is_readable = !trim(start).empty() && !reader.is_binary();
  try {
    if (!facts.is_readable) {
      // An empty log is usual, and a binary file is no evidence.
      if (name.ends_with(".json") && reader.problems().empty()) {
        throw Error("it is empty, or no text");
      }
    } else if (opening.starts_with('[') && name.ends_with(".json") &&
               (job != nullptr || contains(opening, "\"annotation_level\""))) {
      read_annotations(name, parse_json(read_document(reader, start, limits)), options.redactor, facts);
    } else if (name.ends_with("image-metadata.json") ||
               (opening.starts_with('{') && contains(opening, "\"llmdImages\""))) {
      read_image_metadata(name, parse_json(read_document(reader, start, limits)), options.redactor, facts);
    } else if (job != nullptr && name.ends_with(".json")) {
      throw Error("not a JSON array of annotations");
    } else if (job != nullptr || is_job_log(start) || (!is_source_text(name) && is_page_copy(start))) {
      facts = read_job_logs(name, reader, start, job, options);
      facts.is_readable = true;
    } else {
      read_output(name, reader, start, options, facts);
    }
  } catch (const Error& error) {
    facts.is_readable = false;
    facts.gaps.push_back(fmt::format("{}: {}", name, error.what()));
  }
  for (const std::string& problem : reader.problems()) {
    facts.gaps.push_back(fmt::format("{}: {}", name, problem));
  }
  return facts;
}

}  // namespace rca::read
