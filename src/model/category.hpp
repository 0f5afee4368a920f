#pragma once

#include "support/enum_names.hpp"
#include "support/text.hpp"

#include <array>

namespace rca {

/// Would an unchanged rerun probably pass?
enum class Verdict { undetermined, transient, deterministic };
constexpr std::array<std::string_view, 3> names_of(Verdict /*tag*/) {
  return {"undetermined", "transient", "deterministic"};
}

enum class Role { benign, alarm, progress, wrapper, victim, symptom, cause };
constexpr std::array<std::string_view, 7> names_of(Role /*tag*/) {
  return {"benign", "alarm", "progress", "wrapper", "victim", "symptom", "cause"};
}

/// What a signature's pattern or an analyser took from the evidence, by name.
using Captures = std::map<std::string, std::string>;

/// The first part of a category's id, top down.
enum class Layer {
  unknown,
  ci,
  build,
  cluster,
  deploy,
  config,
  admission,
  operators,
  scheduling,
  storage,
  image,
  model,
  crash,
  readiness,
  routing,
  test,
  benchmark
};
constexpr std::array<std::string_view, 17> names_of(Layer /*tag*/) {
  return {"unknown", "ci",    "build", "cluster", "deploy",    "config",  "admission", "operator", "scheduling",
          "storage", "image", "model", "crash",   "readiness", "routing", "test",      "benchmark"};
}

inline Layer layer_of(std::string_view category) {
  return parse_enum<Layer>(before(category, ".")).value_or(Layer::unknown);
}

constexpr const char* k_unknown_category = "unknown";

inline bool is_unknown(std::string_view category) {
  return category == k_unknown_category;
}

/// All that is known is that the run was stopped.
inline bool is_cancellation(std::string_view category) {
  return category == "ci.cancelled";
}

/// An image of the wrong platform was pulled, so it is not among these.
inline bool is_failed_pull(std::string_view category) {
  return layer_of(category) == Layer::image && category != "image.incompatible";
}

}  // namespace rca
