#pragma once

#include "model/category.hpp"
#include "model/log_line.hpp"
#include "support/text.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

// The data of signatures/. docs/signatures.md explains each field.
namespace rca::signatures {

enum class Rank { fallback, broad, normal, decisive };
constexpr std::array<std::string_view, 4> names_of(Rank /*tag*/) {
  return {"fallback", "broad", "normal", "decisive"};
}

enum class Phase { starting, downloading, loading, compiling, serving };
constexpr std::array<std::string_view, 5> names_of(Phase /*tag*/) {
  return {"starting", "downloading", "loading", "compiling", "serving"};
}

enum class Place { log, step, annotation, event, state, condition, analysis };
constexpr std::array<std::string_view, 7> names_of(Place /*tag*/) {
  return {"log", "step", "annotation", "event", "state", "condition", "analysis"};
}

/// A set of places.
using Places = unsigned;
constexpr Places only(Place place) {
  return 1U << static_cast<unsigned>(place);
}

struct Category {
  std::string id;
  std::string meaning;
  std::string at_fault;  ///< guide, harness, cluster, external or ""
  std::string matrix_row;
  std::string bucket;
  std::string action;
  Strings commands;
  bool follows = false;            ///< any broken pod brings it about
  bool fails_tests = false;        ///< in a failed test's output it is why the test failed, and not what it tested
  bool lasts_if_repeated = false;  ///< it is the program's own doing
  std::string in_script;           ///< the category that it has where a script on the runner speaks

  Layer layer() const { return layer_of(id); }
};

/// A part of a pattern that patterns name as (?&name).
struct Fragment {
  std::string name;
  std::string pattern;
};

struct Pattern {
  std::string text;
  Strings triggers;  ///< lower-case literals, of which every matching line holds at least one
};

struct Signature {
  std::string id;
  std::string cause;
  Strings former_causes;
  Role role = Role::cause;
  std::string category;
  Verdict verdict = Verdict::undetermined;
  Places places = 0;
  std::string kind;
  std::vector<Pattern> patterns;
  std::string unless;
  Level level = Level::none;  ///< a line that was logged at a lower one does not match
  std::string nearby;
  std::string comparison;
  Rank rank = Rank::normal;
  bool fatal = true;
  std::int64_t degrades = 0;
  bool expected = false;
  bool exceeds_capacity = false;
  Phase phase = Phase::starting;
  Strings identity;
  Strings explained_by;  ///< wildcards for cause keys and categories
  std::string at_fault;
  std::string summary;
  std::string action;
  Strings commands;
  std::string reference;
  Strings examples;     ///< empty in the compiled catalogue
  Strings near_misses;  ///< likewise
  std::string file;
  int line = 0;
};

}  // namespace rca::signatures
