#include "session/jobs.h"

#include "present/text.h"

namespace modescope {

Jobs::Jobs()
{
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
    const auto job = m_running.insert(m_running.end(), {name, {}, lane});
    job->age.start();
    auto finish = [this, job, receiver = QPointer(receiver), done = std::move(done)](const QString& error) {
        m_running.erase(job);
        if (receiver)
            done(error);
        Q_EMIT runningChanged();
    };
    m_pools[static_cast<size_t>(lane)].start(
        [this, progress = job->progress, work = std::move(work), finish = std::move(finish)] {
            QString error;
            try {
                progress.throwIfCancelled();
                work(progress);
            } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): neither a value nor an error says so
            } catch (const std::exception&) {
                error = currentFailure();
            }
            QMetaObject::invokeMethod(this, [finish, error] { finish(error); }, Qt::QueuedConnection);
        });
    Q_EMIT runningChanged();
    return job->progress;
}

} // namespace modescope
