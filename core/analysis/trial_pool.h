#pragma once

#include "analysis/parallel.h"
#include "dsp/memory.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <mutex>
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
        m_results.resize(std::clamp<size_t>(bytesInFlight / bytesPerTrial, 1, 2 * threadCount() - 1));
    }

    void run(int trials, const std::function<void(Worker&, int number, Result&)>& work,
             const std::function<void(const Result&)>& take)
    {
        const auto resultOf = [&](size_t number) -> Result& { return m_results[number % m_results.size()]; };
        const auto compute = [&](size_t number) {
            std::unique_ptr<Worker> worker = idleWorker();
            work(*worker, static_cast<int>(number), resultOf(number));
            const std::scoped_lock lock(m_mutex);
            m_idle.push_back(std::move(worker));
        };
        // Isolated, or a thread that waits here would start on another segment and pile up memory.
        isolated([&] {
            forEachInOrder(static_cast<size_t>(trials), m_results.size(), compute,
                           [&](size_t number) { take(resultOf(number)); });
        });
    }

private:
    std::unique_ptr<Worker> idleWorker()
    {
        if (const std::scoped_lock lock(m_mutex); !m_idle.empty()) {
            std::unique_ptr<Worker> worker = std::move(m_idle.back());
            m_idle.pop_back();
            return worker;
        }
        return m_makeWorker();
    }

    std::function<std::unique_ptr<Worker>()> m_makeWorker;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Worker>> m_idle;
    std::vector<Result> m_results;
};

} // namespace modescope
