#include "io/files.h"
#include "panels/batch_panels.h"
#include "panels/file_dialogs.h"
#include "panels/letter_width.h"
#include "panels/pages.h"
#include "panels/result_area.h"
#include "panels/saving.h"
#include "panels/table_view.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "session/results.h"

#include <QBoxLayout>
#include <QComboBox>

namespace modescope {
namespace {

class TrendPages : public QWidget {
public:
    TrendPages(Workspace& workspace, BatchSession& session, QAction* report)
        : m_workspace(workspace), m_session(session)
    {
        m_choice->setAccessibleName(Text::tr("Which trend"));
        m_choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_verdict->setAccessibleName(Text::tr("Trend verdict"));
        m_linesOrWhyNot->addWidget(scrolling(m_lines));
        m_linesOrWhyNot->addWidget(new EmptyState(
            Text::tr("No fault line was measured"),
            Text::tr("That takes the speed and the bearing, which you can give in the side panel."), {}));
        auto* pages = new Pages(Text::tr("Parts of the trend"));
        pages->add(Text::tr("Indicators"), scrolling(m_indicators));
        pages->add(Text::tr("Fault lines"), m_linesOrWhyNot);
        pages->add(Text::tr("Waterfall"), scrolling(m_waterfall));
        pages->add(Text::tr("Table"), m_table);
        m_open->setAccessibleName(Text::tr("Open the chosen recording"));
        pages->addBeside(m_open);
        pages->addBeside(widgets::link(Text::tr("Export…"), [this] { exportTrends(); }));
        pages->addBeside(widgets::button(report, Text::tr("Report…"), "link"));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(widgets::textBlock({m_choice, m_verdict, m_reason, m_cautions}));
        column->addWidget(pages, 1);

        whenReady(session.trends, this, [this](const std::vector<Trend>& all) { listTrends(all); });
        whenReady(session.shown, this, [this](const ShownTrend& shown) { showTrend(shown); });
        connect(m_choice, &QComboBox::currentIndexChanged, this,
                [&session](int index) { session.chosenTrend.set(static_cast<size_t>(index)); });
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TrendPages::offerChosen);
        connect(m_table, &QTableView::activated, m_open, &QPushButton::click);
        connect(m_open, &QPushButton::clicked, this, [this] { m_session.openRow(chosenRow()); });
    }

private:
    FigureView* makeView(const QString& name)
    {
        auto* view = new FigureView;
        view->setAccessibleName(name);
        connect(view, &FigureView::clicked, this,
                [this](double x) { m_table->selectRow(static_cast<int>(pointAt(*m_trend, x))); });
        return view;
    }

    void listTrends(const std::vector<Trend>& all)
    {
        const QSignalBlocker quiet(m_choice);
        m_choice->clear();
        for (const Trend& trend : all)
            m_choice->addItem(trend.name + ": " + trendWords(trend).verdict);
        m_choice->setCurrentIndex(static_cast<int>(std::min(m_session.chosenTrend.get(), all.size() - 1)));
        m_choice->setVisible(all.size() > 1);
    }

    void showTrend(const ShownTrend& shown)
    {
        m_trend = shown.trend;
        m_verdict->setText(shown.words.verdict);
        m_reason->setText(shown.words.reason + ' ' + shown.words.basis);
        QStringList cautions = m_trend->cautions;
        if (const size_t failed = m_session.overview().count(Status::Failed); failed > 0)
            cautions +=
                Text::tr("%n file(s) could not be read; the Batch view says why.", nullptr, static_cast<int>(failed));
        widgets::setLines(m_cautions, cautions.isEmpty() ? cautions : QStringList{cautions.join(' ')});
        m_indicators->setFigure(shown.indicators);
        m_lines->setFigure(shown.lines);
        m_linesOrWhyNot->setCurrentIndex(shown.lines->panels.empty() ? 1 : 0);
        m_waterfall->setFigure(shown.waterfall);
        m_table->setRows(shown.table, [trend = m_trend](size_t row, size_t column) {
            return column + 1 == trendTextColumns && trend->stateAt(row) == Watch::Alarm ? -0.5 : 0.0;
        });
        m_table->selectRow(static_cast<int>(m_trend->firstAlarm().value_or(m_trend->points.size() - 1)));
        offerChosen();
    }

    [[nodiscard]] const BatchRow& chosenRow() const
    {
        return m_trend->points[static_cast<size_t>(std::max(0, m_table->currentIndex().row()))].row;
    }

    void offerChosen()
    {
        const QString name = fontMetrics().elidedText(QString::fromStdString(fileName(chosenRow().path)),
                                                      Qt::ElideMiddle, 30 * letterWidth(*this));
        m_open->setText(widgets::withoutMnemonic(Text::tr("Open %1").arg(name)));
        m_open->setToolTip(widgets::toolTip(Text::tr("Click a plot or a row of the table to choose another.")));
    }

    void exportTrends()
    {
        askWhereToSave(this, Text::tr("Export the Trend"), {Text::tr("CSV table (*.csv)")},
                       [this, trends = m_session.trends.value(), rows = m_session.snapshot(),
                        inputs = m_session.inputs()](const QString& path) {
                           saveInBackground(m_workspace, path, [=](const std::string& file, const Progress&) {
                               requireWritable(file, inputs);
                               writeTrends(file, *trends, *rows);
                               return std::vector<Message>();
                           });
                       });
    }

    Workspace& m_workspace;
    BatchSession& m_session;
    std::shared_ptr<const Trend> m_trend;
    QComboBox* m_choice = new QComboBox;
    QLabel* m_verdict = widgets::paragraph({}, "title");
    QLabel* m_reason = widgets::paragraph({}, "muted");
    QLabel* m_cautions = widgets::paragraph({}, "caution");
    FigureView* m_indicators = makeView(Text::tr("Indicators over time"));
    FigureView* m_lines = makeView(Text::tr("Fault lines over time"));
    FigureView* m_waterfall = makeView(Text::tr("Waterfall"));
    QStackedWidget* m_linesOrWhyNot = new QStackedWidget;
    TableView* m_table = new TableView(Text::tr("Recordings of the trend"), trendTextColumns);
    QPushButton* m_open = widgets::link();
};

} // namespace

QWidget* trendView(Workspace& workspace, Results& results, const Commands& commands)
{
    auto* needsFolder = new EmptyState(
        Text::tr("Is this machine getting worse?"),
        Text::tr("Choose a folder with recordings of one machine over time. The earliest are taken as healthy, and a "
                 "sustained rise above them raises an alarm."),
        {widgets::button(commands.openFolder, Text::tr("Choose a folder…"), "primary"),
         widgets::button(commands.openResults, Text::tr("Open results…"))});
    auto* pages = new TrendPages(workspace, results.batch, commands.report);
    auto* area = new ResultArea(results.batch.shown, results, pages, needsFolder);
    QObject::connect(area, &ResultArea::dimmedChanged, pages, &QWidget::setDisabled);
    QSizePolicy policy = area->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    area->setSizePolicy(policy);
    QObject::connect(&results.batch, &BatchSession::rowsChanged, area,
                     [area, &results] { area->setHidden(results.batch.waitsForAnswer()); });
    return widgets::column({batchQuestion(results.batch), area}, {0, 1});
}

} // namespace modescope
