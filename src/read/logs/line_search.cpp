#include "read/logs/line_search.hpp"

#include <algorithm>

namespace rca::read {
namespace {

constexpr std::ptrdiff_t k_triggers_of_a_flood = 256;

std::string_view text_across(std::span<const Segment> segments) {
  return segments.empty() ? "" : std::string_view(segments.front().text.begin(), segments.back().text.end());
}

Suspects suspects_of(const std::vector<signatures::Trigger>& triggers, std::span<const Segment> segments) {
  Suspects by_signature;
  const Segment* segment = segments.data();
  for (const signatures::Trigger& trigger : triggers) {
    const char* const place = segments.front().text.data() + trigger.offset;
    while (segment != &segments.back() && (segment + 1)->text.data() <= place) {
      ++segment;
    }
    // One try for each pattern and line, however often the line holds its trigger.
    std::vector<Suspect>& suspects = by_signature[trigger.signature];
    const auto same = std::find_if(suspects.rbegin(), suspects.rend(), [&](const Suspect& it) {
      return it.segment != segment || it.trigger.pattern == trigger.pattern;
    });
    if (same == suspects.rend() || same->segment != segment) {
      suspects.push_back({trigger, segment});
    }
  }
  return by_signature;
}

}  // namespace

LineSearch::LineSearch(const signatures::Catalogue& catalogue, signatures::Places places)
    : m_catalogue(catalogue), m_places(places) {}

void LineSearch::fit(std::string_view sample, const std::set<std::uint32_t>& candidates) {
  const std::vector<signatures::Trigger> triggers = m_catalogue.find_triggers(sample, m_places);
  m_floods = candidates;
  std::erase_if(m_floods, [&](std::uint32_t signature) {
    return std::ranges::count(triggers, signature, &signatures::Trigger::signature) < k_triggers_of_a_flood;
  });
  const auto is_flood = [&](std::uint32_t signature) { return m_floods.contains(signature); };
  const auto is_usual = [&](std::uint32_t signature) {
    return (m_catalogue.signatures()[signature].places & m_places) != 0 && !is_flood(signature);
  };
  m_fitted.emplace(m_catalogue.signatures(), is_usual, sample);
  if (!m_floods.empty()) {
    m_for_floods.emplace(m_catalogue.signatures(), is_flood);
  }
}

Suspects LineSearch::find(std::span<const Segment> segments) const {
  const std::string_view text = text_across(segments);
  return suspects_of(m_fitted ? m_fitted->find(text, m_places) : m_catalogue.find_triggers(text, m_places), segments);
}

Suspects LineSearch::find_floods(std::span<const Segment> segments) const {
  return suspects_of(m_for_floods->find(text_across(segments), m_places), segments);
}

}  // namespace rca::read
