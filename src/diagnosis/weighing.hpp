#pragma once

#include "diagnosis/case.hpp"

namespace rca::diagnosis {

/// Puts the leads of all sources in order, the cause first, and joins those that speak of one failure.
/// `was_waiting` says that the run ended while it waited for pods, so that a slow pod can be the reason.
void weigh(const Case& run, bool was_waiting, Leads& leads);

/// Why a lead that still stands is not the cause.
std::string why_it_lost(const Lead& lead, const Lead& winner);

}  // namespace rca::diagnosis
