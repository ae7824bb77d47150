#pragma once

#include "render/colour_scale.h"
#include "render/scales.h"

#include <QFont>

#include <map>

namespace modescope {

struct LegendEntry {
    const Trace* trace;
    QString text;
    QRectF rect;
};

/// A mark's line and its name. The rectangle is empty if there is no room for the name.
struct PlacedMark {
    const Mark* mark;
    QLineF line;
    QRectF nameRect;
};

/// Where each part of a figure goes. All panels share one grid, so their axes line up.
/// It points into the figure, which must outlive it.
class FigureLayout {
public:
    FigureLayout(const Figure& figure, const std::vector<PanelView>& views, QSizeF size, const QFont& font);

    /// Below this, the panels are too flat to read.
    [[nodiscard]] static double leastHeight(const Figure& figure, const QFont& font);

    [[nodiscard]] const Figure& figure() const { return *m_figure; }
    [[nodiscard]] QSizeF size() const { return m_size; }
    [[nodiscard]] const std::vector<Frame>& frames() const { return m_frames; }
    [[nodiscard]] const std::vector<LegendEntry>& legend() const { return m_legend; }
    [[nodiscard]] std::vector<PlacedMark> marks(size_t panel) const;
    /// Of a panel with a heat map.
    [[nodiscard]] const ColourScale& colours(size_t panel) const { return m_colours.at(panel); }
    [[nodiscard]] QRectF sharedTitleRect() const { return m_sharedTitleRect; }

    [[nodiscard]] const QFont& font() const { return m_font; }
    [[nodiscard]] QFont titleFont() const;
    /// The height of a line of text, which all distances are measured in.
    [[nodiscard]] double line() const { return m_line; }
    /// From a canvas's left edge to that of its y title.
    [[nodiscard]] double yAxisWidth(size_t panel) const { return m_yAxisWidths[panel % m_yAxisWidths.size()]; }

    /// How long the names of categories may be, if they must slant to fit. Otherwise 0.
    [[nodiscard]] double slantedWidth() const { return m_slantedWidth; }

    [[nodiscard]] bool showsXAxis(size_t panel) const;
    [[nodiscard]] bool showsXTitle(size_t panel) const;
    [[nodiscard]] std::optional<size_t> panelAt(QPointF point) const;

    /// Room for a legend entry's line or marker, in lines.
    static constexpr double swatchLines = 1.7;
    /// Room to the right of a heat map for its colour bar with numbers and title, in lines.
    static constexpr double colourBarLines = 5.6;

private:
    /// Returns where the legend begins.
    double placeLegend();
    void placeRows(double bottom);
    void placeColumns();

    const Figure* m_figure;
    QSizeF m_size;
    QFont m_font;
    double m_line;
    double m_slantedWidth = 0.0;
    std::vector<Frame> m_frames;
    std::map<size_t, ColourScale> m_colours;
    std::vector<double> m_yAxisWidths;
    std::vector<LegendEntry> m_legend;
    QRectF m_sharedTitleRect;
};

} // namespace modescope
