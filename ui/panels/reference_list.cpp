#include "panels/reference_list.h"

#include "panels/completion.h"
#include "panels/file_dialogs.h"
#include "panels/letter_width.h"
#include "panels/library_model.h"
#include "panels/saving.h"
#include "panels/widgets.h"
#include "session/workspace.h"
#include "workflow/merge_libraries.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace modescope {
namespace {

class ThumbnailPainter : public QStyledItemDelegate {
public:
    ThumbnailPainter(const LibraryModel& model, Thumbnails& thumbnails, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model), m_thumbnails(thumbnails)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const bool isWaveform = index.column() == LibraryModel::Waveform;
        const Reference* reference =
            isWaveform || index.column() == LibraryModel::Spectrum ? m_model.referenceAt(index) : nullptr;
        const Thumbnail* thumbnail = reference ? m_thumbnails.of(reference->id) : nullptr;
        if (!thumbnail)
            return;
        const Theme theme = Theme::of(option.palette);
        const QColor colour = reference->enabled ? theme.colour(m_model.classAt(index).style) : theme.axis;
        const std::vector<Range>& columns = isWaveform ? thumbnail->waveform : thumbnail->spectrum;
        const QRectF box = QRectF(option.rect).adjusted(4, 3, -6, -3);
        const double width = box.width() / static_cast<double>(columns.size());
        for (double left = box.left(); const Range& column : columns) {
            painter->fillRect(QRectF(left, box.bottom() - column.high * box.height(), width,
                                     std::max(1.0, column.width() * box.height())),
                              colour);
            left += width;
        }
    }

private:
    const LibraryModel& m_model;
    Thumbnails& m_thumbnails;
};

} // namespace

ReferenceList::ReferenceList(Workspace& workspace)
    : m_workspace(workspace),
      m_thumbnails(workspace.jobs()),
      m_model(new LibraryModel(workspace, this)),
      m_search(new QLineEdit),
      m_tree(new QTreeView)
{
    setUpTree();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 8, 0);
    column->addLayout(makeTools());
    column->addWidget(m_tree, 1);
    connect(&m_thumbnails, &Thumbnails::arrived, m_tree->viewport(), qOverload<>(&QWidget::update));
    connect(m_search, &QLineEdit::textChanged, this, &ReferenceList::fill);
    connect(&workspace, &Workspace::libraryChanged, this, [this] {
        if (m_workspace.references() != m_model->library())
            fill();
    });
    fill();
}

void ReferenceList::setUpTree()
{
    m_tree->setAccessibleName(tr("References"));
    m_tree->setStatusTip(
        tr("Double-click a label or a detail to change it; on a class's row, for all of its references."));
    m_tree->setModel(m_model);
    m_tree->setItemDelegate(new ThumbnailPainter(*m_model, m_thumbnails, m_tree));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->header()->setResizeContentsPrecision(50);
    connect(m_tree, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (m_model->referenceAt(index) && index.column() < LibraryModel::FirstField)
            openSource();
    });
}

QLayout* ReferenceList::makeTools()
{
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    auto* row = new QHBoxLayout;
    row->addWidget(m_search, 1);
    const auto add = [&](const QString& name, const QKeySequence& keys, const QString& help,
                         const std::function<void()>& act) {
        QAction* action = m_tree->addAction(name, keys, this, act);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setStatusTip(help);
        action->setEnabled(false);
        const auto update = [this, action] { action->setEnabled(m_tree->selectionModel()->hasSelection()); };
        connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, action, update);
        connect(m_model, &QAbstractItemModel::modelReset, action, update);
        row->addWidget(widgets::button(action, name));
    };
    add(tr("Relabel or merge…"), {}, tr("Rename a class, merge the chosen classes, or move references to another."),
        [this] { askForLabel(); });
    add(tr("On or off"), {}, tr("References that are switched off are kept, but do not compete."),
        [this] { switchOnOrOff(); });
    add(tr("Open source"), {}, tr("Open the recording that it came from, and select it there."),
        [this] { openSource(); });
    add(tr("Export…"), {}, tr("Write the chosen classes as a new library."), [this] { exportPicked(); });
    add(tr("Remove"), QKeySequence::Delete, tr("Remove the chosen classes or references. This can be undone."),
        [this] { m_workspace.library()->remove(picked()); });
    return row;
}

void ReferenceList::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        fill();
    QWidget::changeEvent(event);
}

void ReferenceList::fill()
{
    const auto before = m_model->library();
    const auto library = m_workspace.references();
    const bool isSame = before && library && before->path == library->path;
    std::map<std::string, bool> wasExpanded;
    for (int row = 0; isSame && row < m_model->rowCount(); ++row)
        wasExpanded[m_model->classAt(m_model->index(row, 0)).label] = m_tree->isExpanded(m_model->index(row, 0));
    const QModelIndex current = m_tree->currentIndex();
    const ReferenceId currentId =
        isSame && current.isValid() && m_model->referenceAt(current) ? m_model->referenceAt(current)->id : 0;
    const int scrolled = m_tree->verticalScrollBar()->value();

    m_thumbnails.setLibrary(library);
    m_model->show(library, m_search->text(), Theme::of(palette()));
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex index = m_model->index(row, 0);
        const bool isShort = m_model->rowCount(index) <= 5;
        m_tree->setExpanded(index, wasExpanded.try_emplace(m_model->classAt(index).label, isShort).first->second ||
                                       (library == before && !m_search->text().isEmpty()));
    }
    if (const QModelIndex again = m_model->indexOf(currentId); again.isValid() && m_tree->isExpanded(again.parent()))
        m_tree->setCurrentIndex(again.siblingAtColumn(current.column()));
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(isSame ? scrolled : 0);
    if (!isSame || library->spans.size() > before->spans.size())
        fitColumns();
}

void ReferenceList::fitColumns()
{
    const int letter = letterWidth(*this);
    const QModelIndex sample = m_model->index(0, 0, m_model->index(0, 0));
    for (int column = 0; column + 1 < m_model->columnCount(); ++column) {
        m_tree->resizeColumnToContents(column);
        // The rows of a closed class are not measured.
        const int ofSample = fontMetrics().horizontalAdvance(sample.siblingAtColumn(column).data().toString()) +
                             (column == LibraryModel::Name ? 9 : 1) * letter;
        const bool isPicture = column == LibraryModel::Waveform || column == LibraryModel::Spectrum;
        m_tree->setColumnWidth(
            column,
            isPicture ? 16 * letter : std::min(std::max(m_tree->columnWidth(column), ofSample) + letter, 40 * letter));
    }
}

void ReferenceList::reveal(const std::vector<ReferenceId>& ids)
{
    m_search->clear();
    if (ids.empty())
        return;
    QItemSelection selection;
    for (const ReferenceId id : ids) {
        if (const QModelIndex index = m_model->indexOf(id); index.isValid())
            selection.select(index, index);
    }
    m_tree->setCurrentIndex(m_model->indexOf(ids.front()));
    m_tree->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_tree->scrollTo(m_tree->currentIndex(), QAbstractItemView::PositionAtCenter);
    m_tree->setFocus();
}

Picked ReferenceList::picked() const
{
    return m_model->picked(m_tree->selectionModel()->selectedRows());
}

void ReferenceList::askForLabel()
{
    QStringList labels;
    for (const LibraryClass& known : m_model->library()->classes)
        labels += QString::fromStdString(known.label);
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Relabel or Merge"));
    dialog->setLabelText(tr("A new label, or that of the class to join:"));
    dialog->setComboBoxEditable(true);
    dialog->setComboBoxItems(labels);
    auto* box = dialog->findChild<QComboBox*>();
    box->setAccessibleName(dialog->labelText());
    suggestWithoutCompleting(*box, *dialog);
    dialog->setTextValue(
        QString::fromStdString(m_model->classAt(m_tree->selectionModel()->selectedRows().front()).label));
    connect(dialog, &QInputDialog::textValueSelected, m_workspace.library(),
            [document = m_workspace.library(), these = picked()](const QString& label) {
                document->relabel(these, label);
            });
    dialog->open();
}

void ReferenceList::switchOnOrOff()
{
    const Picked these = picked();
    const LibraryContents& library = *m_model->library();
    const bool isOn =
        std::ranges::none_of(library.idsOf(these), [&](ReferenceId id) { return library.find(id)->enabled; });
    m_workspace.library()->perform(isOn ? tr("Switch On") : tr("Switch Off"), [=](Library& file) {
        file.setEnabled(these, isOn);
        return QString();
    });
}

void ReferenceList::openSource()
{
    const LibraryContents& library = *m_model->library();
    const std::vector<ReferenceId> ids = library.idsOf(picked());
    if (ids.empty())
        return;
    const Reference& reference = *library.find(ids.front());
    const LibrarySpan& span = library.spanOf(reference);
    if (span.origin.simulated) {
        Q_EMIT m_workspace.notice(tr("A simulated reference has no file to open."));
        return;
    }
    const double rateHz = span.recordedRateHz.value_or(span.rateHz);
    const auto recorded = [&](size_t samples) {
        return static_cast<size_t>(std::llround(static_cast<double>(samples) * rateHz / span.rateHz));
    };
    m_workspace.openAt(span.origin, rateHz,
                       {recorded(span.origin.start + reference.start), recorded(library.segmentSamples)});
}

void ReferenceList::exportPicked()
{
    std::vector<std::string> labels;
    for (const QModelIndex& index : m_tree->selectionModel()->selectedRows())
        labels.push_back(m_model->classAt(index).label);
    askWhereToSave(this, tr("Export the Chosen Classes"), {tr("Libraries (*.mslib)")},
                   [this, labels, source = m_model->library()->path](const QString& path) {
                       saveInBackground(m_workspace, path, [=](const std::string& file, const Progress& progress) {
                           exportClasses(source, labels, file, progress);
                           return std::vector<Message>();
                       });
                   });
}

} // namespace modescope
