#pragma once

#include "session/jobs.h"

#include <any>
#include <optional>

namespace modescope {

/// A result that follows its inputs: it is computed again when they change, and only the newest job may deliver.
class ComputationBase : public QObject {
    Q_OBJECT
public:
    enum class State { Idle, Working, Ready, Failed, Cancelled };

    Q_DISABLE_COPY_MOVE(ComputationBase)
    ~ComputationBase() override;

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool isReady() const { return m_state == State::Ready; }
    [[nodiscard]] const QString& error() const { return m_error; }

    /// Stops, and takes this state until it is asked for something again.
    void rest(State state = State::Idle, const QString& error = {});
    /// Returns whether `source` is ready. If not, this takes on its state.
    bool follows(const ComputationBase& source);
    /// Lets a result that failed or was cancelled be asked for again.
    void forgetFailure();

Q_SIGNALS:
    void changed();

protected:
    ComputationBase(Jobs& jobs, QString name) : m_jobs(jobs), m_name(std::move(name)) {}

    void setState(State state, const QString& error = {});
    /// One job runs at a time. A long transform cannot be interrupted, and a drag would pile up dozens.
    void startWhenFree(std::function<Progress()> start);
    void noteJobEnded();
    virtual void dropValue() = 0;

    Jobs& m_jobs;
    QString m_name;
    std::any m_inputs;
    quint64 m_generation = 0;

private:
    State m_state = State::Idle;
    QString m_error;
    std::optional<Progress> m_running;
    std::function<Progress()> m_waiting;
};

/// As follows(), for each.
bool allFollow(std::initializer_list<ComputationBase*> followers, const ComputationBase& source);
void forgetFailures(std::initializer_list<ComputationBase*> computations);

template <typename Value>
class Computation final : public ComputationBase {
public:
    Computation(Jobs& jobs, QString name) : ComputationBase(jobs, std::move(name)) {}

    /// While it is working, this is still the last result.
    [[nodiscard]] const std::shared_ptr<const Value>& value() const { return m_value; }

    /// Does nothing if `inputs` equal the last ones. If they differ but nobody is looking, the work is put off.
    template <typename Inputs, typename Work>
    void want(Inputs inputs, Work work, bool isLookedAt = true)
    {
        if (const auto* last = std::any_cast<Inputs>(&m_inputs); last && *last == inputs)
            return;
        rest(State::Working);
        if (!isLookedAt)
            return;
        m_inputs = std::move(inputs);
        startWhenFree([this, work = std::move(work)] {
            return m_jobs.start(Jobs::Lane::Analysis, m_name, this, work,
                                [this, generation = m_generation](const Jobs::Outcome<Value>& outcome) {
                                    noteJobEnded();
                                    if (generation != m_generation)
                                        return;
                                    m_value = outcome.value;
                                    const State failure = outcome.error.isEmpty() ? State::Cancelled : State::Failed;
                                    setState(m_value ? State::Ready : failure, outcome.error);
                                });
        });
    }

private:
    void dropValue() override { m_value.reset(); }

    std::shared_ptr<const Value> m_value;
};

/// Calls `show` with each new value, for as long as `receiver` lives.
template <typename Value, typename Show>
void whenReady(const Computation<Value>& computation, QObject* receiver, Show show)
{
    QObject::connect(&computation, &ComputationBase::changed, receiver, [&computation, show] {
        if (computation.isReady())
            show(*computation.value());
    });
}

} // namespace modescope
