#pragma once

#include "github/transport.hpp"

namespace rca::github {

/// The error for a reply that is no success: what was asked, what GitHub said, and which token or permission is wanted.
ApiError refusal_of(const Call& call, const HttpResponse& response, const ClientOptions& options);

/// "cannot read SUBJECT: PROBLEM", or "cannot write".
ApiError failure_of(const Call& call, int status, std::string_view problem);

}  // namespace rca::github
