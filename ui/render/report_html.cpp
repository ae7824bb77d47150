#include "render/report_html.h"

#include "base/error.h"
#include "present/text.h"
#include "render/drawing.h"

#include <QBuffer>
#include <QImageReader>

#include <array>

namespace modescope {
namespace {

QString escaped(const QString& text)
{
    return text.toHtmlEscaped().replace("\r\n", "\n").replace('\n', "<br>");
}

QString element(const char* tag, const QString& attributes, const QString& markup)
{
    return QString("<%1%2>%3</%1>").arg(QLatin1String(tag), attributes.isEmpty() ? "" : ' ' + attributes, markup);
}

QImage logoOf(const std::string& path)
{
    QImageReader reader(QString::fromStdString(path));
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    // Enough for 600 dots to the inch. A drawing is rendered at that size, and a photograph is never enlarged.
    constexpr QSize sharp(1400, 420);
    const QSize size = reader.size();
    if (size.isValid() && (reader.format().startsWith("svg") || size.boundedTo(sharp) != size))
        reader.setScaledSize(size.scaled(sharp, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage image = reader.read();
    if (image.isNull()) {
        throw Error(Message::tr("The logo %1 cannot be read: %2. Choose a PNG, JPEG or SVG file.")
                        .arg(path, reader.errorString().toStdString()));
    }
    return image;
}

class Writer {
public:
    explicit Writer(const ImageSources& sources) : m_sources(sources) {}

    QString operator()(const Report::Paragraph& paragraph) const
    {
        constexpr std::array tones{"plain", "lead", "muted", "caution", "command"};
        return element("p", QString(R"(class="%1")").arg(tones[paragraph.tone]), escaped(paragraph.text));
    }

    QString operator()(const Report::Facts& facts) const
    {
        QString rows;
        for (const Report::Fact& fact : facts) {
            QString cell;
            if (!fact.text.isEmpty())
                cell += element("div", fact.standsOut ? R"(class="large")" : "", escaped(fact.text));
            if (!fact.detail.isEmpty())
                cell += element("div", R"(class="detail")", escaped(fact.detail));
            rows += element("tr", {},
                            element("td", R"(class="name" width="22%")", escaped(fact.name)) +
                                element("td",
                                        QString(R"(class="fact tint%1" width="78%")").arg(static_cast<int>(fact.tint)),
                                        cell));
        }
        return element("table", R"(width="100%")", rows);
    }

    QString operator()(const Report::Table& table)
    {
        if (table.rows.size() < 2)
            return (*this)(Report::Paragraph{Text::tr("%1: none.").arg(table.caption), Report::Paragraph::Muted});
        return (table.caption.isEmpty() ? QString() : caption(Text::tr("Table %1.").arg(++m_tables), table.caption)) +
               tableMarkup(table);
    }

    QString operator()(const Report::Picture& picture)
    {
        const QString heading = caption(Text::tr("Figure %1.").arg(++m_figures), picture.caption);
        return heading + QString(R"(<p class="figure"><img alt="%1" %2></p>)")
                             .arg(picture.caption.toHtmlEscaped(), m_sources.figure(picture.figure));
    }

    QString all(const Report::Blocks& blocks)
    {
        QString markup;
        for (const Report::Block& block : blocks)
            markup += std::visit(*this, block) + '\n';
        return markup;
    }

private:
    static QString caption(const QString& number, const QString& text)
    {
        return element("h3", {}, element("b", {}, escaped(number)) + ' ' + escaped(text));
    }

    const ImageSources& m_sources;
    int m_tables = 0;
    int m_figures = 0;
};

QString dataSource(const char* type, const QByteArray& bytes)
{
    return QString(R"(src="data:image/%1;base64,%2")").arg(QLatin1String(type), QLatin1String(bytes.toBase64()));
}

} // namespace

QString tableMarkup(const Report::Table& table)
{
    const auto row = [&](qsizetype index) {
        QString cells;
        for (qsizetype column = 0; column < table.rows[index].size(); ++column) {
            const bool isText = column < table.alignment.size() && table.alignment[column] == 'l';
            const char* attributes = isText       ? R"(align="left")"
                                     : index == 0 ? R"(align="right")"
                                                  : R"(align="right" class="number")";
            cells += element(index == 0 ? "th" : "td", attributes, escaped(table.rows[index][column]));
        }
        return element("tr", {}, cells) + '\n';
    };
    QString rows = element("thead", {}, row(0));
    for (qsizetype index = 1; index < table.rows.size(); ++index)
        rows += row(index);
    // Stretched over the page, a few columns would lie too far apart for the eye.
    return element(
        "table", table.rows.front().size() > 4 || table.alignment.count('l') > 1 ? R"(width="100%")" : R"(width="60%")",
        rows);
}

QString reportMarkup(const Report& report, const ImageSources& sources)
{
    QString head =
        element("td", R"(class="head")",
                element("h1", {}, escaped(report.title)) + element("div", R"(class="byline")", escaped(report.byline)));
    if (!report.logo.empty()) {
        const QImage logo = logoOf(report.logo);
        const QSize size = logo.size().scaled(230, 70, Qt::KeepAspectRatio).expandedTo({1, 1});
        head += element("td", R"(class="head" align="right")",
                        QString(R"(<img alt="" width="%1" height="%2" %3>)")
                            .arg(QString::number(size.width()), QString::number(size.height()), sources.logo(logo)));
    }
    Writer writer(sources);
    QString markup = element("table", R"(width="100%")", element("tr", {}, head)) + writer.all(report.firstPage);
    for (size_t index = 0; index < report.sections.size(); ++index) {
        const Report::Section& section = report.sections[index];
        markup += element("h2", index == 0 ? R"(class="first")" : "",
                          countText(index + 1) + "&nbsp;&nbsp;" + escaped(section.title));
        markup += writer.all(section.blocks);
    }
    return markup;
}

QString reportStyleSheet()
{
    return R"(
body { color: #1f2630; }
h1 { font-size: 32px; font-weight: bold; margin: 0; }
h2 { font-size: 20px; font-weight: bold; color: #1a4f86; margin: 26px 0 8px 0; }
h2.first { page-break-before: always; }
h3 { font-size: medium; font-weight: normal; margin: 16px 0 6px 0; }
p { margin: 0 0 8px 0; }
table { border-collapse: collapse; margin-bottom: 22px; }
td { font-size: 13px; padding: 3px 6px; border-bottom: 1px solid #dde1e6; vertical-align: top; }
th { font-size: 13px; padding: 3px 6px; border-bottom: 1px solid #5c6673; vertical-align: bottom; font-weight: bold; }
td.number { white-space: nowrap; }
td.head { padding: 0 0 14px 0; border-bottom: 2px solid #1a4f86; vertical-align: middle; }
td.name { font-size: 14px; padding: 8px 6px 8px 0; color: #5c6673; }
td.fact { font-size: 14px; padding: 8px; }
td.tint1 { background-color: #dff2e5; }
td.tint2 { background-color: #eef4d8; }
td.tint3 { background-color: #fde9c6; }
td.tint4 { background-color: #f9d5d2; }
.byline { font-size: 14px; color: #5c6673; margin-top: 4px; }
.large { font-size: 19px; font-weight: bold; }
.detail { font-size: 13px; color: #48515c; margin-top: 2px; }
.lead { font-size: 16px; font-weight: bold; }
.muted { color: #5c6673; }
.caution { color: #8a4b00; }
.command { font-family: 'DejaVu Sans Mono', Consolas, monospace; font-size: 12px; white-space: pre-wrap; }
)";
}

QByteArray reportHtml(const Report& report)
{
    const ImageSources sources{[](const Figure& figure) { return dataSource("svg+xml", drawingOf(figure, {}).svg()); },
                               [](const QImage& logo) {
                                   QBuffer png;
                                   logo.save(&png, "PNG");
                                   return dataSource("png", png.data());
                               }};
    const QString title = report.asset.isEmpty() ? report.title : Text::tr("%1: %2").arg(report.title, report.asset);
    return QString(R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%2</title>
<style>%3
body { font: 14px/1.4 Helvetica, Arial, sans-serif; background: white; max-width: 800px; margin: 32px auto; padding: 0 16px; }
h3 { font-size: 14px; }
td, p { overflow-wrap: anywhere; }
.figure img { width: 100%; }
h2, h3 { break-after: avoid; }
tr { break-inside: avoid; }
@media print { body { margin: 0; padding: 0; zoom: 0.85; print-color-adjust: exact; } }
@page { size: %4; margin: 18mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; } }
</style>
</head>
<body>
%5</body>
</html>
)")
        .arg(Text::tr("en", "the code of this language"), title.toHtmlEscaped(), reportStyleSheet(),
             report.paper == Paper::A4 ? "A4" : "letter", reportMarkup(report, sources))
        .toUtf8();
}

} // namespace modescope
