#include "panels/table_view.h"

#include "io/csv_writer.h"
#include "panels/letter_width.h"
#include "panels/widgets.h"
#include "render/theme.h"
#include "render/translucent.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

#include <cmath>

namespace modescope {

class TableView::Model : public QAbstractTableModel {
public:
    Model(TableView* view, int textColumns) : QAbstractTableModel(view), m_view(view), m_textColumns(textColumns) {}

    void reset(const QStringList& headings, size_t rows, Cell cell, Shade shade)
    {
        beginResetModel();
        m_headings = headings;
        m_rows = static_cast<int>(rows);
        m_cell = std::move(cell);
        m_shade = std::move(shade);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& = {}) const override { return m_rows; }
    [[nodiscard]] int columnCount(const QModelIndex& = {}) const override
    {
        return static_cast<int>(m_headings.size());
    }

    [[nodiscard]] QVariant headerData(int column, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
            return m_headings.value(column);
        return role == Qt::TextAlignmentRole ? alignment(column) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const auto row = static_cast<size_t>(index.row());
        const auto column = static_cast<size_t>(index.column());
        if (role == Qt::DisplayRole)
            return m_cell(row, column);
        if (role == Qt::CheckStateRole && isTicked && column == 0)
            return isTicked(row) ? Qt::Checked : Qt::Unchecked;
        if (const double shade = role == Qt::BackgroundRole && m_shade ? m_shade(row, column) : 0.0; shade != 0) {
            return translucent(Theme::of(m_view->palette()).colour(shade > 0 ? 0 : 1),
                               static_cast<float>(0.12 + 0.38 * std::abs(shade)));
        }
        return role == Qt::TextAlignmentRole ? alignment(index.column()) : QVariant();
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, tick && index.column() == 0);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int) override
    {
        tick(static_cast<size_t>(index.row()), value.toInt() == Qt::Checked);
        Q_EMIT dataChanged(index, index);
        return true;
    }

    std::function<bool(size_t)> isTicked;
    std::function<void(size_t, bool)> tick;

private:
    [[nodiscard]] QVariant alignment(int column) const
    {
        return (Qt::AlignVCenter | (column < m_textColumns ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    }

    TableView* m_view;
    int m_textColumns;
    QStringList m_headings;
    int m_rows = 0;
    Cell m_cell;
    Shade m_shade;
};

TableView::TableView(const QString& name, int textColumns) : m_model(new Model(this, textColumns))
{
    setAccessibleName(name);
    setModel(m_model);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(100);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Copy Table"), QKeySequence::Copy, this, &TableView::copy)->setShortcutContext(Qt::WidgetShortcut);
}

void TableView::setTable(const QStringList& headings, size_t rows, Cell cell, Shade shade)
{
    m_model->reset(headings, rows, std::move(cell), std::move(shade));
    resizeColumnsToContents();
    const int letter = letterWidth(*this);
    for (int column = 0; column < headings.size(); ++column)
        setColumnWidth(column, std::min(columnWidth(column) + letter, 60 * letter));
    updateGeometry();
}

void TableView::setRows(const QList<QStringList>& rows, Shade shade)
{
    setTable(
        rows.value(0), static_cast<size_t>(std::max<qsizetype>(rows.size() - 1, 0)),
        [rows](size_t row, size_t column) {
            return rows[static_cast<qsizetype>(row) + 1].value(static_cast<qsizetype>(column));
        },
        std::move(shade));
}

void TableView::setTicks(std::function<bool(size_t)> isTicked, std::function<void(size_t, bool)> tick)
{
    m_model->isTicked = std::move(isTicked);
    m_model->tick = std::move(tick);
}

void TableView::fitHeight()
{
    setSizeAdjustPolicy(AdjustToContents);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void TableView::copy() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    CsvWriter csv(buffer, '\t');
    for (int row = -1; row < model()->rowCount(); ++row) {
        for (int column = 0; column < model()->columnCount(); ++column) {
            if (isColumnHidden(column))
                continue;
            const QString text = (row < 0 ? model()->headerData(column, Qt::Horizontal, Qt::DisplayRole)
                                          : model()->index(row, column).data())
                                     .toString();
            const auto number = widgets::numberIn(text, -1e300, 1e300);
            number ? csv.add(*number) : csv.add(text.toStdString());
        }
        csv.endRow();
    }
    QGuiApplication::clipboard()->setText(QString::fromUtf8(buffer.data()));
}

} // namespace modescope
