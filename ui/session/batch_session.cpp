#include "session/batch_session.h"

#include "io/files.h"
#include "workflow/add_references.h"
#include "workflow/batch.h"
#include "workflow/trend.h"

#include <mutex>

namespace modescope {
namespace {

BatchSettings usualSettings()
{
    BatchSettings usual;
    usual.onlyFillsGaps = true;
    return usual;
}

} // namespace

/// Where a run leaves its rows for the GUI thread, which takes them on a beat and so is never flooded.
struct BatchSession::Inbox {
    std::mutex mutex;
    std::vector<Measured> rows;
    size_t expected = 0;
    std::vector<std::string> resultFiles;
    std::optional<Progress> progress;
    bool isStopped = false;

    QStringList fill(const QStringList& paths, const BatchSettings& chosen, const Progress& running)
    {
        {
            const std::scoped_lock lock(mutex);
            progress = running;
            if (isStopped)
                running.cancel();
        }
        std::vector<std::string> given(static_cast<size_t>(paths.size()));
        std::ranges::transform(paths, given.begin(), &QString::toStdString);
        BatchInputs inputs = listInputs(given, running);
        {
            const std::scoped_lock lock(mutex);
            expected = inputs.results.empty() ? inputs.recordings.size() : 0;
            resultFiles = inputs.results;
        }
        Batch batch(std::move(inputs), chosen);
        batch.run(
            [this](const Measured& measured) {
                const std::scoped_lock lock(mutex);
                rows.push_back(measured);
            },
            running);
        QStringList notes = batch.notes();
        batch.finish();
        return notes;
    }
};

BatchSession::BatchSession(Workspace& workspace, MachineResults& machine)
    : run(workspace.jobs(), tr("Analysing the batch")),
      trends(workspace.jobs(), tr("Following the trend")),
      shown(workspace.jobs(), tr("Drawing the trend")),
      m_workspace(workspace),
      m_machine(machine)
{
    settings.set(usualSettings());
    usesLibrary.set(true);
    m_beat.setInterval(150);
    connect(&m_beat, &QTimer::timeout, this, &BatchSession::collect);
    for (SettingBase* setting : std::initializer_list<SettingBase*>{&settings, &dates, &usesLibrary,
                                                                    &machine.levelSettings, &machine.bearingSettings})
        connect(setting, &SettingBase::changed, this, &BatchSession::refresh);
    connect(&workspace, &Workspace::settingsChanged, this, &BatchSession::refresh);
    connect(&workspace, &Workspace::libraryChanged, this, &BatchSession::refresh);
    connect(&workspace, &Workspace::batchRequested, this, &BatchSession::open);
    connect(&run, &ComputationBase::changed, this, [this] {
        if (run.state() != ComputationBase::State::Working) {
            m_beat.stop();
            collect();
        }
        refreshTrends();
    });
    connect(&trendSettings, &SettingBase::changed, this, &BatchSession::refreshTrends);
    connect(&trends, &ComputationBase::changed, this, &BatchSession::refreshShown);
    connect(&chosenTrend, &SettingBase::changed, this, &BatchSession::refreshShown);
}

void BatchSession::open(const QStringList& paths)
{
    // One folder's rate or bearing must not pass for another's.
    if (const QStringList last = std::exchange(m_paths, {}); !last.isEmpty() && last != paths) {
        settings.set(usualSettings());
        dates.set({});
        trendSettings.set({});
        chosenTrend.set(0);
    }
    m_paths = paths;
    readAgain();
    Q_EMIT opened();
}

void BatchSession::setLookedAt(bool isLookedAt)
{
    m_isLookedAt = isLookedAt;
    refresh();
}

void BatchSession::stop()
{
    if (!m_inbox)
        return;
    const std::scoped_lock lock(m_inbox->mutex);
    m_inbox->isStopped = true;
    if (m_inbox->progress)
        m_inbox->progress->cancel();
}

void BatchSession::readAgain()
{
    m_started.reset();
    refresh();
}

void BatchSession::forgetFailures()
{
    using enum ComputationBase::State;
    if (m_isLookedAt && (run.state() == Failed || run.state() == Cancelled))
        m_started.reset();
    modescope::forgetFailures({&trends, &shown});
    refreshTrends();
    refreshShown();
}

std::shared_ptr<const BatchRows> BatchSession::snapshot() const
{
    return run.state() == ComputationBase::State::Working ? std::make_shared<BatchRows>(*m_rows) : m_rows;
}

std::vector<std::string> BatchSession::inputs() const
{
    std::vector<std::string> files = m_resultFiles;
    std::ranges::transform(*m_rows, std::back_inserter(files), &BatchRow::path);
    return files;
}

void BatchSession::openRow(const BatchRow& row)
{
    if (row.hasFailed()) // the import dialog may be able to help
        return m_workspace.open({QString::fromStdString(row.path)});
    m_workspace.openAt({row.path, row.channel}, row.rateHz,
                       {row.span.start, std::min(row.span.count, usualSegmentSamples)},
                       Workspace::Known{importSpecOf(row), row.conditions, machineOf(row)});
}

BatchSession::Inputs BatchSession::currentInputs() const
{
    Inputs now{settings.get(), nullptr};
    auto& [chosen, library] = now;
    chosen.dates = dates.get();
    chosen.levels = m_machine.levelSettings.get();
    if (!chosen.machine.bearings.empty())
        chosen.bearings = m_machine.bearingSettings.get();
    if (const LibraryDocument* document = m_workspace.userLibrary();
        usesLibrary.get() && document && !document->contents()->references.empty()) {
        library = document->contents();
        chosen.library = library->path;
        chosen.recipe = m_workspace.recipe();
    }
    return now;
}

void BatchSession::refresh()
{
    if (m_paths.isEmpty() || !m_isLookedAt)
        return;
    const Inputs now = currentInputs();
    if (m_started && m_started->first == now.first && (!now.second || *m_started->second == *now.second))
        return;
    // No setting changes results that were read.
    if (m_started && run.isReady() &&
        std::ranges::all_of(m_paths, [](const QString& path) { return fileEnding(path.toStdString()) == "jsonl"; }))
        return;
    m_started = now;
    start(now.first);
}

void BatchSession::start(const BatchSettings& chosen)
{
    Q_EMIT aboutToClear();
    m_rows = std::make_shared<BatchRows>();
    m_overview = {};
    m_expected = 0;
    m_question = {};
    m_inbox = std::make_shared<Inbox>();
    Q_EMIT rowsChanged();
    run.want(m_inbox, [inbox = m_inbox, given = m_paths, chosen](const Progress& progress) {
        return inbox->fill(given, chosen, progress);
    });
    m_beat.start();
}

void BatchSession::collect()
{
    std::vector<Measured> arrived;
    {
        const std::scoped_lock lock(m_inbox->mutex);
        arrived.swap(m_inbox->rows);
        m_expected = m_inbox->expected;
        m_resultFiles = m_inbox->resultFiles;
    }
    for (auto& [row, isReused, asked] : arrived) {
        // The reader's own words name flags of the command line.
        if (asked.isAsked()) {
            row.error = asked.lacksRate ? tr("It does not state its sample rate.") : tr("It has several channels.");
            if (!m_question.isAsked())
                m_fileInQuestion = QString::fromStdString(fileName(row.path));
            m_question.lacksRate = m_question.lacksRate || asked.lacksRate;
            if (m_question.channels.empty())
                m_question.channels = std::move(asked.channels);
        }
        m_overview.add(row);
        m_rows->push_back(std::move(row));
    }
    if (!arrived.empty())
        Q_EMIT rowsChanged();
}

void BatchSession::refreshTrends()
{
    if (!trends.follows(run))
        return;
    trends.want(std::pair(m_rows, trendSettings.get()),
                [all = snapshot(), chosen = trendSettings.get()](const Progress& progress) {
                    std::vector<Trend> found = trendsOf(*all, chosen, progress);
                    if (found.empty())
                        throw Error(Message::tr("None of the recordings could be read. The Batch view says why."));
                    return found;
                });
}

void BatchSession::refreshShown()
{
    if (!shown.follows(trends))
        return;
    const auto& all = trends.value();
    const std::shared_ptr<const Trend> trend(all, &(*all)[std::min(chosenTrend.get(), all->size() - 1)]);
    shown.want(trend, [trend](const Progress&) {
        const auto drawn = [&](Figure (*draw)(const Trend&)) { return std::make_shared<const Figure>(draw(*trend)); };
        return ShownTrend{trend,
                          trendWords(*trend),
                          trendTable(*trend),
                          drawn(indicatorsFigure),
                          drawn(linesFigure),
                          drawn(waterfallFigure)};
    });
}

} // namespace modescope
