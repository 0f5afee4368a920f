#pragma once

#include "sync/context.hpp"
#include "verdict/decide.hpp"

namespace rca::app {

/// Has check_image ask the config's registries, and these mirrors (HOST=URL), from now on. Throws UsageError.
void enable_image_checks(sync::Context& context, const Strings& mirrors);

struct ImageCheck {
  verdict::ImageAnswer answer = verdict::ImageAnswer::not_asked;
  std::string found;  ///< in words, if the image exists
  std::string gap;    ///< why the registry could not tell
};

/// What the registry says now of the image that could not be pulled.
ImageCheck check_image(const Diagnosis& diagnosis, const sync::Context& context);

}  // namespace rca::app
