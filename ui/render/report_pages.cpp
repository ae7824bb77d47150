#include "render/report_pages.h"

#include "present/text.h"
#include "render/report_markup.h"

#include <QAbstractTextDocumentLayout>
#include <QPageSize>
#include <QPainter>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

#include <array>

// QTextDocument sets each part, but does not break the pages: it leaves headings behind, and loses blocks when told
// not to.
namespace modescope {
namespace {

constexpr QSizeF marginsMm(18.0, 20.0);
constexpr int bodyUnits = 14;

double unitMm()
{
    return unitMmOf({});
}

std::shared_ptr<QTextDocument> documentOf(const QString& markup, double width, const QString& moreStyle = {},
                                          const QImage& logo = {})
{
    auto document = std::make_shared<QTextDocument>();
    document->setUndoRedoEnabled(false);
    document->setLayoutEnabled(false);
    document->setDefaultFont(printFont(bodyUnits));
    document->setDefaultStyleSheet(reportStyleSheet() + moreStyle);
    document->setDocumentMargin(0);
    document->setUseDesignMetrics(true);
    document->setHtml("<body>" + markup + "</body>");
    document->addResource(QTextDocument::ImageResource, QUrl("logo"), logo);
    document->setTextWidth(width);
    document->setLayoutEnabled(true);
    return document;
}

/// Draws what lies between two heights, at its own place.
void paintBetween(QPainter& painter, const QTextDocument& document, Range y)
{
    const QRectF area(-2, y.low, document.size().width() + 4, y.width());
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = area.adjusted(0, 1, 0, -1); // or a PDF would hold the neighbouring lines too, unseen
    context.palette.setColor(QPalette::Text, Qt::black);
    painter.save();
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    painter.setClipRect(area);
    document.documentLayout()->draw(&painter, context);
    painter.restore();
}

/// A part of the report, set as if the page had no end.
struct Piece {
    MarkupPart::Kind kind = MarkupPart::Text;
    std::vector<double> cuts; ///< The heights at which it may be broken, from 0 to its end.
    double headHeight = 0.0;  ///< Of a table's headings, which each page repeats.
    std::function<void(QPainter&, Range y, double columnsPerUnit)> paint;
};

void addLineEnds(std::vector<double>& cuts, QTextBlock block, const QTextBlock& end)
{
    for (; block.isValid() && block != end; block = block.next()) {
        const double top = block.document()->documentLayout()->blockBoundingRect(block).top();
        for (int line = 1; line < block.layout()->lineCount(); ++line)
            cuts.push_back(top + block.layout()->lineAt(line).y());
    }
}

Piece textPiece(const MarkupPart& part, QSizeF body, const QImage& logo)
{
    const auto document = documentOf(part.markup, body.width(), {}, logo);
    Piece piece{part.kind, {0.0}};
    piece.paint = [document](QPainter& painter, Range y, double) { paintBetween(painter, *document, y); };
    const double height = document->size().height();
    const QAbstractTextDocumentLayout& layout = *document->documentLayout();
    const auto* table = qobject_cast<QTextTable*>(document->rootFrame()->childFrames().value(0));
    const auto topOf = [&](int row) {
        if (row == table->rows())
            return height;
        const QTextTableCell cell = table->cellAt(row, 0);
        return layout.blockBoundingRect(cell.firstCursorPosition().block()).top() -
               cell.format().toTableCellFormat().topPadding();
    };
    for (int row = 0; table && row < table->rows(); ++row) {
        // Only a row that might not fit on a page is broken, and then by the lines of its last cell.
        const QTextTableCell last = table->cellAt(row, table->columns() - 1);
        if (topOf(row + 1) - piece.cuts.back() > body.height() / 3)
            addLineEnds(piece.cuts, last.firstCursorPosition().block(), last.lastCursorPosition().block().next());
        if (row == 0 && part.kind == MarkupPart::Table)
            piece.headHeight = topOf(1);
        else if (row + 1 < table->rows())
            piece.cuts.push_back(topOf(row + 1));
    }
    if (!table)
        addLineEnds(piece.cuts, document->begin(), document->end());
    piece.cuts.push_back(height);
    return piece;
}

/// As wide as the text, and never higher than fits on a page under its headings.
Piece figurePiece(const Figure& figure, QSizeF body)
{
    PrintStyle style{.widthMm = body.width() * unitMm()};
    Drawing drawing = drawingOf(figure, style);
    if (const double highest = 0.8 * body.height(); drawing.size.height() > highest) {
        // With smaller text, however many panels there are keep their room.
        style.fontPoints *= std::min(1.0, 1.4 * highest / drawing.size.height());
        style.heightMm = highest * unitMm();
        drawing = drawingOf(figure, style);
    }
    const double scale = drawing.unitMm / unitMm();
    return {MarkupPart::Picture,
            {0.0, scale * drawing.size.height()},
            0.0,
            [drawing, scale](QPainter& painter, Range, double columnsPerUnit) {
                painter.scale(scale, scale);
                drawing.paint(painter, columnsPerUnit);
            }};
}

/// Where a stretch of a piece stands on its page.
struct Slice {
    std::shared_ptr<const Piece> piece;
    Range y;
    double top = 0.0;
};
using Page = std::vector<Slice>;

class Paginator {
public:
    Paginator(const std::vector<Piece>& pieces, double pageHeight) : m_pieces(pieces), m_height(pageHeight) {}

    [[nodiscard]] std::vector<Page> pages()
    {
        bool hasSections = false;
        for (size_t index = 0; index < m_pieces.size(); ++index) {
            const bool isFirstSection =
                m_pieces[index].kind == MarkupPart::Heading && !std::exchange(hasSections, true);
            m_y += m_y > 0 ? gapBefore(index) : 0.0;
            const bool isHeld = index > 0 && holdsNext(index - 1);
            if (isFirstSection || (!isHeld && m_y > 0 && m_y + leastHeight(index) > m_height))
                turnPage();
            place(std::make_shared<const Piece>(m_pieces[index]));
        }
        return m_pages;
    }

private:
    [[nodiscard]] double gapBefore(size_t index) const
    {
        constexpr std::array before{8.0, 26.0, 16.0, 6.0, 6.0, 4.0}; // by kind
        const bool followsTable = m_pieces[index - 1].kind >= MarkupPart::Table;
        return std::max(before[m_pieces[index].kind], followsTable ? 14.0 : 0.0);
    }

    /// A heading stays with what follows, and a section's opening sentences with its first figure or table.
    [[nodiscard]] bool holdsNext(size_t index) const
    {
        const auto kindAt = [this](size_t at) {
            return at < m_pieces.size() ? m_pieces[at].kind : MarkupPart::Heading;
        };
        if (kindAt(index) != MarkupPart::Text)
            return index + 1 < m_pieces.size() && kindAt(index) < MarkupPart::Table;
        const size_t first = index > 0 && kindAt(index - 1) == MarkupPart::Text ? index - 1 : index;
        const size_t last = first == index && kindAt(index + 1) == MarkupPart::Text ? index + 1 : index;
        return first > 0 && kindAt(first - 1) == MarkupPart::Heading && kindAt(last + 1) == MarkupPart::Caption;
    }

    /// Of the piece and of those that it holds. Only a long one is broken, and not within its first lines.
    [[nodiscard]] double leastHeight(size_t index) const
    {
        const std::vector<double>& cuts = m_pieces[index].cuts;
        if (holdsNext(index))
            return cuts.back() + gapBefore(index + 1) + leastHeight(index + 1);
        return cuts.back() < m_height / 3 ? cuts.back() : cuts[std::min<size_t>(3, cuts.size() - 1)];
    }

    void place(const std::shared_ptr<const Piece>& piece)
    {
        const std::vector<double>& cuts = piece->cuts;
        for (auto from = cuts.begin(); from + 1 != cuts.end();) {
            const auto to = std::upper_bound(from, cuts.end(), *from + m_height - m_y) - 1;
            const bool isAtTop = m_y <= (from == cuts.begin() ? 0.0 : piece->headHeight);
            if (const auto end = std::max(to, isAtTop ? from + 1 : from); end != from) {
                add(piece, {*from, *end});
                from = end;
            }
            if (from + 1 == cuts.end())
                return;
            turnPage();
            if (from != cuts.begin() && piece->headHeight > 0)
                add(piece, {0.0, piece->headHeight});
        }
    }

    void add(const std::shared_ptr<const Piece>& piece, Range y)
    {
        m_pages.back().push_back({piece, y, m_y});
        m_y += y.width();
    }

    void turnPage()
    {
        m_pages.emplace_back();
        m_y = 0.0;
    }

    const std::vector<Piece>& m_pieces;
    double m_height;
    std::vector<Page> m_pages{1};
    double m_y = 0.0;
};

void paintPage(QPainter& painter, const Page& page, double columnsPerUnit)
{
    for (const Slice& slice : page) {
        painter.save();
        painter.translate(marginsMm.width() / unitMm(), marginsMm.height() / unitMm() + slice.top - slice.y.low);
        slice.piece->paint(painter, slice.y, columnsPerUnit);
        painter.restore();
    }
}

void paintFoot(QPainter& painter, QSizeF body, const QString& title, const QString& number)
{
    const QRectF foot(marginsMm.width() / unitMm(), marginsMm.height() / unitMm() + body.height() + bodyUnits,
                      body.width(), 2 * bodyUnits);
    painter.setFont(printFont(Drawing::fontUnits));
    painter.setPen(QColor(0x5C6673));
    painter.drawText(foot, Qt::AlignLeft | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title.simplified(), Qt::ElideRight, qRound(0.8 * foot.width())));
    painter.drawText(foot, Qt::AlignRight | Qt::AlignVCenter, number);
}

} // namespace

std::vector<Drawing> pagesOf(const Report& report, const Progress& progress)
{
    const QSizeF paperMm =
        QPageSize::size(report.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter, QPageSize::Millimeter);
    const QSizeF body = (paperMm - 2 * marginsMm) / unitMm();
    QImage logo;
    const std::vector<MarkupPart> parts = markupOf(report, [&](const QImage& image) {
        logo = image;
        return QString("logo");
    });
    std::vector<Piece> pieces;
    pieces.reserve(parts.size());
    for (const MarkupPart& part : parts) {
        pieces.push_back(part.figure ? figurePiece(*part.figure, body) : textPiece(part, body, logo));
        progress.advance(1.0 / static_cast<double>(parts.size()));
    }

    const std::vector<Page> pages = Paginator(pieces, body.height()).pages();
    std::vector<Drawing> drawings;
    drawings.reserve(pages.size());
    for (const Page& page : pages) {
        const QString number = Text::tr("Page %1 of %2").arg(drawings.size() + 1).arg(pages.size());
        drawings.push_back(
            {paperMm / unitMm(), unitMm(), [=, title = report.fullTitle()](QPainter& painter, double columnsPerUnit) {
                 paintPage(painter, page, columnsPerUnit);
                 paintFoot(painter, body, title, number);
             }});
    }
    return drawings;
}

Drawing drawingOf(const Report::Table& table, const PrintStyle& style)
{
    const auto document =
        documentOf("<p>" + table.caption.toHtmlEscaped() + "</p>" + tableMarkup(table), style.widthMm / unitMmOf(style),
                   QString("p, td, th { font-size: %1px; } p { margin-bottom: 6px; } td, th { padding: 2px 3px; }"
                           "td { white-space: nowrap; } th { font-weight: normal; }")
                       .arg(Drawing::fontUnits));
    QTextOption wholeWords = document->defaultTextOption();
    wholeWords.setWrapMode(QTextOption::WordWrap);
    document->setDefaultTextOption(wholeWords);
    document->setDocumentMargin(4);
    const QSizeF size = document->size();
    return {size, style.widthMm / size.width(),
            [document, size](QPainter& painter, double) { paintBetween(painter, *document, {0.0, size.height()}); }};
}

} // namespace modescope
