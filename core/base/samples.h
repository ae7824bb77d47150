#pragma once

#include <cassert>
#include <memory>
#include <span>
#include <vector>

namespace modescope {

/// A stretch of a channel, in samples from 0.
struct Span {
    size_t start = 0;
    size_t count = 0;

    [[nodiscard]] size_t end() const { return start + count; }
    bool operator==(const Span&) const = default;
};

/// Immutable numbers. Copies and slices share their memory, so they are cheap and safe to hand between threads.
class Samples {
public:
    Samples() = default;
    explicit Samples(std::vector<double> values)
        : m_owner(std::make_shared<const std::vector<double>>(std::move(values))), m_view(*m_owner)
    {
    }

    [[nodiscard]] Samples slice(Span span) const
    {
        assert(span.end() <= size());
        Samples result = *this;
        result.m_view = m_view.subspan(span.start, span.count);
        return result;
    }

    [[nodiscard]] Samples scaled(double factor) const
    {
        std::vector<double> values(begin(), end());
        for (double& value : values)
            value *= factor;
        return Samples(std::move(values));
    }

    [[nodiscard]] size_t size() const { return m_view.size(); }
    [[nodiscard]] bool empty() const { return m_view.empty(); }
    [[nodiscard]] const double* data() const { return m_view.data(); }
    [[nodiscard]] const double* begin() const { return data(); }
    [[nodiscard]] const double* end() const { return data() + size(); }
    double operator[](size_t index) const { return m_view[index]; }

private:
    std::shared_ptr<const std::vector<double>> m_owner;
    std::span<const double> m_view;
};

} // namespace modescope
