#include "panels/recordings_panel.h"

#include "panels/finding_panel.h"
#include "panels/letter_width.h"
#include "panels/selection_form.h"
#include "panels/widgets.h"
#include "render/figure_painter.h"
#include "session/results.h"

#include <QMouseEvent>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace modescope {
namespace {

/// A click on a tick box does not also choose its row, so that a channel can be ticked while another is shown.
class TickableTree : public QTreeWidget {
protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        QTreeWidgetItem* item = itemAt(event->pos());
        const int box = style()->pixelMetric(QStyle::PM_IndicatorWidth) + 8;
        if (item && item->data(0, Qt::CheckStateRole).isValid() && event->button() == Qt::LeftButton &&
            event->pos().x() < visualItemRect(item).left() + box)
            item->setCheckState(0, item->checkState(0) == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        else
            QTreeWidget::mousePressEvent(event);
    }
};

} // namespace

RecordingsPanel::RecordingsPanel(Workspace& workspace, Results& results, const Commands& commands)
    : m_workspace(workspace), m_tree(new TickableTree)
{
    m_tree->setAccessibleName(tr("Recordings"));
    m_tree->setHeaderHidden(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setProperty("role", "sidebar");
    m_tree->setIndentation(14);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* close = m_tree->addAction(tr("Close Recording"), QKeySequence::Delete, this,
                                       [this] { m_workspace.close(m_workspace.currentIndex()); });
    close->setShortcutContext(Qt::WidgetShortcut);

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(10, 8, 6, 2);
    heading->addWidget(widgets::label(tr("Recordings"), "section"), 1);
    heading->addWidget(widgets::button(commands.openRecording, tr("Open…"), "link"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(m_tree, 1);
    column->addWidget(widgets::divider());
    column->addWidget(new SelectionForm(workspace, commands));
    column->addWidget(widgets::divider());
    column->addWidget(findingPanel(workspace, results));

    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (!item)
            return;
        QTreeWidgetItem* parent = item->parent();
        const auto index = static_cast<size_t>(m_tree->indexOfTopLevelItem(parent ? parent : item));
        m_workspace.setCurrent(index, parent ? static_cast<size_t>(parent->indexOfChild(item))
                                             : m_workspace.recordings()[index].channelIndex);
    });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        if (QTreeWidgetItem* parent = item->parent())
            m_workspace.setCompared(static_cast<size_t>(m_tree->indexOfTopLevelItem(parent)),
                                    static_cast<size_t>(parent->indexOfChild(item)),
                                    item->checkState(0) == Qt::Checked);
    });
    connect(&workspace, &Workspace::libraryChanged, this, &RecordingsPanel::markCurrent);
    connect(&workspace, &Workspace::libraryChanged, this, &RecordingsPanel::markClasses);
    connect(&workspace, &Workspace::recordingsChanged, this, &RecordingsPanel::fill);
    connect(&workspace, &Workspace::currentChanged, this, &RecordingsPanel::markCurrent);
}

QSize RecordingsPanel::sizeHint() const
{
    return {letterWidth(*this) * 34, 400};
}

void RecordingsPanel::fill()
{
    const QSignalBlocker quiet(m_tree);
    m_tree->clear();
    for (const OpenRecording& open : m_workspace.recordings()) {
        auto* item = new QTreeWidgetItem(m_tree, {open.name()});
        if (open.file.channels.size() == 1)
            continue;
        for (const Channel& channel : open.file.channels)
            item->addChild(new QTreeWidgetItem({QString::fromStdString(channel.name)}));
    }
    markClasses();
}

void RecordingsPanel::markClasses()
{
    std::map<std::string_view, const LibraryClass*> classes;
    if (const LibraryDocument* library = m_workspace.userLibrary()) {
        for (const LibrarySpan& span : library->contents()->spans)
            classes[span.origin.file] = &library->contents()->classes[span.classIndex];
    }
    QPixmap blank(classes.empty() ? QSize() : QSize(64, 64)); // keeps the names in line
    blank.fill(Qt::transparent);
    const QSignalBlocker quiet(m_tree);
    for (int index = 0; index < m_tree->topLevelItemCount(); ++index) {
        const std::string& path = m_workspace.recordings()[static_cast<size_t>(index)].file.path;
        const LibraryClass* known = classes[path];
        QString help = QString::fromStdString(path);
        if (known)
            help = tr("%1 is in the library as %2.").arg(help, QString::fromStdString(known->label));
        m_tree->topLevelItem(index)->setIcon(0, known ? classIcon(known->style, Theme::of(palette())) : QIcon(blank));
        m_tree->topLevelItem(index)->setToolTip(0, widgets::toolTip(help));
    }
}

void RecordingsPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        markClasses();
    QWidget::changeEvent(event);
}

void RecordingsPanel::markCurrent()
{
    const OpenRecording* current = m_workspace.current();
    if (!current)
        return;
    QTreeWidgetItem* recording = m_tree->topLevelItem(static_cast<int>(m_workspace.currentIndex()));
    QTreeWidgetItem* channel = recording->child(static_cast<int>(current->channelIndex));
    const std::vector<size_t> compared = m_workspace.comparedChannels(*current);
    const QSignalBlocker quiet(m_tree);
    for (int index = 0; index < recording->childCount(); ++index) {
        const bool isCompared = std::ranges::binary_search(compared, static_cast<size_t>(index));
        recording->child(index)->setCheckState(0, isCompared ? Qt::Checked : Qt::Unchecked);
        recording->child(index)->setToolTip(
            0, widgets::toolTip(tr("Ticked channels are diagnosed together, and are added to a library together.")));
        QFont channelFont = font();
        channelFont.setBold(recording->child(index) == channel);
        recording->child(index)->setFont(0, channelFont);
    }
    recording->setExpanded(true);
    // The keyboard must be able to rest on a recording's own row, or it could never pass it on the way up.
    if (m_tree->currentItem() != recording)
        m_tree->setCurrentItem(channel ? channel : recording);
}

} // namespace modescope
