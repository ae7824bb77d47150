#pragma once

#include "present/figure.h"
#include "present/print_style.h"

#include <QFont>
#include <QImage>

#include <functional>

class QPainter;

namespace modescope {

inline constexpr double inchMm = 25.4;

/// Something laid out for paper, whatever the screen's theme. It may be drawn on any thread.
struct Drawing {
    /// All paper is measured in units of which the text is this many high, so that lines grow with the font.
    static constexpr int fontUnits = 12;
    static constexpr qsizetype mostVectorBytes = 1'900'000;
    static constexpr double mostPixels = 200e6;

    QSizeF size; ///< In units.
    double unitMm = 0.0;
    /// A long series is reduced to `columnsPerUnit`.
    std::function<void(QPainter&, double columnsPerUnit)> paint;

    [[nodiscard]] QSizeF sizeMm() const { return size * unitMm; }
    [[nodiscard]] QSize pixelsAt(double dpi) const;

    /// Throws past mostPixels.
    [[nodiscard]] QImage image(double dpi) const;
    // These are as fine as mostVectorBytes allows.
    [[nodiscard]] QByteArray svg() const;
    [[nodiscard]] QByteArray pdf() const;
};

[[nodiscard]] double unitMmOf(const PrintStyle& style);
[[nodiscard]] QFont printFont(int units);

/// Throws if the style leaves the panels too little room to be read.
[[nodiscard]] Drawing drawingOf(const Figure& figure, const PrintStyle& style);

/// Says which of the text's characters no installed font has, if any.
[[nodiscard]] std::vector<Message> missingGlyphs(const QString& text);

} // namespace modescope
