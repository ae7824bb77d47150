#include "io/batch/result_files.h"
#include "io/files.h"
#include "panels/batch_model.h"
#include "panels/batch_panels.h"
#include "panels/file_dialogs.h"
#include "panels/letter_width.h"
#include "panels/result_area.h"
#include "panels/saving.h"
#include "panels/table_view.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "session/results.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QStyledItemDelegate>

namespace modescope {
namespace {

using State = ComputationBase::State;

/// A file's name is told by its end, where a sentence is told by its start.
class MiddleElided : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideMiddle;
    }
};

class BatchTable : public QWidget {
public:
    BatchTable(Workspace& workspace, BatchSession& session, QAction* report)
        : m_workspace(workspace), m_session(session), m_model(new BatchModel(session, this))
    {
        m_summary->setAccessibleName(Text::tr("Summary of the batch"));
        m_details->setAccessibleName(Text::tr("Details of the row"));
        m_details->setAlignment(Qt::AlignTop);
        m_table->setModel(m_model);
        m_table->setItemDelegateForColumn(static_cast<int>(BatchColumn::File), new MiddleElided(m_table));
        m_table->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
        m_table->setSortingEnabled(true);
        m_table->addAction(Text::tr("Sort by This Column"), Qt::Key_S, this, [this] { sortByCurrent(); })
            ->setShortcutContext(Qt::WidgetShortcut);

        auto* heading = new QHBoxLayout;
        heading->setContentsMargins(12, 8, 12, 0);
        heading->setSpacing(14);
        heading->addWidget(m_name, 1);
        m_stop = addLink(*heading, Text::tr("Stop"), [&session] { session.stop(); });
        m_again = addLink(*heading, {}, [&session] { session.readAgain(); });
        m_export = addLink(*heading, Text::tr("Export…"), [this] { exportRows(); });
        heading->addWidget(widgets::button(report, Text::tr("Report…"), "link"));
        QWidget* details = scrolling(widgets::textBlock({m_details}));
        details->setFixedHeight(fontMetrics().lineSpacing() * 4 + 16);
        details->setBackgroundRole(QPalette::Base);
        details->setAccessibleName(Text::tr("Findings"));
        details->setFocusPolicy(Qt::TabFocus);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addLayout(heading);
        column->addWidget(widgets::textBlock({m_summary, m_cautions}));
        column->addWidget(batchQuestion(session));
        column->addWidget(widgets::divider());
        column->addWidget(m_rows, 1);
        m_rows->addWidget(widgets::column({m_table, widgets::divider(), details}, {1}));
        m_rows->addWidget(new QWidget);

        connect(&session, &BatchSession::rowsChanged, this, &BatchTable::showState);
        connect(&session.run, &ComputationBase::changed, this, &BatchTable::showState);
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &BatchTable::showDetails);
        connect(m_table->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &BatchTable::fitColumns);
        connect(m_table, &QTableView::activated, this,
                [this](const QModelIndex& index) { m_session.openRow(m_model->rowAt(index)); });
    }

private:
    static QPushButton* addLink(QHBoxLayout& row, const QString& text, const std::function<void()>& act)
    {
        QPushButton* link = widgets::link(text, act);
        row.addWidget(link);
        return link;
    }

    [[nodiscard]] QString progressText() const
    {
        const size_t done = m_session.rows().size();
        const QString count = m_session.expected() > 0
                                  ? Text::tr("%1 of %2").arg(countText(done), countText(m_session.expected()))
                                  : countText(done);
        switch (m_session.run.state()) {
        case State::Working: return Text::tr("Working: %1.").arg(count);
        case State::Cancelled: return Text::tr("Stopped after %1.").arg(count);
        default: return {};
        }
    }

    void showState()
    {
        const State state = m_session.run.state();
        const BatchOverview& overview = m_session.overview();
        const QStringList& paths = m_session.paths();
        const QString first = QDir(paths.value(0)).dirName();
        m_name->setText(paths.size() > 1 ? Text::tr("%1 and %2 more").arg(first, QString::number(paths.size() - 1))
                                         : first);
        const bool waits = m_session.waitsForAnswer();
        QStringList summary{progressText()};
        if (overview.rows() > 0)
            summary +=
                waits ? Text::tr("%n recording(s) wait for your answer.", nullptr, static_cast<int>(overview.rows()))
                      : overview.summary();
        m_rows->setCurrentIndex(waits ? 1 : 0);
        if (state == State::Ready)
            summary += *m_session.run.value();
        m_summary->setText(summary.join(' ').trimmed());
        widgets::setLines(m_cautions,
                          state == State::Failed ? QStringList{m_session.run.error()} : overview.cautions());
        m_stop->setVisible(state == State::Working);
        m_again->setVisible(state != State::Working);
        m_again->setText(state == State::Cancelled ? Text::tr("Resume") : Text::tr("Read again"));
        m_export->setEnabled(overview.rows() > 0);
        // Widths would otherwise jump about while rows arrive.
        if (const std::vector<BatchColumn> before = std::exchange(m_columns, overview.columns());
            before != m_columns || state != State::Working)
            fitColumns();
        showDetails();
    }

    void fitColumns()
    {
        const int sorted = m_table->horizontalHeader()->sortIndicatorSection();
        m_table->horizontalHeader()->setStretchLastSection(false);
        const int letter = letterWidth(*this);
        for (int index = 0; index < m_model->columnCount(); ++index) {
            const auto column = static_cast<BatchColumn>(index);
            m_table->setColumnHidden(index, std::ranges::count(m_columns, column) == 0);
            if (m_table->isColumnHidden(index))
                continue;
            // A heading's own hint keeps room for an arrow, and the columns would not fit.
            const int heading =
                fontMetrics().horizontalAdvance(columnName(column)) + (index == sorted ? 5 : 2) * letter;
            const int cells = static_cast<QAbstractItemView*>(m_table)->sizeHintForColumn(index) + letter;
            // Remarks take what is left, and stand in full under the table.
            m_table->setColumnWidth(
                index, column == BatchColumn::Remarks ? heading : std::clamp(cells, heading, heading + 32 * letter));
        }
        m_table->horizontalHeader()->setStretchLastSection(std::ranges::count(m_columns, BatchColumn::Remarks) > 0);
    }

    void showDetails()
    {
        const QModelIndex current = m_table->currentIndex();
        if (!current.isValid())
            return m_details->setText(m_session.rows().empty()
                                          ? QString()
                                          : Text::tr("Choose a row to read its findings. Enter or a "
                                                     "double click opens its recording."));
        const BatchRow& row = m_model->rowAt(current);
        m_details->setText(m_session.overview().cell(row, BatchColumn::File) + ": " + rowSentences(row).join(' '));
    }

    void sortByCurrent()
    {
        const QHeaderView* header = m_table->horizontalHeader();
        const int column = std::max(0, m_table->currentIndex().column());
        const bool turns =
            header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
        m_table->sortByColumn(column, turns ? Qt::DescendingOrder : Qt::AscendingOrder);
    }

    void exportRows()
    {
        const QStringList filters{Text::tr("CSV table (*.csv)"), Text::tr("Results to open again (*.jsonl)")};
        askWhereToSave(this, Text::tr("Export the Batch"), filters, [this](const QString& path) {
            saveInBackground(m_workspace, path,
                             [rows = m_session.snapshot(), order = m_model->order(),
                              inputs = m_session.inputs()](const std::string& file, const Progress& progress) {
                                 requireWritable(file, inputs);
                                 const bool isWritten = writeRows(file, [&](const RowSink& take) {
                                     for (const size_t index : order) {
                                         take((*rows)[index]);
                                         progress.advance(1.0 / static_cast<double>(order.size()));
                                     }
                                 });
                                 if (!isWritten)
                                     throw Error(keptForWantOfResults(file));
                                 return std::vector<Message>();
                             });
        });
    }

    Workspace& m_workspace;
    BatchSession& m_session;
    BatchModel* m_model;
    std::vector<BatchColumn> m_columns;
    QLabel* m_name = widgets::paragraph({}, "heading");
    QLabel* m_summary = widgets::paragraph();
    QLabel* m_cautions = widgets::paragraph({}, "caution");
    QStackedWidget* m_rows = new QStackedWidget;
    TableView* m_table = new TableView(Text::tr("Recordings of the batch"));
    QLabel* m_details = widgets::paragraph({}, "muted");
    QPushButton* m_stop = nullptr;
    QPushButton* m_again = nullptr;
    QPushButton* m_export = nullptr;
};

} // namespace

QWidget* batchView(Workspace& workspace, Results& results, const Commands& commands)
{
    auto* pages = new QStackedWidget;
    pages->addWidget(new EmptyState(
        Text::tr("Which of many recordings need attention?"),
        Text::tr("Choose a folder, or drop it on this window. Its recordings are listed with their verdicts and "
                 "levels, worst first."),
        {widgets::button(commands.openFolder, Text::tr("Choose a folder…"), "primary"),
         widgets::button(commands.openResults, Text::tr("Open results…"))}));
    pages->addWidget(new BatchTable(workspace, results.batch, commands.report));
    QObject::connect(&results.batch, &BatchSession::opened, pages, [pages] { pages->setCurrentIndex(1); });
    return pages;
}

} // namespace modescope
