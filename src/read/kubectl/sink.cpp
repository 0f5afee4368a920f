#include "read/kubectl/sink.hpp"

#include "read/kubectl/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace rca::read::kubectl {
namespace {

constexpr std::size_t k_max_word_bytes = 512;
constexpr std::size_t k_max_objects = 10'000;
constexpr std::size_t k_max_events = 50'000;
constexpr std::size_t k_max_kept_bytes = std::size_t{32} << 20;
constexpr std::size_t k_max_reader_gaps = 10;

}  // namespace

int small_number(std::string_view text) {
  return static_cast<int>(std::clamp<std::int64_t>(parse_integer(text).value_or(0), std::numeric_limits<int>::min(),
                                                   std::numeric_limits<int>::max()));
}

std::string Sink::keep(std::string_view text, std::size_t max_bytes) {
  if (text.empty()) {
    return {};
  }
  // Redacted before the cut, which could leave a part of a secret that no pattern knows.
  std::string kept = shorten(m_redactor->clean(text.substr(0, 16 * k_max_message_bytes)), max_bytes);
  m_kept_bytes += kept.size();
  return kept;
}

std::string Sink::word(std::string_view text) {
  text = trim(text);
  const bool absent = text == "<none>" || text == "<unset>" || text == "<unknown>" || text == "<nil>";
  return absent ? "" : keep(text, k_max_word_bytes);
}

std::string Sink::message(std::string_view text) {
  std::string joined;
  for (const std::string_view line : split(text, '\n')) {
    if (!trim(line).empty()) {
      joined.append(joined.empty() ? "" : " ").append(trim(line));
    }
  }
  return keep(joined, k_max_message_bytes);
}

Citation Sink::cite(std::int64_t line, std::string_view text) {
  m_kept_bytes += m_file.size();
  // Redacted as one line, since a secret's name may stand above it; then broken again where the file breaks it.
  std::string kept = message(text);
  const auto words = split_words(kept);
  std::size_t count = 0;
  for (const std::string_view part : split(text, '\n')) {
    count += split_words(part).size();
    if (count > 0 && count < words.size() && contains(text, "\n")) {
      kept[words[count].data() - kept.data() - 1] = '\n';
    }
  }
  return {m_file, line, std::move(kept)};
}

void Sink::put(StringMap& map, std::string_view key, std::string_view value) {
  if (std::string name = word(key); !name.empty() && map.size() < k_max_parts) {
    map.emplace(std::move(name), names_a_secret(key) ? std::string(k_redacted) : word(value));
  }
}

bool Sink::has_room(std::size_t count, std::size_t limit, std::string_view what) {
  if (count >= limit) {
    add_gap(fmt::format("only the first {} {} were read", limit, what));
    return false;
  }
  if (m_kept_bytes > k_max_kept_bytes) {
    add_gap(fmt::format("objects past the first {} MiB of their text were not read", k_max_kept_bytes >> 20));
    return false;
  }
  return true;
}

void Sink::add(Pod pod) {
  // A step that polls prints the same pods again and again, and its last table counts most.
  if (m_facts.pods.size() >= k_max_objects && m_pods_since_merge >= k_max_objects / 4) {
    std::vector<ClusterFacts> parts(1);
    parts[0].pods = std::move(m_facts.pods);
    m_facts.pods = merge_facts(std::move(parts)).pods;
    m_pods_since_merge = 0;
  }
  if (has_room(m_facts.pods.size(), k_max_objects, "pods")) {
    m_facts.pods.push_back(std::move(pod));
    ++m_pods_since_merge;
  }
}

void Sink::add_cut(Pod pod) {
  const auto has_failed = [](const Container& container) {
    const ContainerState& state = container.state;
    return state.exit_code.value_or(0) != 0 || state.kind == ContainerState::Kind::waiting;
  };
  const auto is_unscheduled = [](const Condition& it) { return it.type == "PodScheduled" && it.status == "False"; };
  if (pod.phase == "Failed" || pod.phase == "Pending" || pod.deleting ||
      std::ranges::any_of(pod.containers, has_failed) || std::ranges::any_of(pod.conditions, is_unscheduled)) {
    add(std::move(pod));
  }
}

void Sink::add_cut(Resource resource) {
  // What was asked for, or how many there should be, would be set against figures that are missing.
  std::erase_if(resource.fields,
                [](const auto& field) { return field.first != "status.failed" && field.first != "status.phase"; });
  std::erase_if(resource.conditions, [](const Condition& it) { return it.status != "True" && it.status != "False"; });
  if (!resource.conditions.empty() || !resource.fields.empty()) {
    add(std::move(resource));
  }
}

void Sink::add(Node node) {
  if (has_room(m_facts.nodes.size(), k_max_objects, "nodes")) {
    m_facts.nodes.push_back(std::move(node));
  }
}

void Sink::add(Resource resource) {
  if (has_room(m_facts.resources.size(), k_max_objects, "objects")) {
    m_facts.resources.push_back(std::move(resource));
  }
}

void Sink::add(Event event) {
  if (has_room(m_facts.events.size(), k_max_events, "events")) {
    m_facts.events.push_back(std::move(event));
  }
}

void Sink::add_image(std::string_view image) {
  if (has_room(m_facts.images.size(), k_max_parts, "images")) {
    add_once(m_facts.images, word(image));
  }
}

void Sink::add_empty_list(const std::string& kind, Citation at) {
  if (m_facts.empty_lists.size() < k_max_parts) {
    m_facts.empty_lists.emplace(kind, std::move(at));
  }
}

void Sink::add_gap(std::string_view problem) {
  if (m_gaps.size() < k_max_reader_gaps) {
    add_once(m_gaps, m_redactor->clean(fmt::format("{}: {}", m_file, problem)));
  }
}

void Sink::add_oversized_gap(std::int64_t line) {
  add_gap(fmt::format("the object at line {} is over the limit of {} MiB, and its rest was not read", line,
                      k_max_object_bytes >> 20));
}

ClusterFacts Sink::take(Strings& gaps) {
  std::optional<Time> newest;
  for (const Event& event : m_facts.events) {
    newest = std::max(newest, event.last_seen);
  }
  for (Event& event : m_facts.events) {
    if (newest && event.last_seen) {
      event.age = *newest - *event.last_seen;
    }
  }
  gaps.insert(gaps.end(), m_gaps.begin(), m_gaps.end());
  std::vector<ClusterFacts> parts;
  parts.push_back(std::move(m_facts));
  *this = Sink(m_file, *m_redactor);
  return merge_facts(std::move(parts));
}

}  // namespace rca::read::kubectl
