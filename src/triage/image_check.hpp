#pragma once

#include "triage/workbench.hpp"
#include "verdict/decide.hpp"

namespace rca::triage {

/// Has check_image ask the config's registries, and these mirrors (HOST=URL), from now on. Throws UsageError.
void enable_image_checks(Workbench& workbench, const Strings& mirrors);

/// What the registry says now of the image that could not be pulled. Where it could not tell, the result gets a gap.
verdict::ImageAnswer check_image(report::Result& result, const Workbench& workbench);

}  // namespace rca::triage
