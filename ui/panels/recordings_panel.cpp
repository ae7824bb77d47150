#include "panels/recordings_panel.h"

#include "panels/widgets.h"
#include "session/results.h"

#include <QTreeWidget>
#include <QVBoxLayout>

namespace modescope {

RecordingsPanel::RecordingsPanel(Workspace& workspace, Results& results, const Commands& commands)
    : m_workspace(workspace),
      m_results(results),
      m_tree(new QTreeWidget),
      m_finding(widgets::paragraph({}, "heading")),
      m_agreement(widgets::paragraph({}, "muted"))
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
    m_finding->setAccessibleName(tr("Finding"));

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(10, 8, 6, 2);
    heading->addWidget(widgets::label(tr("Recordings"), "section"), 1);
    heading->addWidget(widgets::button(commands.openRecording, tr("Open…"), "link"));
    auto* finding = new QVBoxLayout;
    finding->setContentsMargins(10, 8, 10, 10);
    finding->setSpacing(3);
    finding->addWidget(widgets::label(tr("Finding"), "section"));
    finding->addWidget(m_finding);
    finding->addWidget(m_agreement);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(m_tree, 1);
    column->addWidget(widgets::divider());
    column->addLayout(finding);

    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (!item)
            return;
        QTreeWidgetItem* parent = item->parent();
        const auto index = static_cast<size_t>(m_tree->indexOfTopLevelItem(parent ? parent : item));
        m_workspace.setCurrent(index, parent ? static_cast<size_t>(parent->indexOfChild(item))
                                             : m_workspace.recordings()[index].channelIndex);
    });
    connect(&workspace, &Workspace::recordingsChanged, this, &RecordingsPanel::fill);
    connect(&workspace, &Workspace::currentChanged, this, &RecordingsPanel::markCurrent);
    connect(&workspace, &Workspace::libraryChanged, this, &RecordingsPanel::showFinding);
    connect(&results.diagnosis, &ComputationBase::changed, this, &RecordingsPanel::showFinding);
    showFinding();
}

QSize RecordingsPanel::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 34, 400};
}

void RecordingsPanel::fill()
{
    const QSignalBlocker quiet(m_tree);
    m_tree->clear();
    for (const OpenRecording& open : m_workspace.recordings()) {
        auto* item = new QTreeWidgetItem(m_tree, {open.name()});
        item->setToolTip(0, widgets::toolTip(QString::fromStdString(open.file.path)));
        if (open.file.channels.size() == 1)
            continue;
        for (const Channel& channel : open.file.channels)
            item->addChild(new QTreeWidgetItem({QString::fromStdString(channel.name)}));
    }
}

void RecordingsPanel::markCurrent()
{
    const OpenRecording* current = m_workspace.current();
    if (!current)
        return;
    QTreeWidgetItem* recording = m_tree->topLevelItem(static_cast<int>(m_workspace.currentIndex()));
    QTreeWidgetItem* channel = recording->child(static_cast<int>(current->channelIndex));
    for (int index = 0; index < recording->childCount(); ++index) {
        QFont channelFont = font();
        channelFont.setBold(recording->child(index) == channel);
        recording->child(index)->setFont(0, channelFont);
    }
    recording->setExpanded(true);
    // The keyboard must be able to rest on a recording's own row, or it could never pass it on the way up.
    if (m_tree->currentItem() != recording) {
        const QSignalBlocker quiet(m_tree);
        m_tree->setCurrentItem(channel ? channel : recording);
    }
}

void RecordingsPanel::showFinding()
{
    using enum ComputationBase::State;
    const auto state = m_results.diagnosis.state();
    const auto& result = m_results.diagnosis.value();
    const bool hasVerdict = state == Ready && result->diagnosis.ranking.size() > 1;
    m_finding->setText(hasVerdict ? QString::fromStdString(result->verdict().label) : QString());
    m_finding->setVisible(hasVerdict);
    if (hasVerdict) {
        m_agreement->setText(
            tr("%1 of %n segment(s) agree(s)", nullptr, static_cast<int>(result->diagnosis.segments.size()))
                .arg(result->diagnosis.verdict().votes));
    } else if (state == Working) {
        m_agreement->setText(tr("Diagnosing…"));
    } else if (state == Ready || !m_workspace.references()) {
        m_agreement->setText(tr("Needs a library with one example of each condition."));
    } else {
        m_agreement->setText(state == Idle ? tr("None yet.") : tr("None. The Diagnosis view says why."));
    }
}

} // namespace modescope
