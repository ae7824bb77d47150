#include "base/progress.h"

#include <algorithm>

namespace modescope {

Progress Progress::part(double share) const
{
    Progress result = *this;
    result.m_share *= share;
    return result;
}

void Progress::advance(double share) const
{
    throwIfCancelled();
    m_state->done.fetch_add(share * m_share, std::memory_order_relaxed);
}

void Progress::throwIfCancelled() const
{
    if (m_state->cancelled.load(std::memory_order_relaxed))
        throw Cancelled();
}

double Progress::fraction() const
{
    return std::min(1.0, m_state->done.load(std::memory_order_relaxed));
}

} // namespace modescope
