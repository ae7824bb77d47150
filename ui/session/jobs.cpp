#include "session/jobs.h"

#include "base/handover.h"
#include "present/text.h"

namespace modescope {

namespace {

// Tokens for the thread sanitizer.
const char toWorker = 0;
const char fromWorker = 0;

} // namespace

Jobs::Jobs()
{
    connect(this, &Jobs::workEnded, this, &Jobs::deliver, Qt::QueuedConnection);
    // oneTBB shares out the cores. These threads are only so many that a short job never queues behind long ones.
    for (QThreadPool& pool : m_pools)
        pool.setMaxThreadCount(&pool == &m_pools[static_cast<size_t>(Lane::Analysis)] ? 16 : 1);
}

Jobs::~Jobs()
{
    for (const Running& job : m_running) {
        if (job.lane == Lane::Analysis || job.lane == Lane::Files)
            job.progress.cancel();
    }
    for (QThreadPool& pool : m_pools)
        pool.waitForDone();
    noteReceived(&fromWorker);
}

void Jobs::cancelAll()
{
    for (const Running& job : m_running) {
        if (job.lane != Lane::Edits)
            job.progress.cancel();
    }
}

Progress Jobs::launch(Lane lane, const QString& name, QObject* receiver, std::function<void(const Progress&)> work,
                      std::function<void(const QString&)> done)
{
    const quint64 number = ++m_launched;
    Running& job = m_running.emplace_back(Running{name, {}, lane, {}, number, receiver, std::move(done)});
    job.age.start();
    Progress progress = job.progress;
    QRunnable* runnable =
        QRunnable::create([this, number, progress, &error = job.error, work = std::move(work)]() mutable {
            noteReceived(&toWorker);
            try {
                progress.throwIfCancelled();
                std::exchange(work, nullptr)(progress);
            } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): neither a value nor an error says so
            } catch (const std::exception&) {
                error = currentFailure();
            }
            noteSent(&fromWorker);
            Q_EMIT workEnded(number);
        });
    noteSent(&toWorker);
    m_pools[static_cast<size_t>(lane)].start(runnable);
    Q_EMIT runningChanged();
    return progress;
}

void Jobs::deliver(quint64 number)
{
    noteReceived(&fromWorker);
    const auto found = std::ranges::find(m_running, number, &Running::number);
    const Running job = std::move(*found);
    m_running.erase(found);
    if (job.receiver)
        job.done(job.error);
    Q_EMIT runningChanged();
}

} // namespace modescope
