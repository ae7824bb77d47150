#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace modescope {

/// Asks for large pages under a long array that has not been written yet. Filling it then takes a third of the time.
void preferLargePages(void* memory, size_t bytes);

/// For an array that may be long.
template <typename T = double>
[[nodiscard]] std::vector<T> withRoomFor(size_t count)
{
    std::vector<T> values;
    values.reserve(count);
    preferLargePages(values.data(), count * sizeof(T));
    return values;
}

template <typename T = double>
[[nodiscard]] std::vector<T> zeros(size_t count)
{
    std::vector<T> values = withRoomFor<T>(count);
    values.resize(count);
    return values;
}

template <typename T>
struct AlignedAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    AlignedAllocator() = default;
    template <typename Other>
    explicit AlignedAllocator(const AlignedAllocator<Other>&)
    {
    }

    [[nodiscard]] T* allocate(size_t count)
    {
        void* memory = ::operator new(count * sizeof(T), alignment);
        preferLargePages(memory, count * sizeof(T));
        return static_cast<T*>(memory);
    }
    void deallocate(T* memory, size_t) { ::operator delete(memory, alignment); }
    bool operator==(const AlignedAllocator&) const = default;
};

/// Aligned for the widest vectors, and on large pages if it is long.
template <typename T>
using AlignedVector = std::vector<T, AlignedAllocator<T>>;

/// The bytes that this process may use in all: the least of the machine's memory and the limits set on the process.
[[nodiscard]] size_t usableMemory();

} // namespace modescope
