#pragma once

#include <QColor>

namespace modescope {

[[nodiscard]] inline QColor translucent(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace modescope
