#include "diagnose/systems/kueue_cohorts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::diagnose {
namespace {

/// One ClusterQueue's or Cohort's quota of one resource in one flavor.
struct Share {
  const Resource* queue = nullptr;
  std::string cohort;
  std::string path;  ///< of its entry in the spec
  double nominal = 0;
  double used = 0;

  double idle() const { return std::max(0.0, nominal - used); }
  double borrowed() const { return std::max(0.0, used - nominal); }
  std::optional<double> limit(std::string_view name) const {
    return number_of(*queue, fmt::format("{}.{}", path, name));
  }
};

using FlavorAndResource = std::pair<std::string, std::string>;

/// The paths of the entries under `start` that have this member, by flavor and resource.
std::map<FlavorAndResource, std::string> quota_entries(const Resource& queue, std::string_view start,
                                                       std::string_view member) {
  std::map<FlavorAndResource, std::string> entries;
  for (const auto& [path, field] : queue.fields) {
    if (path.starts_with(start) && contains(path, ".resources.") && last_part(path, '.') == member) {
      const std::string entry = path.substr(0, path.rfind('.'));
      const std::string flavor_entry(before(path, ".resources."));
      entries[{text_of(queue, flavor_entry + ".name"), text_of(queue, entry + ".name")}] = entry;
    }
  }
  return entries;
}

/// In a tree of cohorts, queues of other cohorts may use its quota.
bool stands_alone(const Resource& cohort, const Resources& cohorts) {
  const auto parent_of = [](const Resource* it) { return field_of(*it, {"spec.parentName", "spec.parent"}).value; };
  return parent_of(&cohort).empty() && std::ranges::count(cohorts, cohort.name, parent_of) == 0;
}

/// Only those whose usage is known. What is used of a Cohort's own quota shows as its queues' borrowing.
std::map<FlavorAndResource, std::vector<Share>> shares_of_queues(const IndexedEvidence& run) {
  std::map<FlavorAndResource, std::vector<Share>> shares;
  for (const Resource* queue : resources_of(run, "ClusterQueue")) {
    auto usage = quota_entries(*queue, "status.flavorsReservation.", "total");
    usage.merge(quota_entries(*queue, "status.flavorsUsage.", "total"));
    for (const auto& [key, path] : quota_entries(*queue, "spec.resourceGroups.", "nominalQuota")) {
      const auto nominal = number_of(*queue, path + ".nominalQuota");
      const auto used = usage.contains(key) ? number_of(*queue, usage.at(key) + ".total") : std::nullopt;
      if (nominal && used) {
        shares[key].push_back(
            {queue, field_of(*queue, {"spec.cohortName", "spec.cohort"}).value, path, *nominal, *used});
      }
    }
  }
  const Resources cohorts = resources_of(run, "Cohort");
  for (const Resource* cohort : cohorts) {
    for (const auto& [key, path] : quota_entries(*cohort, "spec.resourceGroups.", "nominalQuota")) {
      if (stands_alone(*cohort, cohorts)) {
        shares[key].push_back({cohort, cohort->name, path, number_of(*cohort, path + ".nominalQuota").value_or(0)});
      }
    }
  }
  return shares;
}

std::string amount_in_words(double amount) {
  constexpr double k_gibibyte = 1024.0 * 1024 * 1024;
  return amount >= k_gibibyte ? fmt::format("{:.4g}Gi", amount / k_gibibyte) : fmt::format("{:g}", amount);
}

/// What the other queues of one cohort have to spare.
struct Spare {
  Strings lenders;
  double idle = 0;
  double lent = 0;  ///< the part of it that their lending limits let go
  const Share* limited = nullptr;
};

Spare spare_in(const std::vector<Share>& shares, const std::string& cohort, const Share& borrower) {
  Spare spare;
  for (const Share& share : shares) {
    if (share.cohort != cohort) {
      continue;
    }
    spare.idle -= share.borrowed();
    spare.lent -= share.borrowed();
    if (&share != &borrower && share.idle() > 0) {
      const double lent = std::min(share.idle(), share.limit("lendingLimit").value_or(share.idle()));
      spare.lenders.push_back((share.queue->kind == "Cohort" ? "the Cohort " : "") + share.queue->name);
      spare.idle += share.idle();
      spare.lent += lent;
      spare.limited = lent < share.idle() ? &share : spare.limited;
    }
  }
  return spare;
}

/// `lacking` is what a workload needs beyond what it can get now. Without it, only a queue that can get nothing counts.
std::optional<Observation> barrier_to_borrowing(const IndexedEvidence& run, const std::vector<Share>& shares,
                                                const Share& own, std::optional<double> lacking) {
  const auto lender = std::ranges::find_if(shares, [](const Share& it) { return !it.cohort.empty() && it.idle() > 0; });
  const std::string cohort = own.cohort.empty() && lender != shares.end() ? lender->cohort : own.cohort;
  const Spare spare = spare_in(shares, cohort, own);
  const std::optional<double> limit = own.limit("borrowingLimit");
  const double allowed = own.cohort.empty() ? 0 : limit ? *limit - own.borrowed() : spare.lent;
  const double reachable = std::max(0.0, std::min(allowed, spare.lent));
  const bool would_fit = lacking ? spare.idle - reachable >= *lacking : spare.idle > 0 && reachable + own.idle() <= 0;
  if (cohort.empty() || !would_fit) {
    return std::nullopt;
  }
  const bool is_old_api = own.queue->api_version.ends_with("v1beta1");
  const Captures captures{{"queue", own.queue->name},
                          {"cohort", cohort},
                          {"cohort_field", is_old_api ? "cohort" : "cohortName"},
                          {"lenders", list_in_words(spare.lenders)},
                          {"idle", amount_in_words(spare.idle)},
                          {"limit", amount_in_words(limit.value_or(0))},
                          {"lacking", lacking ? amount_in_words(*lacking) : ""}};
  const auto because = [&](std::string_view id, const Share& share, std::string_view member) {
    return observed_in(run, *own.queue, id, Ending::blocked, captures,
                       field_of(*share.queue, {fmt::format("{}.{}", share.path, member)}));
  };
  if (own.cohort.empty()) {
    return because("kueue-not-in-cohort", own, "nominalQuota");
  }
  if (limit && allowed <= spare.lent) {
    return because("kueue-borrowing-limit-reached", own, "borrowingLimit");
  }
  return spare.limited == nullptr
             ? std::nullopt
             : std::optional(because("kueue-lending-limit-reached", *spare.limited, "lendingLimit"));
}

}  // namespace

Observations observe_cohorts(const IndexedEvidence& run, const Observations& known) {
  std::map<FlavorAndResource, const Observation*> waits;
  for (const Observation& seen : known) {
    if (seen.signature->id == "kueue-quota-in-use" && seen.counts()) {
      waits.emplace(FlavorAndResource(value_at(seen.captures, "flavor"), value_at(seen.captures, "resource")), &seen);
    }
  }
  const bool are_workloads_known = std::ranges::any_of(
      resources_of(run, "Workload"), [](const Resource* workload) { return !workload->conditions.empty(); });
  Observations found;
  for (const auto& [key, shares] : shares_of_queues(run)) {
    const Observation* wait = waits.contains(key) ? waits.at(key) : nullptr;
    for (const Share& share : shares) {
      // Other teams' queues may wait too. What the run's own workloads do not lack is not its problem.
      if (number_of(*share.queue, "status.pendingWorkloads").value_or(0) <= 0 ||
          (wait == nullptr && (are_workloads_known || run.evidence.status || !run.evidence.cluster.pods.empty()))) {
        continue;
      }
      const auto lacking = wait == nullptr ? std::nullopt : parse_quantity(value_at(wait->captures, "lacking"));
      if (std::optional<Observation> seen = barrier_to_borrowing(run, shares, share, lacking)) {
        seen->captures.merge(Captures{{"flavor", key.first}, {"resource", key.second}});
        seen->cite(wait == nullptr || wait->evidence.empty() ? field_of(*share.queue, {"status.pendingWorkloads"}).at
                                                             : wait->evidence.front());
        found.push_back(std::move(*seen));
      }
    }
  }
  return found;
}

}  // namespace rca::diagnose
