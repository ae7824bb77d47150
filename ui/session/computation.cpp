#include "session/computation.h"

namespace modescope {

ComputationBase::~ComputationBase()
{
    if (m_running)
        m_running->cancel();
}

void ComputationBase::rest(State state, const QString& error)
{
    if (m_running)
        m_running->cancel(); // only saves time: its result may already be on its way
    m_waiting = nullptr;
    ++m_generation;
    m_inputs.reset();
    if (state != State::Working)
        dropValue();
    setState(state, error);
}

bool ComputationBase::follows(const ComputationBase& source)
{
    if (!source.isReady())
        rest(source.state(), source.error());
    return source.isReady();
}

void ComputationBase::forgetFailure()
{
    if (m_state == State::Failed || m_state == State::Cancelled)
        m_inputs.reset();
}

void ComputationBase::startWhenFree(std::function<Progress()> start)
{
    if (m_running)
        m_waiting = std::move(start);
    else
        m_running = start();
}

void ComputationBase::noteJobEnded()
{
    m_running.reset();
    if (m_waiting)
        startWhenFree(std::exchange(m_waiting, nullptr));
}

void ComputationBase::setState(State state, const QString& error)
{
    if (state == m_state && error == m_error)
        return;
    m_state = state;
    m_error = error;
    Q_EMIT changed();
}

bool allFollow(std::initializer_list<ComputationBase*> followers, const ComputationBase& source)
{
    for (ComputationBase* follower : followers)
        follower->follows(source);
    return source.isReady();
}

void forgetFailures(std::initializer_list<ComputationBase*> computations)
{
    for (ComputationBase* computation : computations)
        computation->forgetFailure();
}

} // namespace modescope
