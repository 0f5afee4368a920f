#include "diagnose/lead.hpp"

#include "signatures/ranking.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::diagnose {

void Lead::dismiss(std::string why) {
  if (standing != Standing::dismissed || note.empty()) {
    standing = Standing::dismissed;
    note = std::move(why);
  }
}

void Lead::cite(const Citation& citation) {
  const auto is_same = [&](const Citation& other) {
    return printable(other.text) == printable(citation.text) ||
           (other.file == citation.file && other.line == citation.line && other.line > 0);
  };
  if (!citation.empty() && !trim(citation.text).empty() && std::ranges::none_of(evidence, is_same)) {
    evidence.push_back(citation);
  }
}

Lead* keep_strongest(Leads& leads) {
  Lead* best = nullptr;
  const auto worth = [](const Lead& lead) { return signatures::strength_of(*lead.signature); };
  for (Lead& lead : leads) {
    best = lead.standing != Standing::dismissed && (best == nullptr || worth(lead) > worth(*best)) ? &lead : best;
  }
  for (Lead& lead : leads) {
    if (&lead == best || lead.standing == Standing::dismissed) {
      continue;
    }
    if (lead.category() == best->category() && !lead.evidence.empty()) {
      best->cite(lead.evidence.front());
    }
    lead.dismiss(fmt::format("{} says more", best->signature->id));
  }
  return best;
}

Standing capped_by_layer(const Lead& lead, Standing standing) {
  if (lead.layer() == Layer::routing || lead.layer() == Layer::test || lead.layer() == Layer::benchmark) {
    return std::min(standing, lead.is_cause() ? Standing::downstream : Standing::symptom);
  }
  return lead.signature->category == "crash.dependency" ? std::min(standing, Standing::dependent) : standing;
}

void append(Leads& leads, Leads more) {
  std::ranges::move(more, std::back_inserter(leads));
}

}  // namespace rca::diagnose
