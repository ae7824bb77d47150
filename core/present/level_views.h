#pragma once

#include "analysis/levels.h"

#include <QStringList>

namespace modescope {

/// "A" to "D".
[[nodiscard]] QString zoneName(Zone zone);

/// What to do about a level in zone C or D. Empty for the others.
[[nodiscard]] QString actionInZone(Zone zone);

/// A heading, then each level's name and its value with the unit.
[[nodiscard]] QList<QStringList> levelRows(const Levels& levels);

/// The zone, what it means and whose limits they are; or why there is none.
[[nodiscard]] QString zoneSentence(const Levels& levels);

} // namespace modescope
