#pragma once

#include "model/citation.hpp"
#include "support/text.hpp"
#include "support/time.hpp"

#include <array>
#include <map>
#include <optional>
#include <vector>

// What kubectl said of a cluster, whichever form it was printed in. What a form does not show stays empty.
// A message is whole and on one line. Its citation is the line on which it starts, with the whole message as text
// if it was folded; a fact without a message is cited by the line of its reason.
namespace rca {

using StringMap = std::map<std::string, std::string>;

struct Condition {
  std::string type;
  std::string status;
  std::string reason;
  std::string message;
  std::optional<Time> changed;
  Citation at;
};

struct Event {
  std::string kind;  ///< of its object, spelt as in the API where that is known ("Pod"), else in lower case
  std::string name;
  std::string ns;
  std::string type;
  std::string reason;
  std::string source;
  std::string message;
  std::int64_t count = 1;
  std::optional<Seconds> age;  ///< since it was last seen; from timestamps, counted back from the file's newest
  std::optional<Time> last_seen;
  Citation at;
};

struct ContainerState {
  enum class Kind { unknown, waiting, running, terminated };

  Kind kind = Kind::unknown;
  std::string reason;
  std::string message;
  std::optional<int> exit_code;
  std::optional<Time> started;
  std::optional<Time> finished;
  Citation at;
  Citation exit_at;
};
constexpr std::array<std::string_view, 4> names_of(ContainerState::Kind /*tag*/) {
  return {"unknown", "waiting", "running", "terminated"};
}

struct Probe {
  std::string kind;    ///< startup, liveness or readiness
  std::string action;  ///< http-get, tcp-socket, grpc or exec
  std::string port;    ///< a number, where the container names its port
  std::string path;
  int delay = 0;
  int period = 10;
  int failures = 3;
  Citation at;
};

struct Container {
  enum class Kind { app, init, sidecar };  ///< `describe` shows a sidecar as init

  std::string name;
  Kind kind = Kind::app;
  std::string image;
  std::string image_id;
  ContainerState state;
  ContainerState last_state;
  bool ready = false;
  int restarts = 0;
  StringMap requests;  ///< with the limits of resources that have no request
  StringMap limits;
  std::vector<Probe> probes;
  Citation at;  ///< the line of its name
};
constexpr std::array<std::string_view, 3> names_of(Container::Kind /*tag*/) {
  return {"app", "init", "sidecar"};
}

struct Pod {
  std::string name;
  std::string ns;
  std::string node;
  std::string phase;
  std::string status;  ///< the STATUS column of `get pods`, if a table showed it; the last table wins
  std::string reason;
  std::string message;
  std::optional<bool> ready;
  int restarts = 0;
  bool deleting = false;
  std::string owner;  ///< Kind/name
  std::optional<Time> started;
  std::optional<Seconds> age;
  StringMap labels;
  StringMap node_selector;
  Strings gates;
  Strings claims;
  std::vector<Container> containers;  ///< init containers first
  std::vector<Condition> conditions;
  Citation at;         ///< its message or reason if it has one, else its phase
  Citation status_at;  ///< its row in that table
};

struct Node {
  std::string name;
  bool unschedulable = false;
  StringMap labels;
  StringMap capacity;
  StringMap allocatable;
  Strings taints;  ///< key=value:Effect
  std::vector<Condition> conditions;
  Citation at;
  std::map<std::string, Citation> allocatable_at;
};

struct Field {
  std::string value;
  Citation at;
};

/// Any other object: a claim, a Job, a Workload, a Gateway, a custom resource. Never a Secret's or ConfigMap's data.
struct Resource {
  std::string api_version;
  std::string kind;
  std::string name;
  std::string ns;
  StringMap labels;
  std::vector<Condition> conditions;  ///< nested ones too, such as those of a route's parents
  /// Scalars of `spec` and `status` by dotted path, with list indexes: "status.phase", "spec.ports.0.port". Pod
  /// templates are left out. `describe` and tables give the same keys where they show the same thing.
  std::map<std::string, Field> fields;
  Citation at;
};

struct ClusterFacts {
  std::vector<Pod> pods;
  std::vector<Event> events;  ///< of every object, those inside `describe` too
  std::vector<Node> nodes;
  std::vector<Resource> resources;
  Strings images;  ///< that pods run, from a table of them
  /// Kinds that were listed and had no object ("No resources found", an empty List), with "" for an unknown kind.
  std::map<std::string, Citation> empty_lists;
};

}  // namespace rca
