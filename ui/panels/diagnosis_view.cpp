#include "panels/diagnosis_view.h"

#include "panels/result_area.h"
#include "panels/widgets.h"
#include "present/diagnosis_figures.h"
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
        const double textWidth = option.fontMetrics.horizontalAdvance(distanceText(0.0)) + 12;
        QRectF bar = QRectF(option.rect).adjusted(6, 0, -textWidth, 0);
        bar.setRect(bar.left(), bar.center().y() - 3, std::max(1.0, bar.width() * index.data(ShareRole).toDouble()), 6);
        painter->fillRect(bar, Theme::of(option.palette).colour(index.data(StyleRole).toInt()));
    }
};

} // namespace

DiagnosisView::DiagnosisView(Results& results)
    : m_results(results),
      m_marker(widgets::label()),
      m_verdict(widgets::paragraph({}, "title")),
      m_reason(widgets::paragraph({}, "muted")),
      m_cautions(widgets::paragraph({}, "caution")),
      m_ranking(new QTreeWidget),
      m_curves(new FigureView)
{
    setBackgroundRole(QPalette::Base);
    m_verdict->setAccessibleName(tr("Verdict"));
    m_curves->setAccessibleName(tr("SD curves"));
    m_curves->setStatusTip(tr("Lower is more alike. Click a point to select its segment."));
    m_ranking->setAccessibleName(tr("Ranked distances"));
    m_ranking->setStatusTip(tr("Choose a class to see its densities below."));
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

    auto* heading = new QGridLayout;
    heading->setContentsMargins(12, 8, 12, 4);
    heading->setVerticalSpacing(2);
    heading->setColumnStretch(1, 1);
    heading->addWidget(m_marker, 0, 0);
    heading->addWidget(m_verdict, 0, 1);
    heading->addWidget(m_reason, 1, 1);
    heading->addWidget(m_cautions, 2, 1);
    auto* evidence = new QHBoxLayout;
    evidence->setContentsMargins(8, 0, 0, 0);
    evidence->addWidget(m_ranking, 2);
    evidence->addWidget(m_curves, 3);
    QLabel* caption = widgets::label(tr("Density of each IMF, and its part of the distance"), "section");
    caption->setContentsMargins(6, 0, 0, 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(heading);
    column->addLayout(evidence, 7);
    column->addWidget(widgets::divider());
    column->addWidget(caption);
    column->addWidget(
        new ResultArea(results.comparison, results, viewOf(results.comparison, tr("Densities")), new QWidget), 3);

    connect(&results.diagnosis, &ComputationBase::changed, this, &DiagnosisView::showResult);
    connect(&results.comparison, &ComputationBase::changed, this, &DiagnosisView::showCurves);
    connect(m_curves, &FigureView::clicked, this, &DiagnosisView::selectSegment);
    connect(m_ranking, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item && m_results.diagnosis.isReady())
            m_results.setComparedClass(item->data(ClassColumn, ClassIndexRole).toULongLong());
    });
}

void DiagnosisView::setStale(bool stale)
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_marker, m_verdict, m_reason, m_cautions, m_ranking})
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
    if (!m_results.diagnosis.isReady())
        return;
    const DiagnosisResult& result = *m_results.diagnosis.value();
    m_marker->setPixmap(
        classIcon(result.verdict().style, Theme::of(palette())).pixmap(QSize(24, 24), devicePixelRatio()));
    m_verdict->setText(result.findings.verdict);
    m_reason->setText(result.findings.reason + ' ' + limitOfDiagnosis());
    m_cautions->setText(result.findings.cautions.join('\n'));
    m_cautions->setVisible(!result.findings.cautions.isEmpty());
    fillRanking();
    showCurves();
}

void DiagnosisView::fillRanking()
{
    const DiagnosisResult& result = *m_results.diagnosis.value();
    const double farthest = std::ranges::max(result.diagnosis.ranking, {}, &ClassResult::meanDistance).meanDistance;
    const QSignalBlocker quiet(m_ranking);
    m_ranking->clear();
    for (const ClassResult& entry : result.diagnosis.ranking) {
        const LibraryClass& libraryClass = result.classOf(entry.classIndex);
        const QString label = QString::fromStdString(libraryClass.label);
        auto* item = new QTreeWidgetItem(m_ranking, {label, countText(entry.votes), distanceText(entry.meanDistance)});
        item->setIcon(ClassColumn, classIcon(libraryClass.style, Theme::of(palette())));
        item->setToolTip(ClassColumn, widgets::toolTip(label));
        item->setData(ClassColumn, ClassIndexRole, qulonglong{entry.classIndex});
        item->setData(DistanceColumn, ShareRole, farthest > 0 ? entry.meanDistance / farthest : 0.0);
        item->setData(DistanceColumn, StyleRole, libraryClass.style);
        for (const Column column : {SegmentsColumn, DistanceColumn})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        if (entry.classIndex == m_results.comparedClass())
            m_ranking->setCurrentItem(item);
    }
}

void DiagnosisView::showCurves()
{
    if (!m_results.diagnosis.isReady())
        return;
    const DiagnosisResult& result = *m_results.diagnosis.value();
    m_curves->setFigure(std::make_shared<const Figure>(
        sdCurvesFigure(result.diagnosis, result.references->library.classes, m_results.comparedSegment())));
}

void DiagnosisView::selectSegment(double number)
{
    if (!m_results.diagnosis.isReady())
        return;
    const Diagnosis& diagnosis = m_results.diagnosis.value()->diagnosis;
    const auto index =
        static_cast<size_t>(std::clamp(std::round(number), 1.0, static_cast<double>(diagnosis.segments.size()))) - 1;
    m_results.compareSegment(index);
}

} // namespace modescope
