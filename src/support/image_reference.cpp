#include "support/image_reference.hpp"

#include "support/regex.hpp"
#include "support/text.hpp"

namespace rca {

bool ImageReference::is_valid() const {
  static const Regex k_host(R"([a-z0-9]([a-z0-9.-]*[a-z0-9])?(:\d{1,5})?)");
  static const Regex k_path(R"([a-z0-9]+((\.|__?|-+|/)[a-z0-9]+)*)");
  static const Regex k_tag(R"(\w[\w.-]{0,127})");
  static const Regex k_digest("sha256:[a-f0-9]{64}|sha512:[a-f0-9]{128}");
  return k_host.matches_all_of(host) && k_path.matches_all_of(path) &&
         (tag.empty() ? !digest.empty() : k_tag.matches_all_of(tag)) &&
         (digest.empty() || k_digest.matches_all_of(digest));
}

ImageReference parse_image(std::string_view text) {
  ImageReference image{.host = "docker.io", .digest = std::string(after(text, "@"))};
  std::string_view rest = before(text, "@");
  if (const std::string_view first = before(rest, "/");
      first != rest && (contains(first, ".") || contains(first, ":") || first == "localhost")) {
    if (first != "index.docker.io") {
      image.host = to_lower(first);
    }
    rest = after(rest, "/");
  }
  image.path = before(rest, ":");
  image.tag = contains(rest, ":") || contains(text, "@") ? after(rest, ":") : "latest";
  if (image.host == "docker.io" && !contains(image.path, "/")) {
    image.path.insert(0, "library/");
  }
  return image;
}

}  // namespace rca
