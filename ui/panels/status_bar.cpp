#include "panels/status_bar.h"

#include "panels/widgets.h"
#include "present/text.h"
#include "session/workspace.h"

#include <QHBoxLayout>
#include <QProgressBar>

namespace modescope {

StatusBar::StatusBar(Workspace& workspace)
    : m_workspace(workspace),
      m_facts(widgets::label({}, "muted")),
      m_readout(widgets::label()),
      m_work(new QWidget),
      m_workName(widgets::label({}, "muted")),
      m_progress(new QProgressBar)
{
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 6, 0);
    m_readout->setAccessibleName(tr("Readout"));
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setRange(0, 1000);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(140, 8);
    QPushButton* cancel = widgets::link(tr("Cancel"));
    cancel->setShortcut(QKeySequence::Cancel);
    auto* row = new QHBoxLayout(m_work);
    row->setContentsMargins(12, 0, 12, 0);
    row->addWidget(m_workName);
    row->addWidget(m_progress);
    row->addWidget(cancel);
    setMinimumHeight(fontMetrics().height() + 12);
    addPermanentWidget(m_readout);
    addPermanentWidget(m_work);
    addPermanentWidget(m_facts);
    m_facts->setIndent(20);
    m_work->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    m_work->hide();

    Jobs& jobs = workspace.jobs();
    m_poll.setInterval(100);
    connect(cancel, &QPushButton::clicked, &jobs, &Jobs::cancelAll);
    connect(&m_poll, &QTimer::timeout, this, &StatusBar::showWork);
    connect(&jobs, &Jobs::runningChanged, this, [this] {
        if (!m_poll.isActive())
            m_poll.start();
    });
    connect(&workspace, &Workspace::currentChanged, this, &StatusBar::showFacts);
    connect(&workspace, &Workspace::selectionChanged, this, &StatusBar::showFacts);
    connect(&workspace, &Workspace::notice, this, [this](const QString& message) { showMessage(message, 8000); });
}

void StatusBar::showReadout(const Figure& figure, const std::optional<Readout>& readout)
{
    if (!readout)
        return m_readout->clear();
    QString text = readoutText(figure, *readout);
    const Panel& panel = figure.panels[readout->panel];
    const OpenRecording* current = m_workspace.current();
    const bool isFrequency = panel.kind == Panel::Spectrum && panel.x.unit == "Hz" && !readout->isCell;
    if (const auto rpm = current ? current->conditions.shaftRpm : std::nullopt; rpm && isFrequency) {
        const double hz = panel.traces[readout->trace].series.x(readout->point);
        text += "   " + tr("%1× shaft speed").arg(numberText(60 * hz / *rpm));
    }
    m_readout->setText(text);
}

void StatusBar::showFacts()
{
    const OpenRecording* current = m_workspace.current();
    const auto rateHz = current ? current->channel().rateHz : std::nullopt;
    if (!rateHz)
        return m_facts->clear();
    const Channel& channel = current->channel();
    const auto seconds = [&](size_t samples) { return quantityText(static_cast<double>(samples) / *rateHz, "s"); };
    const QStringList facts{frequencyText(*rateHz, 6),
                            channel.unit.empty() ? tr("unit unknown") : QString::fromStdString(channel.unit),
                            tr("%1 of %2 selected").arg(seconds(current->selection.count), seconds(channel.samples))};
    m_facts->setText(facts.join(" · "));
}

void StatusBar::showWork()
{
    const auto& running = m_workspace.jobs().running();
    if (running.empty())
        m_poll.stop();
    // Work that is over in a blink is not worth a bar.
    constexpr qint64 blinkMilliseconds = 200;
    const bool isLong = !running.empty() && running.front().age.hasExpired(blinkMilliseconds);
    m_work->setVisible(isLong);
    if (isLong) {
        m_workName->setText(running.front().name);
        m_progress->setValue(qRound(m_progress->maximum() * running.front().progress.fraction()));
    }
}

} // namespace modescope
