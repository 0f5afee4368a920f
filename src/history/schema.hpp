#pragma once

#include "history/database.hpp"

namespace rca::history {

/// 0 for an empty database. Throws Error for one that is no history, or that a newer release wrote.
int schema_version(Database& database);

/// Reads every page, and throws Error if one is damaged.
void check_pages(Database& database);

bool has_current_schema(Database& database);

/// Brings it to this release's version, from nothing if it is empty.
void upgrade_schema(Database& database);

}  // namespace rca::history
