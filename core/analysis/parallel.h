#pragma once

#include <cstddef>
#include <functional>

namespace modescope {

// All work on several threads goes through these. They nest, and pass on an exception to the caller.

using IndexedWork = std::function<void(size_t index)>;

/// How many threads the caller's work may use.
[[nodiscard]] size_t threadCount();
/// Runs `work` with so many threads for the whole program.
void withThreads(size_t count, const std::function<void()>& work);

void forEachIndex(size_t count, const IndexedWork& work);
/// `work` runs on all threads, and `take` follows it on one at a time, in the order of the indices. No two of those
/// that are under way share `index % slots`.
void forEachInOrder(size_t count, size_t slots, const IndexedWork& work, const IndexedWork& take);

/// While this thread waits inside `work`, it takes up nothing from outside of it.
void isolated(const std::function<void()>& work);

} // namespace modescope
