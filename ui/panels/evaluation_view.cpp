#include "panels/evaluation_view.h"

#include "io/files.h"
#include "panels/file_dialogs.h"
#include "panels/pages.h"
#include "panels/result_area.h"
#include "panels/saving.h"
#include "panels/table_view.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "session/evaluation_session.h"

#include <QBoxLayout>
#include <QFileInfo>

#include <numeric>

namespace modescope {

EvaluationView::EvaluationView(Workspace& workspace, EvaluationSession& session, QAction* exportFigures)
    : m_workspace(workspace),
      m_session(session),
      m_name(widgets::paragraph({}, "heading")),
      m_summary(widgets::paragraph({}, "muted")),
      m_cautions(widgets::paragraph({}, "caution")),
      m_methods(new TableView(tr("Accuracy of each method"))),
      m_bars(new FigureView),
      m_curves(new FigureView),
      m_confusion(new TableView(tr("Confusion matrix"))),
      m_cellName(widgets::paragraph({}, "muted")),
      m_segments(new TableView(tr("Segments of the cell"))),
      m_verdicts(new TableView(tr("Verdicts by confidence")))
{
    m_methods->fitHeight();
    m_methods->setStatusTip(tr("Choose a method to see its confusion matrix, curves and verdicts."));
    m_bars->setAccessibleName(tr("Accuracy of each class"));
    m_curves->setAccessibleName(tr("Curves of each class"));
    auto* pages = new Pages(tr("Parts of the evaluation"));
    pages->add(tr("Accuracy"), scrolling(m_bars));
    pages->add(tr("Confusion"), makeConfusionPage());
    pages->add(tr("Curves"), scrolling(m_curves));
    pages->add(tr("Verdicts"), makeVerdictPage());
    pages->addBeside(widgets::button(exportFigures, tr("Export the papers' figures…"), "link"));
    pages->addBeside(widgets::link(tr("Save each segment's result…"), [this] { saveOutcomes(); }));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(widgets::textBlock({m_name, m_summary, m_cautions, m_methods}));
    column->addWidget(widgets::divider());
    column->addWidget(pages, 1);

    connect(&session.result, &ComputationBase::changed, this, &EvaluationView::showEvaluation);
    connect(m_methods->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &EvaluationView::showMethod);
    connect(m_confusion->selectionModel(), &QItemSelectionModel::currentChanged, this, &EvaluationView::listSegments);
    connect(m_segments, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (m_session.result.value() == m_shown)
            m_session.open(m_listed[static_cast<size_t>(index.row())]);
    });
}

QWidget* EvaluationView::makeConfusionPage()
{
    m_confusion->setSelectionBehavior(QAbstractItemView::SelectItems);
    return widgets::column({m_confusion, widgets::textBlock({m_cellName}), m_segments}, {3, 0, 1});
}

QWidget* EvaluationView::makeVerdictPage()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(widgets::paragraph(
        tr("How often the verdict on a whole recording was right, by its confidence. Matching nothing is right only "
           "for a class that was left out of the library: choose that under Advanced."),
        "muted"));
    column->addWidget(m_verdicts, 1);
    return page;
}

const Score& EvaluationView::score() const
{
    return m_shown->scores.byMethod[static_cast<size_t>(std::max(0, m_methods->currentIndex().row()))];
}

void EvaluationView::showEvaluation()
{
    if (!m_session.result.isReady())
        return;
    m_shown = m_session.result.value();
    m_name->setText(QFileInfo(m_session.source().path).fileName());
    m_summary->setText(evaluationSummary(*m_shown));
    widgets::setLines(m_cautions, evaluationCautions(*m_shown));
    m_bars->setFigure(std::make_shared<const Figure>(accuracyFigure(*m_shown)));
    const int row = m_methods->currentIndex().row();
    m_methods->setRows(accuracyTable(*m_shown));
    m_methods->selectRow(std::clamp(row, 0, m_methods->model()->rowCount() - 1));
}

void EvaluationView::showMethod()
{
    m_curves->setFigure(std::make_shared<const Figure>(classCurvesFigure(*m_shown, score())));
    m_verdicts->setRows(verdictTable(score()));
    m_confusion->setRows(confusionTable(*m_shown, score()), [counts = score().confusion](size_t row, size_t column) {
        if (column == 0 || column > counts.size())
            return 0.0;
        const double share = static_cast<double>(counts[row][column - 1]) /
                             static_cast<double>(std::reduce(counts[row].begin(), counts[row].end()));
        return column - 1 == row ? share : -share;
    });
    listSegments({});
}

void EvaluationView::listSegments(const QModelIndex& cell)
{
    const auto truth = static_cast<size_t>(cell.row());
    const auto nearest = static_cast<size_t>(cell.column() - 1);
    const bool isCell = cell.isValid() && nearest < m_shown->classes.size();
    std::map<SegmentPlace, size_t> draws;
    for (const Score::Outcome& outcome : score().outcomes) {
        if (isCell && outcome.nearest == nearest && m_shown->recordings[outcome.place.recording].classIndex == truth)
            ++draws[outcome.place];
    }
    m_listed.clear();
    QList<QStringList> rows{{tr("File"), tr("Segment"), tr("From"), tr("In draws")}};
    for (const auto& [place, count] : draws) {
        const Evaluation::Source& source = m_shown->recordings[place.recording];
        m_listed.push_back(place);
        rows += {QString::fromStdString(fileName(source.origin.file)), countText(place.segment + 1),
                 quantityText(static_cast<double>(source.span(place.segment).start) / source.rateHz, "s", 4),
                 countText(count)};
    }
    m_segments->setRows(draws.empty() ? QList<QStringList>() : rows);
    m_cellName->setText(draws.empty() ? tr("Choose a cell to list its segments.")
                                      : tr("Segments of %1 that were taken for %2. Double-click one to open it.")
                                            .arg(m_shown->label(truth), m_shown->label(nearest)));
}

void EvaluationView::saveOutcomes()
{
    askWhereToSave(this, tr("Save the Results"), {tr("CSV table (*.csv)")},
                   [this, shown = m_shown](const QString& path) {
                       saveInBackground(m_workspace, path, [shown](const std::string& file, const Progress&) {
                           requireWritable(file, shown->inputs());
                           writeCsv(file, [&](CsvWriter& csv) { writeOutcomes(csv, *shown); });
                           return std::vector<Message>();
                       });
                   });
}

} // namespace modescope
