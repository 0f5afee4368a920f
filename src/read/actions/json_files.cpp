#include "read/actions/json_files.hpp"

#include "support/error.hpp"
#include "support/json.hpp"

#include <nlohmann/json.hpp>

namespace rca::read {

bool is_annotations(const OpenFile& file) {
  return file.name.ends_with(".json") &&
         (file.job != nullptr || (file.opening().starts_with('[') && contains(file.opening(), "\"annotation_level\"")));
}

FileFacts read_annotations(const OpenFile& file) {
  constexpr std::size_t k_most_annotations = 200;
  if (!file.opening().starts_with('[')) {
    throw Error("not a JSON array of annotations");
  }
  FileFacts facts;
  for (const Json& annotation : parse_json(file.document())) {
    const std::string level = json_string(annotation, "annotation_level");
    if (level != "notice" && level != "warning" && facts.annotations.size() < k_most_annotations) {
      const std::string message = file.options.redactor.clean(json_string(annotation, "message"));
      facts.annotations.push_back({file.name, 0, shorten(message, 4096)});
    }
  }
  return facts;
}

bool is_image_metadata(const OpenFile& file) {
  const ImageConventions& images = file.options.conventions.images;
  return matches_any_glob(images.files, file.name) ||
         (file.opening().starts_with('{') && contains(file.opening(), '"' + images.tags_key + '"'));
}

FileFacts read_image_metadata(const OpenFile& file) {
  const Redactor& redactor = file.options.redactor;
  const Json json = parse_json(file.document());
  if (!json.is_object()) {
    throw Error("not a JSON object");
  }
  ImageMetadata images{file.name, redactor.clean(json_string(json, file.options.conventions.images.guide_key))};
  for (const auto& [key, value] : json.items()) {
    if (value.is_string() && contains(to_lower(key), "image") && !value.get<std::string>().empty()) {
      images.overrides[redactor.clean(key)] = redactor.clean(value.get<std::string>());
    } else if (value.is_object()) {
      for (const auto& [image, tag] : value.items()) {
        images.tags[redactor.clean(image)] = redactor.clean(tag.is_string() ? tag.get<std::string>() : dump_json(tag));
      }
    }
  }
  return {.images = std::move(images)};
}

}  // namespace rca::read
