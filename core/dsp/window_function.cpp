#include "dsp/window_function.h"

#include "dsp/memory.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace modescope {
namespace {

using Terms = std::array<double, 5>;

/// The a[k] of 1 - a[1] cos(x) + a[2] cos(2x) - ...
Terms termsOf(WindowFunction window)
{
    static constexpr auto usualForms = std::to_array<Terms>({
        {0.5, 0.5},
        {0.54, 0.46},
        {0.35875, 0.48829, 0.14128, 0.01168},
        {0.21557895, 0.41663158, 0.277263158, 0.083578947, 0.006947368},
        {1.0},
    });
    const Terms& usual = usualForms[static_cast<size_t>(window)];
    Terms terms{};
    std::ranges::transform(usual, terms.begin(), [&](double term) { return term / usual[0]; });
    return terms;
}

double sinc(double x)
{
    return x == 0 ? 1.0 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
}

} // namespace

std::vector<double> windowWeights(WindowFunction window, size_t length)
{
    // The sum of cosines is a polynomial in the first, which the sum of two angles gives from short tables.
    // A cosine for each sample would cost more than the transform.
    const Terms a = termsOf(window);
    const Terms powers{1 - a[2] + a[4], 3 * a[3] - a[1], 2 * a[2] - 8 * a[4], -4 * a[3], 8 * a[4]};
    const double step = 2 * std::numbers::pi / static_cast<double>(length);
    constexpr size_t block = 128;
    std::array<double, block> cosines{}, sines{};
    for (size_t i = 0; i < block; ++i) {
        cosines[i] = std::cos(step * static_cast<double>(i));
        sines[i] = std::sin(step * static_cast<double>(i));
    }
    std::vector<double> weights = zeros(length);
    for (size_t first = 0; first < length; first += block) {
        const double cosine = std::cos(step * static_cast<double>(first));
        const double sine = std::sin(step * static_cast<double>(first));
        for (size_t i = 0; i < std::min(block, length - first); ++i) {
            const double c = cosine * cosines[i] - sine * sines[i];
            weights[first + i] = powers[0] + c * (powers[1] + c * (powers[2] + c * (powers[3] + c * powers[4])));
        }
    }
    return weights;
}

double windowResponse(WindowFunction window, double offset)
{
    const Terms terms = termsOf(window);
    double response = 0.0;
    for (size_t k = 0; k < terms.size() && terms[k] != 0; ++k)
        response += terms[k] * (sinc(offset - static_cast<double>(k)) + sinc(offset + static_cast<double>(k))) / 2;
    return std::abs(response);
}

double noiseBandwidth(WindowFunction window)
{
    double bins = 0.5;
    for (const double term : termsOf(window))
        bins += term * term / 2;
    return bins;
}

} // namespace modescope
