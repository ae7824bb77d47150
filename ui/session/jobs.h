#pragma once

#include "base/progress.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <functional>
#include <list>
#include <memory>

namespace modescope {

/// Runs work off the GUI thread and brings its result back. The work must hold copies, never the object that started
/// it.
class Jobs : public QObject {
    Q_OBJECT
public:
    enum class Lane {
        Analysis, ///< Many at once.
        Files,    ///< One after another.
        Saves,    ///< One after another. The user can cancel them, but quitting waits for them.
        Edits,    ///< One after another, and never cancelled, not even by quitting.
    };

    /// Neither a value nor an error means that it was cancelled.
    template <typename Value>
    struct Outcome {
        std::shared_ptr<const Value> value;
        QString error;
    };

    struct Running {
        QString name;
        Progress progress;
        Lane lane;
        QElapsedTimer age;
        quint64 number;
        QPointer<QObject> receiver;
        std::function<void(const QString& error)> done;
        QString error; ///< The worker's, until it has ended.
    };

    Jobs();
    Q_DISABLE_COPY_MOVE(Jobs)
    ~Jobs() override;

    /// `work` takes a Progress and returns a value. `done` gets the Outcome on the GUI thread, if `receiver` still
    /// lives.
    template <typename Work, typename Done>
    Progress start(Lane lane, const QString& name, QObject* receiver, Work work, Done done)
    {
        using Value = std::invoke_result_t<Work, const Progress&>;
        const auto value = std::make_shared<std::shared_ptr<const Value>>();
        return launch(
            lane, name, receiver,
            [value, work = std::move(work)](const Progress& progress) {
                *value = std::make_shared<const Value>(work(progress));
            },
            [value, done = std::move(done)](const QString& error) { done(Outcome<Value>{*value, error}); });
    }

    /// Oldest first.
    [[nodiscard]] const std::list<Running>& running() const { return m_running; }
    void cancelAll();

Q_SIGNALS:
    void runningChanged();
    /// From the worker's thread.
    void workEnded(quint64 number);

private:
    Progress launch(Lane lane, const QString& name, QObject* receiver, std::function<void(const Progress&)> work,
                    std::function<void(const QString&)> done);
    void deliver(quint64 number);

    std::list<Running> m_running;
    quint64 m_launched = 0;
    std::array<QThreadPool, 4> m_pools;
};

} // namespace modescope
