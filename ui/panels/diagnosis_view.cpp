#include "panels/diagnosis_view.h"

#include "panels/pages.h"
#include "panels/result_area.h"
#include "panels/table_view.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "render/figure_painter.h"
#include "session/results.h"

#include <QEvent>
#include <QGridLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace modescope {
namespace {

enum Column { ClassColumn, SegmentsColumn, DistanceColumn };
enum Role { ClassIndexRole = Qt::UserRole, ShareRole, StyleRole };

/// A thin bar under each distance, so that a close call is seen at a glance.
class DistanceBars : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const double textWidth = option.fontMetrics.horizontalAdvance(distanceText(-10.0)) + 12;
        QRectF bar = QRectF(option.rect).adjusted(6, 0, -textWidth, 0);
        bar.setRect(bar.left(), bar.center().y() - 3, std::max(1.0, bar.width() * index.data(ShareRole).toDouble()), 6);
        painter->fillRect(bar, Theme::of(option.palette).colour(index.data(StyleRole).toInt()));
    }

    /// Leaves room for the bar under a short heading too.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) +
               QSize(4 * option.fontMetrics.horizontalAdvance('0') + 18, 0);
    }
};

} // namespace

DiagnosisView::DiagnosisView(Results& results, const Commands& commands)
    : m_diagnosis(results.diagnosis),
      m_marker(widgets::label()),
      m_verdict(widgets::paragraph({}, "title")),
      m_confidence(widgets::label({}, "badge")),
      m_reason(widgets::paragraph({}, "muted")),
      m_cautions(widgets::paragraph({}, "caution")),
      m_why(widgets::paragraph({}, "muted")),
      m_ranking(new QTreeWidget),
      m_table(new TableView(tr("AR features and distances"), 2))
{
    setBackgroundRole(QPalette::Base);
    setUpRanking();
    FigureView* curves = viewOf(m_diagnosis.curves, tr("SD curves"));
    curves->setStatusTip(tr("Lower is more alike. Click a point to select its segment."));
    auto* distances = new QHBoxLayout;
    distances->setContentsMargins(8, 0, 0, 0);
    distances->addWidget(m_ranking, 2);
    distances->addWidget(curves, 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeHeading(results));
    column->addLayout(distances, 1);
    column->addWidget(widgets::divider());
    Pages* evidence = makeEvidence(results);
    evidence->addBeside(widgets::button(commands.addDiagnosed, tr("This was in fact…"), "link"));
    column->addWidget(evidence, 1);

    connect(&m_diagnosis.result, &ComputationBase::changed, this, &DiagnosisView::showResult);
    connect(&m_diagnosis.spectra, &ComputationBase::changed, this, &DiagnosisView::showWhy);
    connect(&m_diagnosis.table, &ComputationBase::changed, this, &DiagnosisView::showTable);
    connect(curves, &FigureView::clicked, this, &DiagnosisView::selectSegment);
    connect(m_ranking, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const auto items = m_ranking->selectedItems(); !items.isEmpty() && m_diagnosis.result.isReady()) {
            const size_t chosen = items.front()->data(ClassColumn, ClassIndexRole).toULongLong();
            m_diagnosis.setRival(chosen == m_diagnosis.result.value()->verdict().classIndex ? std::nullopt
                                                                                            : std::optional(chosen));
        }
    });
}

QLayout* DiagnosisView::makeHeading(Results& results)
{
    m_verdict->setAccessibleName(tr("Verdict"));
    m_confidence->setAccessibleName(tr("Confidence"));
    m_confidence->setToolTip(widgets::toolTip(
        tr("Clear: within the spread of several references, and far from every other class. Likely: much nearer to one "
           "class than to any other. Uncertain: check it against the evidence. Unlike conditions lower it.")));
    auto* heading = new QGridLayout;
    heading->setContentsMargins(12, 8, 12, 4);
    heading->setVerticalSpacing(2);
    heading->setHorizontalSpacing(6);
    heading->setColumnStretch(1, 1);
    heading->addWidget(m_marker, 0, 0);
    heading->addWidget(m_verdict, 0, 1);
    heading->addWidget(m_confidence, 0, 2, Qt::AlignVCenter);
    heading->addWidget(m_reason, 1, 1, 1, 2);
    heading->addWidget(m_cautions, 2, 1, 1, 2);
    heading->addWidget(agreementLine(results), 3, 1, 1, 2);
    return heading;
}

Pages* DiagnosisView::makeEvidence(Results& results)
{
    const auto area = [&](Computation<Figure>& figure, const QString& name) {
        return new ResultArea(figure, results, viewOf(figure, name), new QWidget);
    };
    m_why->setAccessibleName(tr("Why"));
    m_why->setContentsMargins(12, 0, 12, 0);
    auto* pages = new Pages(tr("Evidence"));
    pages->add(tr("Why"), widgets::column({m_why, area(m_diagnosis.spectra, tr("Band spectra"))}, {0, 1}));
    pages->add(tr("IMF densities"), area(m_diagnosis.densities, tr("Densities")));
    pages->add(tr("AR-SVM table"), m_table);
    pages->add(tr("AR orders"), area(m_diagnosis.orders, tr("Final prediction errors")));
    return pages;
}

void DiagnosisView::setUpRanking()
{
    m_ranking->setAccessibleName(tr("Ranked distances"));
    m_ranking->setStatusTip(tr("Choose a class to see what sets the recording apart from it."));
    m_ranking->setHeaderLabels({tr("Class"), tr("Segments"), tr("Mean distance")});
    m_ranking->headerItem()->setTextAlignment(SegmentsColumn, Qt::AlignRight | Qt::AlignVCenter);
    m_ranking->headerItem()->setTextAlignment(DistanceColumn, Qt::AlignRight | Qt::AlignVCenter);
    m_ranking->setRootIsDecorated(false);
    m_ranking->setFrameShape(QFrame::NoFrame);
    m_ranking->setItemDelegateForColumn(DistanceColumn, new DistanceBars(m_ranking));
    m_ranking->header()->setStretchLastSection(false);
    m_ranking->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ranking->header()->setSectionResizeMode(ClassColumn, QHeaderView::Stretch);
    m_ranking->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void DiagnosisView::setStale(bool stale)
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_marker, m_verdict, m_confidence, m_reason, m_cautions, m_why,
                                                         m_ranking, m_table})
        part->setEnabled(!stale);
}

void DiagnosisView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        showResult();
    QWidget::changeEvent(event);
}

void DiagnosisView::showResult()
{
    if (!m_diagnosis.result.isReady())
        return;
    const DiagnosisResult& result = *m_diagnosis.result.value();
    const Findings& findings = result.findings;
    const auto named = result.verdict().classIndex;
    m_marker->setPixmap(
        named ? classIcon(result.classOf(*named).style, Theme::of(palette())).pixmap(QSize(24, 24), devicePixelRatio())
              : QPixmap());
    m_verdict->setText(findings.verdict);
    m_confidence->setText(confidenceText(result.verdict().confidence));
    m_reason->setText((QStringList{findings.reason, findings.agreement} + findings.notes).join(' '));
    widgets::setLines(m_cautions, findings.cautions);
    fillRanking();
}

void DiagnosisView::fillRanking()
{
    const DiagnosisResult& result = *m_diagnosis.result.value();
    const auto [nearest, farthest] = std::ranges::minmax(result.diagnosis().ranking, {}, &ClassResult::meanDistance);
    const double least = std::min(0.0, nearest.meanDistance);
    const double range = farthest.meanDistance - least;
    const QSignalBlocker quiet(m_ranking);
    m_ranking->clear();
    for (const ClassResult& entry : result.diagnosis().ranking) {
        const LibraryClass& libraryClass = result.classOf(entry.classIndex);
        const QString label = QString::fromStdString(libraryClass.label);
        auto* item = new QTreeWidgetItem(m_ranking, {label, countText(entry.votes), distanceText(entry.meanDistance)});
        item->setIcon(ClassColumn, classIcon(libraryClass.style, Theme::of(palette())));
        item->setToolTip(ClassColumn, widgets::toolTip(label));
        item->setData(ClassColumn, ClassIndexRole, qulonglong{entry.classIndex});
        item->setData(DistanceColumn, ShareRole, range > 0 ? (entry.meanDistance - least) / range : 0.0);
        item->setData(DistanceColumn, StyleRole, libraryClass.style);
        for (const Column column : {SegmentsColumn, DistanceColumn})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void DiagnosisView::showWhy()
{
    if (!m_diagnosis.result.isReady())
        return;
    QStringList sentences;
    for (const size_t rival : m_diagnosis.rivals())
        sentences += m_diagnosis.result.value()->whyNot(rival);
    widgets::setLines(m_why, sentences);
}

void DiagnosisView::showTable()
{
    if (const auto table = m_diagnosis.table.value(); m_diagnosis.table.isReady())
        m_table->setTable(table->headings(), table->rows.size(),
                          [table](size_t row, size_t column) { return table->text(row, column); });
}

void DiagnosisView::selectSegment(double number)
{
    if (!m_diagnosis.result.isReady())
        return;
    const auto last = static_cast<double>(m_diagnosis.result.value()->diagnosis().segments.size());
    m_diagnosis.showSegment(static_cast<size_t>(std::clamp(std::round(number), 1.0, last)) - 1);
}

} // namespace modescope
