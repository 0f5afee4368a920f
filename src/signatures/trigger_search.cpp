#include "signatures/trigger_search.hpp"

namespace rca::signatures {
namespace {

static_assert(names_of(Place()).size() <= 8, "each place is one of the prefilter's groups");

std::vector<Prefilter::Literal> literals_of(const std::vector<Signature>& signatures,
                                            const TriggerSearch::Choice& is_chosen, std::vector<Trigger>& owners) {
  std::vector<Prefilter::Literal> literals;
  for (std::uint32_t index = 0; index < signatures.size(); ++index) {
    const Signature& signature = signatures[index];
    if (!is_chosen(index)) {
      continue;
    }
    for (std::uint32_t pattern = 0; pattern < signature.patterns.size(); ++pattern) {
      for (const std::string& literal : signature.patterns[pattern].triggers) {
        literals.push_back({literal, static_cast<std::uint8_t>(signature.places)});
        owners.push_back({0, index, pattern});
      }
    }
  }
  return literals;
}

}  // namespace

TriggerSearch::TriggerSearch(const std::vector<Signature>& signatures, const Choice& is_chosen, std::string_view sample)
    : m_prefilter(literals_of(signatures, is_chosen, m_owners), sample) {}

std::vector<Trigger> TriggerSearch::find(std::string_view text, Places places) const {
  std::vector<Trigger> found;
  for (const Prefilter::Hit hit : m_prefilter.find(text, static_cast<std::uint8_t>(places))) {
    const Trigger& owner = m_owners[hit.literal];
    found.push_back({hit.offset, owner.signature, owner.pattern});
  }
  return found;
}

}  // namespace rca::signatures
