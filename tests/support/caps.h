#pragma once

#include <QtSystemDetection>

#include <ctime>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace modescope::test {

/// The sanitizers reserve terabytes of address space, and cannot run under a cap on it.
#if defined(Q_OS_UNIX) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
inline constexpr bool canCapMemory = true;
#else
inline constexpr bool canCapMemory = false;
#endif

/// Caps the address space, and the processor time from now on, where the system can. Those sanitizers get ten times
/// the time.
inline void capThisProcess([[maybe_unused]] size_t bytes, [[maybe_unused]] size_t seconds)
{
#ifdef Q_OS_UNIX
    const auto cap = [](auto resource, size_t most) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = most;
        setrlimit(resource, &limit);
    };
    if (canCapMemory)
        cap(RLIMIT_AS, bytes);
    cap(RLIMIT_CPU, static_cast<size_t>(std::clock() / CLOCKS_PER_SEC) + seconds * (canCapMemory ? 1 : 10));
#endif
}

} // namespace modescope::test
