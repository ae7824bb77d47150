#include "render/theme.h"

#include "present/figure.h"

#include <array>

namespace modescope {

Theme Theme::light()
{
    return {0xFFFFFF, 0x1F2630, 0x5C6673, 0xE9ECF0, 0xAEB6C0, 0x2A5F93, 0x1A6FC4, false};
}

Theme Theme::dark()
{
    return {0x1B1F25, 0xE4E8ED, 0x9AA4B0, 0x2B313A, 0x58616D, 0x86B9EA, 0x5AA5F0, true};
}

Theme Theme::paper()
{
    return {0xFFFFFF, 0x111111, 0x222222, 0xE6E6E6, 0x777777, 0x2A5F93, 0x1A6FC4};
}

Theme Theme::grey()
{
    Theme theme = paper();
    theme.signal = 0x1A1A1A;
    theme.accent = 0x555555;
    theme.isGrey = true;
    return theme;
}

Theme Theme::of(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128 ? dark() : light();
}

QColor Theme::colour(int style) const
{
    if (style == Trace::accentStyle)
        return accent;
    if (style < 0)
        return style == Trace::signalStyle ? signal : text;
    // Three greys, four dashes and seven markers: 84 classes pass before all three come again.
    constexpr std::array<QRgb, 3> greys{0x777777, 0x000000, 0xA0A0A0};
    if (isGrey)
        return greys[static_cast<size_t>(style) % greys.size()];
    // Okabe and Ito's colours for colour-blind readers, with an olive for their yellow, which is lost on white.
    constexpr std::array<QRgb, 8> onLight{0x009E73, 0xD55E00, 0xCC79A7, 0xE69F00,
                                          0x56B4E9, 0x8C8A1E, 0x0072B2, 0x555555};
    constexpr std::array<QRgb, 8> onDark{0x1DBF92, 0xF0782A, 0xDE8FBA, 0xF0B030,
                                         0x7CCBF5, 0xD6D050, 0x3B8FD9, 0xB5B5B5};
    return (isDark ? onDark : onLight)[static_cast<size_t>(style) % onLight.size()];
}

Qt::PenStyle Theme::dashes(int style) const
{
    constexpr std::array patterns{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return isGrey && style >= 0 ? patterns[static_cast<size_t>(style) % patterns.size()] : Qt::SolidLine;
}

} // namespace modescope
