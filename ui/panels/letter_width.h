#pragma once

#include <QWidget>

#include <algorithm>

namespace modescope {

/// The unit of the layout's widths. The average character of a Chinese font is twice as wide as a Latin letter.
[[nodiscard]] inline int letterWidth(const QWidget& widget)
{
    const QFontMetrics metrics = widget.fontMetrics();
    return std::min(metrics.averageCharWidth(), metrics.horizontalAdvance('0'));
}

} // namespace modescope
