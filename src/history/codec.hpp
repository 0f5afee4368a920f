#pragma once

#include "diagnosis/outcome.hpp"

// Stored values as JSON, by field name and with enums by name. A field that is missing, unknown or of another type is
// passed over, so that files of other releases can be read.
namespace rca::history {

Json encode(const diagnosis::Outcome& outcome);
Json encode(const diagnosis::Advice& advice);
Json encode(const evidence::Evidence& evidence);

diagnosis::Outcome decode_outcome(const Json& json);
diagnosis::Advice decode_advice(const Json& json);
evidence::Evidence decode_evidence(const Json& json);

/// Its JSON as a zlib stream.
std::string pack(const evidence::Evidence& evidence);
/// Throws Error if the bytes are damaged.
evidence::Evidence unpack(std::string_view bytes);

}  // namespace rca::history
