#include "dsp/memory.h"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <memory>
#include <string>

#if __has_include(<unistd.h>)
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace modescope {
namespace {

/// Of a container or a service on Linux. Each group above the process's own may set one.
size_t controlGroupLimit()
{
    size_t least = SIZE_MAX;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        for (std::string path = line.starts_with("0::") ? line.substr(3) + '/' : ""; path.starts_with('/');) {
            path.erase(path.rfind('/'));
            if (size_t bytes = 0; std::ifstream("/sys/fs/cgroup" + path + "/memory.max") >> bytes)
                least = std::min(least, bytes);
        }
    }
    return least;
}

} // namespace

void preferLargePages([[maybe_unused]] void* memory, [[maybe_unused]] size_t bytes)
{
#ifdef MADV_HUGEPAGE
    constexpr size_t largePage = size_t{2} << 20;
    if (std::align(largePage, largePage, memory, bytes))
        madvise(memory, bytes - bytes % largePage, MADV_HUGEPAGE);
#endif
}

size_t usableMemory()
{
    static const size_t groupLimit = controlGroupLimit();
    size_t least = groupLimit;
#ifdef _SC_PHYS_PAGES
    if (const long pages = sysconf(_SC_PHYS_PAGES); pages > 0)
        least = std::min(least, static_cast<size_t>(pages) * static_cast<size_t>(sysconf(_SC_PAGESIZE)));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0)
            least = std::min<size_t>(least, limit.rlim_cur);
    }
#endif
    return least;
}

} // namespace modescope
