#pragma once

#include "model/cluster.hpp"
#include "support/regex.hpp"

#include <set>

namespace rca::read::kubectl {

/// A kind that is only an entry of a list in another object's status.
struct EntryKind {
  std::string kind;
  Regex start;
  Strings name_members;
  Strings namespace_path;
  std::string phase_member;
};

/// What kinds.yaml and the systems' files say.
struct Kinds {
  StringMap by_name;
  std::vector<std::pair<std::string, std::string>> tables;  ///< headings and kind
  StringMap fields;                                         ///< by "Kind.label" or "any.label"
  std::set<std::string> lists;
  std::vector<EntryKind> entries;
};

const Kinds& kinds();

/// The API's spelling of "pods", "pvc" or "deployment.apps"; "" for a kind that is not known.
std::string known_kind(std::string_view word);
/// The same, but a kind that is not known stays, in lower case.
std::string kind_name(std::string_view word);

}  // namespace rca::read::kubectl
