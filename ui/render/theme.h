#pragma once

#include <QColor>
#include <QPalette>

namespace modescope {

/// The colours of a figure.
struct Theme {
    QColor background, text, mutedText, grid, axis, signal, accent;
    bool isDark = false;
    bool isGrey = false;

    [[nodiscard]] static Theme light();
    [[nodiscard]] static Theme dark();
    [[nodiscard]] static Theme paper();
    [[nodiscard]] static Theme grey();
    [[nodiscard]] static Theme of(const QPalette& palette);

    /// Of a Trace's style.
    [[nodiscard]] QColor colour(int style) const;
    /// Solid, but where colour cannot tell the styles apart.
    [[nodiscard]] Qt::PenStyle dashes(int style) const;
};

} // namespace modescope
