#pragma once

#include "present/figure.h"

namespace modescope {

// The same panels, arranged for another use.

/// With "(a)", "(b)", ... before the titles of several panels. A table has them on its columns, or with only one on its
/// rows.
[[nodiscard]] Figure lettered(Figure figure);

/// Panels of equal width are wrapped into more rows. A table stays as it is.
[[nodiscard]] Figure wrapped(Figure figure, size_t mostColumns);

/// In a table, only the marks of the top row keep their names.
[[nodiscard]] Figure marksNamedOnce(Figure figure);

/// Its title, or in a table those of its row and column. Empty if it has none.
[[nodiscard]] QString panelName(const Figure& figure, size_t panel);

/// One panel, with all that it needs to stand by itself.
[[nodiscard]] Figure panelAlone(const Figure& figure, size_t panel);

} // namespace modescope
