#pragma once

#include "support/text.hpp"

namespace rca {

/// What a failure or a finding is about.
struct Subject {
  enum class Kind { job, annotation, step, test, pod, object, nodes, file };

  Kind kind = Kind::job;
  std::string name;
  std::string ns;           ///< of a pod or an object; "" if it has none, or none is known
  std::string object_kind;  ///< as in the API

  bool operator==(const Subject&) const = default;
  /// "pod/web-0", "step Deploy", or a file's name.
  std::string text() const {
    switch (kind) {
      case Kind::annotation: return "annotation";
      case Kind::step: return "step " + name;
      case Kind::test: return "test " + name;
      case Kind::pod: return "pod/" + name;
      case Kind::object: return to_lower(object_kind) + "/" + name;
      case Kind::nodes: return "nodes";
      default: return name;
    }
  }
};

/// Evidence does not always show a namespace, and one that is not known may be any.
inline bool is_same_namespace(std::string_view one, std::string_view other) {
  return one.empty() || other.empty() || one == other;
}

}  // namespace rca
