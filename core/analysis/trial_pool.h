#pragma once

#include "dsp/memory.h"

#include <tbb/concurrent_queue.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

namespace modescope {

/// Runs trials on all threads, but hands over their results in the order of their numbers, so that a sum is the same
/// on any number of threads. Workers and results are used again, so memory does not grow with the trials.
template <typename Worker, typename Result>
class TrialPool {
public:
    TrialPool(size_t bytesPerTrial, std::function<std::unique_ptr<Worker>()> makeWorker)
        : m_makeWorker(std::move(makeWorker))
    {
        // Fewer trials run at once on a long signal, so that many cores cannot exhaust the memory.
        const size_t bytesInFlight = std::min<size_t>(1'600'000'000, usableMemory() / 8);
        const size_t threads = tbb::this_task_arena::max_concurrency();
        m_results.resize(std::clamp<size_t>(bytesInFlight / bytesPerTrial, 1, 2 * threads - 1));
    }

    void run(int trials, const std::function<void(Worker&, int number, Result&)>& work,
             const std::function<void(const Result&)>& take)
    {
        const auto resultOf = [&](int number) -> Result& {
            return m_results[static_cast<size_t>(number) % m_results.size()];
        };
        int started = 0;
        const auto start = [&](tbb::flow_control& flow) {
            if (started == trials)
                flow.stop();
            return started++;
        };
        const auto compute = [&](int number) {
            std::unique_ptr<Worker> worker;
            if (!m_idle.try_pop(worker))
                worker = m_makeWorker();
            work(*worker, number, resultOf(number));
            m_idle.push(std::move(worker));
            return number;
        };
        const auto finish = [&](int number) { take(resultOf(number)); };
        // Isolated, or a thread that waits here would start on another segment and pile up memory.
        tbb::this_task_arena::isolate([&] {
            using enum tbb::filter_mode;
            tbb::parallel_pipeline(m_results.size(), tbb::make_filter<void, int>(serial_in_order, start) &
                                                         tbb::make_filter<int, int>(parallel, compute) &
                                                         tbb::make_filter<int, void>(serial_in_order, finish));
        });
    }

private:
    std::function<std::unique_ptr<Worker>()> m_makeWorker;
    tbb::concurrent_queue<std::unique_ptr<Worker>> m_idle;
    std::vector<Result> m_results;
};

} // namespace modescope
