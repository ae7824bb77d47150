#include "benchmarks/cases.h"

#include <sys/resource.h>

#include <chrono>
#include <ctime>

namespace modescope::bench {
namespace {

std::vector<Case>& registry()
{
    static std::vector<Case> cases;
    return cases;
}

double processorSeconds()
{
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
    };
    rusage children{};
    getrusage(RUSAGE_CHILDREN, &children);
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC + seconds(children.ru_utime) + seconds(children.ru_stime);
}

double wallSeconds()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Job timed(double (*clock)(), std::function<void()> work)
{
    return [clock, work = std::move(work)] {
        const double start = clock();
        work();
        return clock() - start;
    };
}

} // namespace

Job processorTimed(std::function<void()> work)
{
    return timed(processorSeconds, std::move(work));
}

Job wallTimed(std::function<void()> work)
{
    return timed(wallSeconds, std::move(work));
}

Cases::Cases(std::initializer_list<Case> cases)
{
    registry().insert(registry().end(), cases);
}

const std::vector<Case>& allCases()
{
    return registry();
}

} // namespace modescope::bench
