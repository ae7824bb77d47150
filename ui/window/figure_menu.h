#pragma once

#include <QPoint>

#include <cstddef>

namespace modescope {

class FigureView;
class Workspace;

/// The context menu of a panel: fit, scales, and copying or saving its picture and its data.
void showFigureMenu(FigureView& view, size_t panel, QPoint globalPosition, Workspace& workspace);

} // namespace modescope
