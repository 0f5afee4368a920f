#include "triage/image_check.hpp"

#include "registry/client.hpp"

#include <fmt/format.h>

namespace rca::triage {

void enable_image_checks(Workbench& workbench, const Strings& mirrors) {
  workbench.registry = std::make_shared<registry::Client>(
      registry::ClientOptions{workbench.config.registries, registry::parse_mirrors(mirrors)});
}

verdict::ImageAnswer check_image(report::Result& result, const Workbench& workbench) {
  using registry::Presence;
  using verdict::ImageAnswer;

  diagnosis::Diagnosis& diagnosis = result.diagnosis;
  if (!workbench.registry || !diagnosis.cause || !diagnosis.cause->category.starts_with("image.") ||
      diagnosis.cause->category == "image.incompatible") {  // which was pulled, so it exists
    return ImageAnswer::not_asked;
  }
  const std::string& image = diagnosis.cause->image;
  if (image.empty()) {
    diagnosis.gaps.emplace_back("The registry was not asked, since the evidence does not name the image.");
    return ImageAnswer::not_asked;
  }
  const registry::Answer answer = workbench.registry->check(image);
  const auto note = [&](Strings& list, const std::string& text) { add_once(list, workbench.redactor.clean(text)); };
  switch (answer.presence) {
    case Presence::exists:
      note(diagnosis.checked, fmt::format("The registry has {}{}{}.", image, answer.digest.empty() ? "" : " as ",
                                          shorten(answer.digest, 80)));
      return ImageAnswer::exists;
    case Presence::no_such_tag: return ImageAnswer::no_such_tag;
    case Presence::private_or_missing: return ImageAnswer::private_or_missing;
    case Presence::no_answer:
      note(diagnosis.gaps, fmt::format("The registry gave no answer about {}: {}.", image, answer.why));
      return ImageAnswer::no_answer;
    case Presence::not_asked: break;
  }
  note(diagnosis.gaps, fmt::format("The registry was not asked about {}: {}.", image, answer.why));
  return ImageAnswer::not_asked;
}

}  // namespace rca::triage
