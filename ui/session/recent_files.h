#pragma once

#include <QStringList>

/// The recordings, libraries and projects that were opened last, newest first. They are kept in the user's settings.
namespace modescope::recentFiles {

[[nodiscard]] QStringList list();
void add(const QStringList& opened);
void clear();

} // namespace modescope::recentFiles
