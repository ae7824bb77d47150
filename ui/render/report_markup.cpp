#include "render/report_markup.h"

#include "base/error.h"
#include "present/text.h"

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
    std::vector<MarkupPart> parts;

    void operator()(const Report::Paragraph& paragraph)
    {
        constexpr std::array tones{"plain", "lead", "muted", "caution", "command"};
        if (paragraph.tone == Report::Paragraph::Command && parts.back().kind == MarkupPart::Text)
            parts.back().kind = MarkupPart::Caption; // it introduces the command
        parts.push_back({MarkupPart::Text,
                         element("p", QString(R"(class="%1")").arg(tones[paragraph.tone]), escaped(paragraph.text))});
    }

    void operator()(const Report::Facts& facts)
    {
        QString rows;
        for (const Report::Fact& fact : facts) {
            QString cell;
            if (!fact.text.isEmpty())
                cell += element("div", fact.standsOut ? R"(class="large")" : "", escaped(fact.text));
            if (!fact.detail.isEmpty())
                cell += element("div", R"(class="detail")", escaped(fact.detail));
            const QString kind = QString(R"(class="fact tint%1" width="78%")").arg(static_cast<int>(fact.tint));
            rows += element(
                "tr", {}, element("td", R"(class="name" width="22%")", escaped(fact.name)) + element("td", kind, cell));
        }
        parts.push_back({MarkupPart::Facts, element("table", R"(width="100%")", rows)});
    }

    void operator()(const Report::Table& table)
    {
        if (table.rows.size() < 2)
            return (*this)(Report::Paragraph{Text::tr("%1: none.").arg(table.caption), Report::Paragraph::Muted});
        if (!table.caption.isEmpty())
            addCaption(Text::tr("Table %1.").arg(++m_tables), table.caption);
        parts.push_back({MarkupPart::Table, tableMarkup(table)});
    }

    void operator()(const Report::Picture& picture)
    {
        addCaption(Text::tr("Figure %1.").arg(++m_figures), picture.caption);
        parts.push_back({MarkupPart::Picture, picture.caption.toHtmlEscaped(), &picture.figure});
    }

    void addAll(const Report::Blocks& blocks)
    {
        for (const Report::Block& block : blocks)
            std::visit(*this, block);
    }

private:
    void addCaption(const QString& number, const QString& text)
    {
        parts.push_back({MarkupPart::Caption,
                         element("p", R"(class="caption")", element("b", {}, escaped(number)) + ' ' + escaped(text))});
    }

    int m_tables = 0;
    int m_figures = 0;
};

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

std::vector<MarkupPart> markupOf(const Report& report, const std::function<QString(const QImage&)>& sourceOf)
{
    QString head =
        element("td", R"(class="head")",
                element("h1", {}, escaped(report.title)) + element("div", R"(class="byline")", escaped(report.byline)));
    if (!report.logo.empty()) {
        const QImage logo = logoOf(report.logo);
        const QSize size = logo.size().scaled(230, 70, Qt::KeepAspectRatio).expandedTo({1, 1});
        head += element("td", R"(class="head" align="right")",
                        QString(R"(<img alt="" width="%1" height="%2" src="%3">)")
                            .arg(QString::number(size.width()), QString::number(size.height()), sourceOf(logo)));
    }
    Writer writer;
    writer.parts.push_back({MarkupPart::Facts, element("table", R"(width="100%")", element("tr", {}, head))});
    writer.addAll(report.firstPage);
    size_t number = 0;
    for (const Report::Section& section : report.sections) {
        writer.parts.push_back(
            {MarkupPart::Heading, element("h2", {}, countText(++number) + "&nbsp;&nbsp;" + escaped(section.title))});
        writer.addAll(section.blocks);
    }
    return std::move(writer.parts);
}

QString reportStyleSheet()
{
    return R"(
body { color: #1f2630; }
h1 { font-size: 32px; font-weight: bold; margin: 0; }
h2 { font-size: 20px; font-weight: bold; color: #1a4f86; margin: 0; }
p { margin: 0; }
table { border-collapse: collapse; }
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
.command { font-family: 'DejaVu Sans Mono', Consolas, Menlo, monospace; font-size: 12px; white-space: pre-wrap; }
)";
}

} // namespace modescope
