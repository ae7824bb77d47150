#include "render/pdf.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QTextLayout>

namespace modescope {
namespace {

/// The ideograph that the font draws with the same glyph, or else the radical itself.
char16_t ideographFor(char16_t radical)
{
    constexpr char16_t firstRadical = 0x2E80;
    constexpr char16_t firstIdeograph = 0x4E00;
    static const auto glyphs = [] {
        QString all;
        for (char16_t character = firstIdeograph; character <= 0x9FFF; ++character)
            all += character;
        QTextLayout layout(all.first(1), printFont(Drawing::fontUnits));
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        const QRawFont used = layout.glyphRuns().value(0).rawFont();
        QString radicals;
        for (char16_t character = firstRadical; character < 0x3000; ++character)
            radicals += character;
        return std::pair(used.glyphIndexesForString(radicals), used.glyphIndexesForString(all));
    }();
    const quint32 glyph = glyphs.first.value(radical - firstRadical);
    const qsizetype index = glyph == 0 ? -1 : glyphs.second.indexOf(glyph);
    return index < 0 ? radical : static_cast<char16_t>(firstIdeograph + index);
}

/// Qt labels a glyph with the lowest character that has it. For many common Chinese characters that is a look-alike
/// among the radicals, and a search for them would fail.
void labelIdeographs(QByteArray& pdf)
{
    static const QRegularExpression radical(QStringLiteral("<(2E[89A-F][0-9A-F]|2F[0-9A-F]{2})>"));
    for (qsizetype start = pdf.indexOf("beginbfrange"); start >= 0; start = pdf.indexOf("beginbfrange", start + 1)) {
        const QString table = QString::fromLatin1(pdf.mid(start, pdf.indexOf("endbfrange", start) - start));
        for (const QRegularExpressionMatch& found : radical.globalMatch(table)) {
            const char16_t label = ideographFor(found.captured(1).toUShort(nullptr, 16));
            pdf.replace(start + found.capturedStart(1), 4, QByteArray::number(label, 16).toUpper());
        }
    }
}

} // namespace

QByteArray pdfOf(const std::vector<Drawing>& pages, const QString& title, double columnsPerUnit,
                 const Progress& progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Modescope " MODESCOPE_VERSION);
    writer.setPageSize(QPageSize(pages.front().sizeMm(), QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    // Qt rounds the page to whole points.
    const QSizeF size = pages.front().size;
    const double scale = std::min(writer.width() / size.width(), writer.height() / size.height());
    painter.scale(scale, scale);
    for (const Drawing& page : pages) {
        if (&page != pages.data())
            writer.newPage();
        page.paint(painter, columnsPerUnit);
        progress.advance(1.0 / static_cast<double>(pages.size()));
    }
    painter.end();
    labelIdeographs(buffer.buffer());
    return buffer.data();
}

} // namespace modescope
