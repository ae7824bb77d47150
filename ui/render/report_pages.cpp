#include "render/report_pages.h"

#include "present/text.h"
#include "render/report_html.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace modescope {
namespace {

constexpr double sideMarginMm = 18.0;
constexpr double endMarginMm = 20.0;
constexpr int bodyUnits = 14;

double unitMm()
{
    return unitMmOf({});
}

/// Draws the images of a document from Drawings, so that figures stay vectors. An image's name is its index.
class DrawnImages : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)
public:
    using QObject::QObject;

    QString add(Drawing drawing)
    {
        m_drawings.push_back(std::move(drawing));
        return QString(R"(src="%1")").arg(m_drawings.size() - 1);
    }

    QSizeF intrinsicSize(QTextDocument*, int, const QTextFormat& format) override
    {
        const QTextImageFormat image = format.toImageFormat();
        return image.width() > 0 ? QSizeF(image.width(), image.height()) : drawingOf(format).size;
    }

    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument*, int, const QTextFormat& format) override
    {
        const Drawing& drawing = drawingOf(format);
        painter->save();
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / drawing.size.width(), rect.height() / drawing.size.height());
        painter->setRenderHint(QPainter::Antialiasing, false);
        drawing.paint(*painter, 1.5);
        painter->restore();
    }

private:
    [[nodiscard]] const Drawing& drawingOf(const QTextFormat& format) const
    {
        return m_drawings.at(format.toImageFormat().name().toUInt());
    }

    std::vector<Drawing> m_drawings;
};

std::unique_ptr<QTextDocument> emptyDocument(const QString& moreStyle = {})
{
    auto document = std::make_unique<QTextDocument>();
    document->setUndoRedoEnabled(false);
    document->setDefaultFont(printFont(bodyUnits));
    document->setDefaultStyleSheet(reportStyleSheet() + moreStyle);
    document->setDocumentMargin(0);
    document->setUseDesignMetrics(true);
    return document;
}

void paintPart(QPainter& painter, const QTextDocument& document, const QRectF& part)
{
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = part;
    context.palette.setColor(QPalette::Text, Qt::black);
    painter.save();
    painter.translate(-part.topLeft());
    painter.setClipRect(part.adjusted(-2, 0, 2, 0));
    document.documentLayout()->draw(&painter, context);
    painter.restore();
}

/// As wide as the text, and never higher than fits on a page under its headings.
Drawing fittedTo(QSizeF body, const Figure& figure)
{
    PrintStyle style{.widthMm = (body.width() - 1) * unitMm()};
    Drawing drawing = drawingOf(figure, style);
    const double highest = 0.85 * body.height();
    if (drawing.size.height() <= highest)
        return drawing;
    // With smaller text, as many panels as there may be keep their room.
    style.fontPoints *= std::min(1.0, 1.4 * highest / drawing.size.height());
    style.heightMm = highest * unitMm();
    drawing = drawingOf(figure, style);
    const double scale = drawing.unitMm / unitMm();
    return {drawing.size * scale, unitMm(), [scale, paint = drawing.paint](QPainter& painter, double columnsPerUnit) {
                painter.scale(scale, scale);
                paint(painter, columnsPerUnit);
            }};
}

/// Where what follows a heading may first be broken: after a figure or a short table, or else after a few lines.
double firstBreakAfter(const QTextBlock& heading)
{
    const QTextDocument& document = *heading.document();
    const QAbstractTextDocumentLayout& layout = *document.documentLayout();
    const QTextBlock next = heading.next();
    // A section's opening sentences stay with its first figure.
    QTextBlock ahead = next;
    for (int step = 0; step < 3 && heading.blockFormat().headingLevel() == 2 && ahead.isValid();
         ++step, ahead = ahead.next()) {
        if (ahead.blockFormat().headingLevel() == 3)
            return firstBreakAfter(ahead);
        if (ahead.blockFormat().headingLevel() > 0)
            break;
    }
    if (const QTextTable* table = QTextCursor(next).currentTable()) {
        constexpr int shortTable = 16;
        const int lastRow = table->rows() <= shortTable ? table->rows() - 1 : 3;
        return layout.blockBoundingRect(table->cellAt(lastRow, table->columns() - 1).lastCursorPosition().block())
            .bottom();
    }
    return layout.blockBoundingRect(next.isValid() ? next : heading).bottom();
}

/// QTextDocument would leave a heading or a caption behind at the foot of a page.
void keepHeadingsWithNext(QTextDocument& document)
{
    const double pageHeight = document.pageSize().height();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() < 2)
            continue;
        const double top = document.documentLayout()->blockBoundingRect(block).bottom() - bodyUnits;
        const double pageTop = std::floor(top / pageHeight) * pageHeight;
        if (firstBreakAfter(block) <= pageTop + pageHeight || top < pageTop + 0.1 * pageHeight)
            continue;
        QTextBlockFormat format;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(block).mergeBlockFormat(format);
    }
}

} // namespace

ReportPages::ReportPages(const Report& report)
    : m_paper(report.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter),
      m_title(report.asset.isEmpty() ? report.title : report.title + " · " + report.asset.simplified()),
      m_document(emptyDocument())
{
    const QSizeF body = (m_paper.size(QPageSize::Millimeter) - 2 * QSizeF(sideMarginMm, endMarginMm)) / unitMm();
    auto* images = new DrawnImages(m_document.get());
    const auto addLogo = [&](const QImage& logo) {
        return images->add({logo.size(), 0.0, [logo](QPainter& painter, double) {
                                painter.setRenderHints(QPainter::SmoothPixmapTransform |
                                                       QPainter::LosslessImageRendering);
                                painter.drawImage(0, 0, logo);
                            }});
    };
    const QString markup =
        reportMarkup(report, {[&](const Figure& figure) { return images->add(fittedTo(body, figure)); }, addLogo});
    m_document->documentLayout()->registerHandler(QTextFormat::ImageObject, images);
    m_document->setLayoutEnabled(false);
    m_document->setPageSize(QSizeF(body.toSize()));
    m_document->setHtml("<body>" + markup + "</body>");
    m_document->setLayoutEnabled(true);
    keepHeadingsWithNext(*m_document);
}

ReportPages::~ReportPages() = default;

int ReportPages::count() const
{
    return m_document->pageCount();
}

Drawing ReportPages::page(int index) const
{
    const auto paint = [this, index](QPainter& painter, double) {
        const QSizeF body = m_document->pageSize();
        painter.save();
        painter.translate(sideMarginMm / unitMm(), endMarginMm / unitMm());
        paintPart(painter, *m_document, {QPointF(0, index * body.height()), body});
        painter.setFont(printFont(Drawing::fontUnits));
        painter.setPen(QColor(0x5C6673));
        const QRectF foot(0, body.height() + bodyUnits, body.width(), 2 * bodyUnits);
        painter.drawText(foot, Qt::AlignLeft | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(m_title, Qt::ElideRight, qRound(0.8 * foot.width())));
        painter.drawText(foot, Qt::AlignRight | Qt::AlignVCenter,
                         Text::tr("Page %1 of %2").arg(index + 1).arg(count()));
        painter.restore();
    };
    return {m_paper.size(QPageSize::Millimeter) / unitMm(), unitMm(), paint};
}

QByteArray ReportPages::pdf(const Progress& progress) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_title);
    writer.setCreator("Modescope " MODESCOPE_VERSION);
    writer.setPageSize(m_paper);
    writer.setPageMargins({});
    QPainter painter(&writer);
    const double scale = writer.width() / page(0).size.width();
    painter.scale(scale, scale);
    for (int index = 0; index < count(); ++index) {
        if (index > 0)
            writer.newPage();
        page(index).paint(painter, 1.0);
        progress.advance(1.0 / count());
    }
    painter.end();
    return buffer.data();
}

QString ReportPages::text() const
{
    return m_document->toPlainText();
}

Drawing drawingOf(const Report::Table& table, const PrintStyle& style)
{
    const std::shared_ptr<QTextDocument> document =
        emptyDocument(QString("p, td, th { font-size: %1px; } td, th { padding: 2px 3px; } td { white-space: nowrap; }"
                              "th { font-weight: normal; } table { margin: 0; }")
                          .arg(Drawing::fontUnits));
    document->setDocumentMargin(4);
    document->setHtml("<p>" + table.caption.toHtmlEscaped() + "</p>" + tableMarkup(table));
    QTextOption wholeWords = document->defaultTextOption();
    wholeWords.setWrapMode(QTextOption::WordWrap);
    document->setDefaultTextOption(wholeWords);
    document->setTextWidth(style.widthMm / unitMmOf(style));
    const QSizeF size = document->size();
    return {size, style.widthMm / size.width(),
            [document, size](QPainter& painter, double) { paintPart(painter, *document, {{}, size}); }};
}

} // namespace modescope

#include "report_pages.moc"
