#pragma once

#include "render/scales.h"

#include <QFont>
#include <QImage>

namespace modescope {

/// A figure as the user sees it. It is exported in print colours, whatever the screen's theme.
struct FigureShot {
    std::shared_ptr<const Figure> figure;
    std::vector<PanelView> views;
    QSize size; ///< In pixels at 96 to the inch.
    QFont font;

    /// At 300 dots to the inch.
    [[nodiscard]] QImage image() const;

    /// The bytes of a file with the ending png, svg or pdf. Throws for any other.
    [[nodiscard]] QByteArray encoded(const std::string& path) const;
};

} // namespace modescope
