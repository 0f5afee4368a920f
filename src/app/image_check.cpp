#include "app/image_check.hpp"

#include "registry/client.hpp"

#include <fmt/format.h>

namespace rca::app {

void enable_image_checks(sync::Context& context, const Strings& mirrors) {
  context.registry = std::make_shared<registry::Client>(
      registry::ClientOptions{context.config.registries, registry::parse_mirrors(mirrors)});
}

ImageCheck check_image(const Diagnosis& diagnosis, const sync::Context& context) {
  using registry::Presence;
  using verdict::ImageAnswer;

  if (!context.registry || !diagnosis.cause || !is_failed_pull(diagnosis.cause->category)) {
    return {};
  }
  const std::string& image = diagnosis.cause->image;
  if (image.empty()) {
    return {.gap = "The registry was not asked, since the evidence does not name the image."};
  }
  const registry::Answer answer = context.registry->check(image);
  const std::string why = context.redactor.clean(answer.why);
  switch (answer.presence) {
    case Presence::exists:
      return {ImageAnswer::exists, fmt::format("The registry has {}{}{}.", image, answer.digest.empty() ? "" : " as ",
                                               shorten(context.redactor.clean(answer.digest), 80))};
    case Presence::no_such_tag: return {ImageAnswer::no_such_tag};
    case Presence::private_or_missing: return {ImageAnswer::private_or_missing};
    case Presence::no_answer:
      return {ImageAnswer::no_answer, "", fmt::format("The registry gave no answer about {}: {}.", image, why)};
    case Presence::not_asked: break;
  }
  return {.gap = fmt::format("The registry was not asked about {}: {}.", image, why)};
}

}  // namespace rca::app
