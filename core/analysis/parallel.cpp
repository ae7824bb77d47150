#include "analysis/parallel.h"

#include "base/handover.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <vector>

namespace modescope {
namespace {

/// Calls `note` when its scope ends, also by an exception.
class AtEnd {
public:
    AtEnd(void (*note)(const void*), const void* token) : m_note(note), m_token(token) {}
    AtEnd(const AtEnd&) = delete;
    AtEnd& operator=(const AtEnd&) = delete;
    ~AtEnd() { m_note(m_token); }

private:
    void (*m_note)(const void*);
    const void* m_token;
};

/// Its steps come after its start and before its end, and in no order among themselves.
class Fork {
public:
    Fork() { noteSent(&m_start); }

    void step(const IndexedWork& work, size_t index) const
    {
        noteReceived(&m_start);
        const AtEnd done(noteSent, &m_end);
        work(index);
    }

    /// Its own. Bound to that of an outer loop which has thrown, this one would return with steps left out.
    tbb::task_group_context context{tbb::task_group_context::isolated};

private:
    char m_start = 0;
    char m_end = 0;
    AtEnd m_join{noteReceived, &m_end};
};

} // namespace

size_t threadCount()
{
    return static_cast<size_t>(tbb::this_task_arena::max_concurrency());
}

void withThreads(size_t count, const std::function<void()>& work)
{
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, count);
    tbb::task_arena(static_cast<int>(count)).execute(work);
}

void forEachIndex(size_t count, const IndexedWork& work)
{
    Fork fork;
    tbb::parallel_for(size_t{0}, count, [&](size_t index) { fork.step(work, index); }, fork.context);
}

void forEachInOrder(size_t count, size_t slots, const IndexedWork& work, const IndexedWork& take)
{
    const std::vector<char> turns(slots);
    Fork fork;
    size_t begun = 0;
    const auto next = [&](tbb::flow_control& flow) {
        if (begun == count)
            flow.stop();
        return begun++;
    };
    const auto inSlot = [&](const IndexedWork& step, size_t index) {
        noteReceived(&turns[index % slots]);
        fork.step(step, index);
        noteSent(&turns[index % slots]);
        return index;
    };
    const auto inTurn = [&](size_t index) {
        noteReceived(&begun);
        inSlot(take, index);
        noteSent(&begun);
    };
    using enum tbb::filter_mode;
    tbb::parallel_pipeline(
        slots,
        tbb::make_filter<void, size_t>(serial_in_order, next) &
            tbb::make_filter<size_t, size_t>(parallel, [&](size_t index) { return inSlot(work, index); }) &
            tbb::make_filter<size_t, void>(serial_in_order, inTurn),
        fork.context);
}

void isolated(const std::function<void()>& work)
{
    tbb::this_task_arena::isolate(work);
}

} // namespace modescope
