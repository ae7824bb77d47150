#pragma once

#include "base/progress.h"

#include <QIODevice>

#include <bit>
#include <span>

namespace modescope {

/// How a binary file stores a number.
struct NumberType {
    enum Kind { Signed, Unsigned, Float };

    Kind kind = Float;
    size_t bytes = 8;
    std::endian order = std::endian::native;
    double unit = 1.0; ///< What a stored 1 stands for.

    [[nodiscard]] bool isKnown() const
    {
        return std::has_single_bit(bytes) && bytes <= 8 && (kind != Float || bytes > 1);
    }

    /// From numbers that lie `stride` bytes apart, at any alignment.
    void decode(const char* first, size_t stride, std::span<double> values) const;
    /// The same from a device, in pieces. What the device lacks becomes NaN.
    void read(QIODevice& device, size_t offset, size_t stride, std::span<double> values,
              const Progress& progress = {}) const;
};

} // namespace modescope
