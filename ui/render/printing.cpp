#include "render/printing.h"

#include "io/csv_writer.h"
#include "io/files.h"
#include "render/pdf.h"
#include "render/report_html.h"
#include "render/report_markup.h"
#include "render/report_pages.h"

#include <QBuffer>

namespace modescope {
namespace {

void save(const std::string& path, const QByteArray& bytes, const Progress& progress)
{
    progress.throwIfCancelled();
    writeAtomically(path, [&](QIODevice& device) { device.write(bytes); });
}

/// What the user may have worded.
QString textOf(const Figure& figure)
{
    QString text;
    for (const Panel& panel : figure.panels) {
        text += panel.title + panel.y.unit + panel.x.categories.join(QString());
        for (const Trace& trace : panel.traces)
            text += figure.hasLegend ? trace.name : QString();
    }
    return text;
}

QString textOf(const Report::Table& table)
{
    QString text;
    for (const QStringList& row : table.rows)
        text += row.join(QString());
    return text;
}

} // namespace

Drawing drawingOf(const Sheet& sheet, const PrintStyle& style)
{
    return std::visit([&](const auto& shown) { return drawingOf(shown, style); }, sheet.shown);
}

std::vector<Message> saveSheet(const std::string& path, const Sheet& sheet, const PrintStyle& style,
                               const Progress& progress)
{
    const std::string ending = fileEnding(path);
    if (ending == "csv") {
        writeCsv(path, [&](CsvWriter& csv) { sheet.writeData(csv, progress); });
        return {};
    }
    if (ending == "svg") {
        save(path, drawingOf(sheet, style).svg(), progress);
        return {};
    }
    if (ending == "pdf") {
        save(path, drawingOf(sheet, style).pdf(), progress);
    } else if (ending == "png") {
        QBuffer png;
        drawingOf(sheet, style).image(style.dpi).save(&png, "PNG");
        save(path, png.data(), progress);
    } else {
        throw Error(unknownEnding(path, sheetEndings));
    }
    return missingGlyphs(std::visit([](const auto& shown) { return textOf(shown); }, sheet.shown));
}

std::vector<Message> saveReport(const std::string& path, const Report& report, const Progress& progress)
{
    const std::string ending = fileEnding(path);
    if (ending == "html") {
        save(path, reportHtml(report), progress);
        return {};
    }
    if (ending != "pdf")
        throw Error(unknownEnding(path, reportEndings));
    save(path, pdfOf(pagesOf(report, progress.part(0.5)), report.fullTitle(), 1.5, progress.part(0.5)), progress);
    QString text;
    for (const MarkupPart& part : markupOf(report, [](const QImage&) { return QString(); }))
        text += part.markup;
    return missingGlyphs(text);
}

} // namespace modescope
