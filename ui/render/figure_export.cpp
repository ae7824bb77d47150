#include "render/figure_export.h"

#include "base/error.h"
#include "io/files.h"
#include "render/figure_painter.h"

#include <QBuffer>
#include <QFontInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace modescope {
namespace {

constexpr int screenDpi = 96;
constexpr int printDpi = 300;

void paintOn(QPaintDevice& device, const FigureShot& shot, double scale, double columnsPerUnit)
{
    // In pixels, since each device would turn points into another size.
    QFont font = shot.font;
    font.setPixelSize(QFontInfo(shot.font).pixelSize());
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainter painter(&device);
    painter.scale(scale, scale);
    paintFigure(painter, FigureLayout(*shot.figure, shot.views, shot.size, font), Theme::light(), columnsPerUnit);
}

} // namespace

QImage FigureShot::image() const
{
    constexpr double scale = double{printDpi} / screenDpi;
    QImage image(size * scale, QImage::Format_RGB32);
    image.fill(Theme::light().background);
    paintOn(image, *this, scale, scale / 2);
    image.setDotsPerMeterX(qRound(printDpi / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray FigureShot::encoded(const std::string& path) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const std::string ending = fileEnding(path);
    if (ending == "png") {
        image().save(&buffer, "PNG");
    } else if (ending == "svg") {
        QSvgGenerator svg(QSvgGenerator::SvgVersion::Svg11); // the first version with clipping
        svg.setOutputDevice(&buffer);
        svg.setResolution(screenDpi);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        paintOn(svg, *this, 1.0, 1.0);
    } else if (ending == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(screenDpi);
        pdf.setPageSize(QPageSize(QSizeF(size) / screenDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf, *this, 1.0, 1.0);
    } else {
        throw Error(unknownEnding(path, {"png", "svg", "pdf"}));
    }
    return buffer.data();
}

} // namespace modescope
