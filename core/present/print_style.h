#pragma once

#include "base/parameter.h"

namespace modescope {

enum class PrintColours { Colour, Grey };
enum class PanelLetters { On, Off };

/// The widths that most journals accept.
inline constexpr double oneColumnMm = 85.0;
inline constexpr double twoColumnsMm = 180.0;

/// How a figure is to look on paper.
struct PrintStyle {
    double widthMm = twoColumnsMm;
    double heightMm = 0.0; ///< 0 for what suits the figure.
    int dpi = 300;
    double fontPoints = 8.0; ///< Lines and markers grow with it.
    PrintColours colours = PrintColours::Colour;
    PanelLetters letters = PanelLetters::On;

    bool operator==(const PrintStyle&) const = default;
};

[[nodiscard]] const Parameters<PrintStyle>& printParameters();

} // namespace modescope
