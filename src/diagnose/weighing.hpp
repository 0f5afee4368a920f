#pragma once

#include "diagnose/indexed_evidence.hpp"

namespace rca::diagnose {

/// Puts the leads of all sources in order, the cause first, and joins those that speak of one failure.
/// `was_waiting` says that the run ended while it waited for pods, so that a slow pod can be the reason.
void weigh(const IndexedEvidence& run, bool was_waiting, Leads& leads);

/// Why a lead that still stands is not the cause.
std::string why_it_lost(const Lead& lead, const Lead& winner);

}  // namespace rca::diagnose
