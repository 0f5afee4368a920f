#pragma once

#include "diagnosis/resources.hpp"

namespace rca::diagnosis {

/// By its name, or by the folder in which `collect` saved it.
bool belongs_to_operator(const evidence::Pod& pod);

/// Operators that are down, webhooks without endpoints, and resources that nothing has acted on. It also lowers the
/// `leads` from operators' own pods: an operator is at fault only where something waits for it.
Leads operator_leads(const Case& run, const Ages& ages, const std::vector<Trouble>& troubles, Leads& leads);

}  // namespace rca::diagnosis
