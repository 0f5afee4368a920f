#pragma once

#include "config/conventions.hpp"
#include "model/diagnosis.hpp"
#include "model/usual_lines.hpp"
#include "signatures/catalogue.hpp"

namespace rca::diagnose {

/// Lists what failed, explains each failure from its own output, links them, and walks to a root.
/// Saved output may be of any date, so `now` only tells that an object in loose files is no older than so much.
Diagnosis diagnose(const Evidence& evidence, const signatures::Catalogue& catalogue, const Conventions& conventions,
                   std::optional<Time> now = {}, const UsualLines& usual = {});

}  // namespace rca::diagnose
