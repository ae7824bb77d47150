#include "panels/batch_model.h"

#include "panels/widgets.h"
#include "render/theme.h"
#include "render/translucent.h"

namespace modescope {
namespace {

QVariant alignmentOf(int column)
{
    return (Qt::AlignVCenter | (holdsNumbers(static_cast<BatchColumn>(column)) ? Qt::AlignRight : Qt::AlignLeft))
        .toInt();
}

QVariant shadeOf(Status status, const Theme& theme)
{
    // In the order of Status: two strengths of vermilion, orange, grey and green.
    constexpr std::array<std::pair<int, float>, 5> shades{{{1, 0.55F}, {1, 0.25F}, {3, 0.25F}, {7, 0.2F}, {0, 0.15F}}};
    if (status == Status::NotJudged)
        return {};
    const auto [style, strength] = shades[static_cast<size_t>(status)];
    return translucent(theme.colour(style), strength);
}

} // namespace

BatchModel::BatchModel(const BatchSession& session, QWidget* view)
    : QAbstractTableModel(view), m_session(session), m_view(view)
{
    connect(&session, &BatchSession::aboutToClear, this, [this] {
        beginResetModel();
        m_order.clear();
        m_keys.clear();
        endResetModel();
    });
    connect(&session, &BatchSession::rowsChanged, this, &BatchModel::takeNewRows);
}

const BatchRow& BatchModel::rowAt(const QModelIndex& index) const
{
    return m_session.rows()[m_order[static_cast<size_t>(index.row())]];
}

int BatchModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int BatchModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(batchColumnCount);
}

QVariant BatchModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return columnName(static_cast<BatchColumn>(section));
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

QVariant BatchModel::data(const QModelIndex& index, int role) const
{
    const BatchRow& row = rowAt(index);
    const auto column = static_cast<BatchColumn>(index.column());
    if (role == Qt::DisplayRole)
        return m_session.overview().cell(row, column);
    if (role == Qt::ToolTipRole && column == BatchColumn::File)
        return widgets::toolTip(QString::fromStdString(row.path));
    if (role == Qt::BackgroundRole && column == BatchColumn::Status)
        return shadeOf(row.status(), Theme::of(m_view->palette()));
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

void BatchModel::sort(int column, Qt::SortOrder direction)
{
    m_column = static_cast<BatchColumn>(std::max(0, column));
    m_isAscending = direction == Qt::AscendingOrder;
    for (size_t index = 0; index < m_keys.size(); ++index)
        m_keys[index] = keyOf(m_session.rows()[index]);
    rearrange(0);
}

BatchModel::Key BatchModel::keyOf(const BatchRow& row) const
{
    Key key;
    key.urgency = urgencyOf(row);
    key.number = cellNumber(row, m_column);
    if (key.number || m_column == BatchColumn::Status)
        return key;
    const QString text =
        m_column == BatchColumn::File ? QString::fromStdString(row.path) : m_session.overview().cell(row, m_column);
    if (!text.isEmpty())
        key.text = m_counting.keyOf(text);
    return key;
}

bool BatchModel::isBefore(size_t a, size_t b) const
{
    const Key &one = m_keys[a], &other = m_keys[b];
    const auto isEmpty = [](const Key& key) { return !key.number && !key.text; };
    if (isEmpty(one) != isEmpty(other))
        return isEmpty(other);
    if (one.number != other.number)
        return (one.number < other.number) == m_isAscending;
    if (const int order = one.text && other.text ? one.text->compare(*other.text) : 0; order != 0)
        return (order < 0) == m_isAscending;
    if (one.urgency != other.urgency)
        return (one.urgency < other.urgency) == (m_isAscending || m_column != BatchColumn::Status);
    return a < b;
}

void BatchModel::takeNewRows()
{
    const BatchRows& rows = m_session.rows();
    const size_t known = m_order.size();
    if (rows.size() == known)
        return;
    beginInsertRows({}, static_cast<int>(known), static_cast<int>(rows.size()) - 1);
    for (size_t index = known; index < rows.size(); ++index) {
        m_order.push_back(index);
        m_keys.push_back(keyOf(rows[index]));
    }
    endInsertRows();
    rearrange(known);
}

void BatchModel::rearrange(size_t firstUnsorted)
{
    Q_EMIT layoutAboutToBeChanged({}, VerticalSortHint);
    const std::vector<size_t> before = m_order;
    const auto byKey = [this](size_t a, size_t b) { return isBefore(a, b); };
    const auto middle = m_order.begin() + static_cast<ptrdiff_t>(firstUnsorted);
    std::sort(middle, m_order.end(), byKey);
    std::inplace_merge(m_order.begin(), middle, m_order.end(), byKey);
    for (const QModelIndex& held : persistentIndexList()) {
        const auto place = std::ranges::find(m_order, before[static_cast<size_t>(held.row())]) - m_order.begin();
        changePersistentIndex(held, index(static_cast<int>(place), held.column()));
    }
    Q_EMIT layoutChanged({}, VerticalSortHint);
}

} // namespace modescope
