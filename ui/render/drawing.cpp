#include "render/drawing.h"

#include "present/arrangement.h"
#include "render/figure_painter.h"
#include "render/pdf.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QPainter>
#include <QSvgGenerator>

#include <set>

namespace modescope {
namespace {

/// Halves the detail until the file is small enough. Text and axes alone are far below the limit.
QByteArray finestThatFits(const std::function<QByteArray(double columnsPerUnit)>& write)
{
    for (int halvings = 0;; ++halvings) {
        QByteArray bytes = write(std::ldexp(2.0, -halvings));
        if (bytes.size() <= Drawing::mostVectorBytes || halvings == 8)
            return bytes;
    }
}

/// A figure, and its layout, which points into it.
struct Printed {
    Figure figure;
    std::optional<FigureLayout> layout;

    const FigureLayout& layOut(QSizeF size)
    {
        // The layout sets its text one smaller than the font around it.
        return layout.emplace(figure, initialViews(figure), size, printFont(Drawing::fontUnits + 1));
    }
};

/// Panels a little over twice as wide as high, but never too flat for the title of their y axis.
double fittingHeight(Printed& printed, double width)
{
    constexpr double ample = 10'000.0;
    const Figure& figure = printed.figure;
    const FigureLayout& trial = printed.layOut({width, ample});
    const QRectF& canvas = trial.frames().front().canvas;
    const bool hasMap =
        std::ranges::any_of(figure.panels, [](const Panel& panel) { return panel.heatMap.has_value(); });
    const double lines = canvas.width() / trial.line();
    double wanted =
        std::clamp(lines / 2.2, figure.panels.front().y.hidden ? 5.0 : 8.0, figure.rows() > 1 ? 11.0 : 17.0);
    if (figure.isTable())
        wanted = figure.rows() <= 8 ? 4.7 : 3.4; // the higher has room for a whole y axis
    else if (hasMap)
        wanted = std::max(wanted, 11.0);
    return ample + static_cast<double>(figure.rows()) * (wanted * trial.line() - canvas.height());
}

void requireRoom(const FigureLayout& layout)
{
    const QRectF& first = layout.frames().front().canvas;
    if (first.height() < 1.2 * layout.line())
        throw Error(Message::tr("The figure is too flat for its panels. Make it higher, or the font smaller."));
    if (std::ranges::any_of(layout.frames(), [&](const Frame& f) { return f.canvas.width() < 3.5 * layout.line(); }))
        throw Error(Message::tr("The figure is too narrow for its panels. Make it wider, or the font smaller."));
}

} // namespace

QSize Drawing::pixelsAt(double dpi) const
{
    return (sizeMm() * dpi / inchMm).toSize();
}

QImage Drawing::image(double dpi) const
{
    const QSize pixels = pixelsAt(dpi);
    if (static_cast<double>(pixels.width()) * pixels.height() > mostPixels) {
        throw Error(Message::tr("%1 × %2 pixels are too many for one image. Lower the resolution, or save PDF or SVG.")
                        .arg(pixels.width(), pixels.height()));
    }
    QImage image(pixels, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::white);
    const double scale = unitMm * dpi / inchMm;
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter, std::max(1.0, scale / 2));
    painter.end();
    image.setDotsPerMeterX(qRound(1000 * dpi / inchMm));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray Drawing::svg() const
{
    return finestThatFits([this](double columnsPerUnit) {
        constexpr int dotsPerMm = 100;
        QBuffer buffer;
        QSvgGenerator generator(QSvgGenerator::SvgVersion::Svg11); // the first version with clipping
        generator.setOutputDevice(&buffer);
        generator.setResolution(qRound(dotsPerMm * inchMm));
        generator.setSize((sizeMm() * dotsPerMm).toSize());
        generator.setViewBox(QRectF({}, size));
        QPainter painter(&generator);
        paint(painter, columnsPerUnit);
        painter.end();
        QByteArray bytes = buffer.data();
        // A name from a file may hold control characters, which XML forbids.
        std::ranges::replace_if(bytes, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, ' ');
        // A viewer that lacks the font would otherwise fall back on one with serifs.
        return bytes.replace(R"(font-family="Helvetica")",
                             R"(font-family="Helvetica, Arial, Liberation Sans, Nimbus Sans, sans-serif")");
    });
}

QByteArray Drawing::pdf() const
{
    return finestThatFits([this](double columnsPerUnit) { return pdfOf({*this}, {}, columnsPerUnit); });
}

double unitMmOf(const PrintStyle& style)
{
    constexpr double pointsPerInch = 72.0;
    return style.fontPoints / pointsPerInch * inchMm / Drawing::fontUnits;
}

QFont printFont(int units)
{
    // What journals ask for, the fonts that have its widths, and the Chinese forms of the characters that they lack.
    QFont font({"Helvetica", "Arial", "Liberation Sans", "Nimbus Sans", "Noto Sans CJK SC"});
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(units);
    font.setStyleStrategy(QFont::NoSubpixelAntialias); // its coloured fringes are made for one screen
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setFeature("liga", 0); // or a search for "file" would miss the word in a PDF
    return font;
}

Drawing drawingOf(const Figure& figure, const PrintStyle& style)
{
    if (figure.panels.empty())
        throw Error(Message::tr("There is nothing to draw."));
    const double unitMm = unitMmOf(style);
    const double width = style.widthMm / unitMm;
    const double narrowestPanel = (figure.panels.front().y.hidden ? 13 : 18) * Drawing::fontUnits;
    const auto printed =
        std::make_shared<Printed>(marksNamedOnce(wrapped(figure, static_cast<size_t>(width / narrowestPanel))));
    if (style.letters == PanelLetters::On)
        printed->figure = lettered(std::move(printed->figure));
    const QSizeF size(width, style.heightMm > 0 ? style.heightMm / unitMm : fittingHeight(*printed, width));
    requireRoom(printed->layOut(size));
    const Theme theme = style.colours == PrintColours::Grey ? Theme::grey() : Theme::paper();
    return {size, unitMm, [printed, theme](QPainter& painter, double columnsPerUnit) {
                paintFigure(painter, *printed->layout, theme, columnsPerUnit);
            }};
}

std::vector<Message> missingGlyphs(const QString& text)
{
    const QList<uint> all = text.toUcs4();
    const QFontMetricsF metrics(printFont(Drawing::fontUnits));
    std::u32string missing;
    for (const uint character : std::set(all.begin(), all.end())) {
        if (QChar::isLetterOrNumber(character) && !metrics.inFontUcs4(character))
            missing += static_cast<char32_t>(character);
    }
    if (missing.empty())
        return {};
    return {Message::tr("No installed font has the characters %1, so they print as boxes. Install one, or save as HTML "
                        "or SVG.")
                .arg(QString::fromStdU32String(missing.substr(0, 20)).toStdString())};
}

} // namespace modescope
