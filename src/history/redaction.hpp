#pragma once

#include "redaction/redactor.hpp"
#include "support/json.hpp"

namespace rca::history {

/// Raised whenever the redactor learns to hide more, so that what is stored is cleaned again.
constexpr int k_redaction_revision = 2;

/// Cleans all the text of a stored value, at any depth.
void redact_record(Json& record, const Redactor& redactor);

}  // namespace rca::history
