#pragma once

#include "support/text.hpp"

namespace rca::read {

/// What a file is, as far as its path in a collector's bundle tells.
struct Origin {
  enum class Kind {
    unknown,
    container,  ///< a container's log
    node,       ///< the log of a node, or of one of its services
    failure,    ///< what a program said when it failed, whatever its form
    no_log,     ///< what the collector got in place of a container's log
    data,       ///< no log, though it may hold objects
    unread,     ///< a second copy, the older part of a rotated log, or an audit log
  };

  Kind kind = Kind::unknown;
  std::string ns;
  std::string pod;
  std::string container;
  bool previous = false;
  std::string node;
};

/// One for each path. They are looked at together, since some files show what their neighbours are.
std::vector<Origin> origins_of(const Strings& paths);

}  // namespace rca::read
