#pragma once

#include "render/figure_layout.h"
#include "render/theme.h"

#include <QIcon>

class QPainter;

namespace modescope {

/// Draws on the screen and into every export alike. A long series is reduced to the least and greatest value
/// of each column, of which there are `columnsPerUnit` to a unit of the painter's.
void paintFigure(QPainter& painter, const FigureLayout& layout, const Theme& theme, double columnsPerUnit);

/// A class's marker in its colour, for lists.
[[nodiscard]] QIcon classIcon(int style, const Theme& theme);

} // namespace modescope
