#include "render/report_html.h"

#include "present/text.h"
#include "render/drawing.h"
#include "render/report_markup.h"

#include <QBuffer>

namespace modescope {
namespace {

QString dataSource(const char* type, const QByteArray& bytes)
{
    return QString("data:image/%1;base64,%2").arg(QLatin1String(type), QLatin1String(bytes.toBase64()));
}

} // namespace

QByteArray reportHtml(const Report& report)
{
    const auto logoSource = [](const QImage& logo) {
        QBuffer png;
        logo.save(&png, "PNG");
        return dataSource("png", png.data());
    };
    QString body;
    for (const MarkupPart& part : markupOf(report, logoSource)) {
        body += part.figure ? QString(R"(<img class="figure" alt="%1" src="%2">)")
                                  .arg(part.markup, dataSource("svg+xml", drawingOf(*part.figure, {}).svg()))
                            : part.markup;
        body += '\n';
    }
    return QString(R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%2</title>
<style>%3
body { font: 14px/1.4 Helvetica, Arial, Liberation Sans, Nimbus Sans, sans-serif; background: white; max-width: 800px; margin: 32px auto; padding: 0 16px; }
h2 { margin-top: 28px; }
h2:first-of-type { break-before: page; }
p { margin-top: 8px; }
p.caption { margin-top: 18px; }
table { margin: 6px 0 16px; }
td, p { overflow-wrap: anywhere; }
.figure { display: block; width: 100%; margin: 4px 0 14px; }
h2, .caption { break-after: avoid; }
tr { break-inside: avoid; }
@media print { body { margin: 0; padding: 0; zoom: 0.85; print-color-adjust: exact; } }
@page { size: %4; margin: 18mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; } }
</style>
</head>
<body>
%5</body>
</html>
)")
        .arg(Text::tr("en", "the code of this language"), report.fullTitle().toHtmlEscaped(), reportStyleSheet(),
             report.paper == Paper::A4 ? "A4" : "letter", body)
        .toUtf8();
}

} // namespace modescope
