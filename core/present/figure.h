#pragma once

#include "dsp/min_max_pyramid.h"

#include <QStringList>

#include <limits>
#include <memory>
#include <optional>
#include <vector>

namespace modescope {

/// Values at evenly spaced x.
struct Series {
    Series(Samples values, double firstX, double stepX)
        : pyramid(std::make_shared<const MinMaxPyramid>(std::move(values))), first(firstX), step(stepX)
    {
    }

    std::shared_ptr<const MinMaxPyramid> pyramid;
    double first;
    double step;

    [[nodiscard]] const Samples& values() const { return pyramid->samples(); }
    [[nodiscard]] double x(size_t index) const { return first + step * static_cast<double>(index); }
    /// The points whose x lies in the range, and `margin` more on either side.
    [[nodiscard]] Span within(Range range, size_t margin = 0) const;
};

struct Trace {
    enum Shape { Line, Area, Points, Bars, Scatter };
    /// A style from 0 on is a class's colour and marker. These three are the theme's own.
    static constexpr int signalStyle = -1;
    static constexpr int plainStyle = -2;
    static constexpr int accentStyle = -3;

    Series series;
    QString name;
    Shape shape = Line;
    int style = signalStyle;
    bool emphasised = false;
    Samples scatterX; ///< Of each value, in place of the series' own. The panel then needs its xLimits.

    [[nodiscard]] double x(size_t index) const { return shape == Scatter ? scatterX[index] : series.x(index); }
};

struct Axis {
    QString title;
    QString unit;
    bool hidden = false;
    bool wholeNumbers = false;
    QStringList categories; ///< If any, the names of 1, 2, ...
};

enum class Scale { Linear, Logarithmic, Decibel };

/// A vertical line with a name, such as "BPFI ×2". Where names would overlap, major marks keep theirs before minor
/// ones, and earlier before later. The others get theirs on zooming in.
struct Mark {
    double x = 0.0;
    QString name;
    int style = Trace::plainStyle;
    bool isMajor = true;
};

/// Values on an even grid, shown as colours. One that is not finite is left blank.
struct HeatMap {
    /// Neighbouring cells of one row.
    struct Outline {
        size_t row = 0;
        Range x;
    };

    Samples values; ///< Row by row, from the bottom.
    size_t columns = 1;
    Range x, y;                  ///< The outer edges of the grid.
    QString title, unit;         ///< Of the values.
    Scale scale = Scale::Linear; ///< Of the colours, at first.
    QStringList rowNames;        ///< If any, they stand in place of the y axis's numbers.
    std::optional<Outline> outline;

    [[nodiscard]] size_t rows() const { return values.size() / columns; }
    [[nodiscard]] double cellWidth() const { return x.width() / static_cast<double>(columns); }
    [[nodiscard]] double cellHeight() const { return y.width() / static_cast<double>(rows()); }
    /// Of a cell's middle.
    [[nodiscard]] double xOf(size_t column) const { return x.low + (static_cast<double>(column) + 0.5) * cellWidth(); }
    [[nodiscard]] double yOf(size_t row) const { return y.low + (static_cast<double>(row) + 0.5) * cellHeight(); }
    /// The nearest one, for a place beyond the grid.
    [[nodiscard]] size_t columnAt(double place) const;
    [[nodiscard]] size_t rowAt(double place) const;
};

struct Panel {
    /// Decides the y range, the scales on offer and what the readout snaps to.
    enum Kind { Waveform, Spectrum, Curves };

    Kind kind = Curves;
    QString title;
    Axis x, y;
    std::vector<Trace> traces;
    Range xLimits;                 ///< How far it can be zoomed out. If empty, as far as the traces reach.
    Range xView;                   ///< What is shown at first. If empty, all.
    std::vector<Range> highlights; ///< Of x.
    Scale scale = Scale::Linear;   ///< Of y, at first.
    std::vector<Mark> marks;
    /// Lies under the traces and sets the y range, which is then linear. It has at least one cell.
    std::optional<HeatMap> heatMap;
    bool isPower = false; ///< Decibels are taken of amplitudes, so they are not offered for it.
    /// A linear y axis takes no account of values above this, which run off the top.
    double ceiling = std::numeric_limits<double>::infinity();

    [[nodiscard]] Range limits() const;
    [[nodiscard]] Range initialView() const { return xView.isEmpty() ? limits() : xView; }
};

struct RowLabel {
    QString name;
    QString detail;
};

/// Plain data, which the screen and every export draw alike. All of its text is plain text.
struct Figure {
    std::vector<Panel> panels;        ///< Row by row.
    std::vector<double> columns{1.0}; ///< Their relative widths.
    /// With these, the figure is a table: the panels of a column share their x axis and zoom together.
    std::vector<RowLabel> rowLabels;
    /// One entry for each name among the traces.
    bool hasLegend = false;
    /// Stands once under the figure, in place of each panel's x title.
    QString sharedXTitle;

    [[nodiscard]] size_t rows() const { return (panels.size() + columns.size() - 1) / columns.size(); }
    [[nodiscard]] bool isTable() const { return !rowLabels.empty(); }
};

} // namespace modescope
