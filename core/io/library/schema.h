#pragma once

#include "io/library/database.h"

namespace modescope {

/// Whether the database holds a library; false if it is blank. Throws if it is anything else, or of a newer format.
[[nodiscard]] bool hasLibrarySchema(Database& database);

/// To be called in a write transaction. docs/libraries.md describes the tables.
void createLibrarySchema(Database& database);

} // namespace modescope
