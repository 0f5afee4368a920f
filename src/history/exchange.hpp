#pragma once

#include "history/store.hpp"
#include "redaction/redactor.hpp"

#include <iosfwd>

// The history as JSON Lines; docs/history.md has the format.
namespace rca::history {

/// Gives `write` one line at a time, with its line end.
void export_history(const Store& store, const Selection& selection, const std::function<void(std::string_view)>& write);

struct ImportCounts {
  std::int64_t taken = 0;
  std::int64_t known = 0;  ///< were there already, from as much evidence or more
};

/// Merges all of it or, with an Error that gives `name` and the line, none. Its text is redacted again.
ImportCounts import_history(Store& store, std::istream& input, const std::string& name, const Redactor& redactor);

}  // namespace rca::history
