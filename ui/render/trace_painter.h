#pragma once

#include "render/figure_layout.h"
#include "render/theme.h"

#include <memory>

class QPainter;
class QwtSymbol;

namespace modescope {

/// The data of one panel, with the emphasised traces on top.
void paintTraces(QPainter& painter, const FigureLayout& layout, size_t panelIndex, const Theme& theme,
                 double columnsPerUnit);

/// Seven markers against eight colours: 56 classes pass before a pair comes again.
[[nodiscard]] std::unique_ptr<QwtSymbol> markerFor(int style, const QColor& colour, int size);

} // namespace modescope
