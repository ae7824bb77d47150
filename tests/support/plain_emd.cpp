#include "support/plain_emd.h"

#include <algorithm>

namespace modescope::test {
namespace {

using Real = long double;

struct Point {
    Real x, y;
};

std::vector<Point> upperKnots(const Values& x)
{
    std::vector<Point> knots{{0, x.front()}};
    for (size_t first = 1, last = 1; first + 1 < x.size(); first = last + 1) {
        for (last = first; last + 1 < x.size() && x[last + 1] == x[first];)
            ++last;
        if (last + 1 < x.size() && x[first - 1] < x[first] && x[last + 1] < x[first])
            knots.push_back({static_cast<Real>(first + last) / 2, x[first]});
    }
    knots.push_back({static_cast<Real>(x.size() - 1), x.back()});
    const auto raise = [](Point& end, Point a, Point b) {
        end.y = std::max(end.y, a.y + (end.x - a.x) * (b.y - a.y) / (b.x - a.x));
    };
    if (const size_t n = knots.size(); n >= 4) {
        raise(knots[0], knots[1], knots[2]);
        raise(knots[n - 1], knots[n - 2], knots[n - 3]);
    }
    return knots;
}

std::vector<Real> secondDerivatives(const std::vector<Point>& knots)
{
    const size_t n = knots.size() - 1;
    const auto h = [&](size_t i) { return knots[i + 1].x - knots[i].x; };
    const auto bend = [&](size_t i) {
        return 6 * ((knots[i + 1].y - knots[i].y) / h(i) - (knots[i].y - knots[i - 1].y) / h(i - 1));
    };
    std::vector<Real> m(n + 1, n == 2 ? bend(1) / 3 / (h(0) + h(1)) : 0);
    if (n < 3)
        return m;
    std::vector<Real> lower(n), diagonal(n), upper(n);
    for (size_t i = 1; i < n; ++i) {
        lower[i] = h(i - 1);
        diagonal[i] = 2 * (h(i - 1) + h(i));
        upper[i] = h(i);
        m[i] = bend(i);
    }
    // Not-a-knot: the second derivative runs straight on through the first and the last inner knot.
    const Real startRatio = h(0) / h(1), endRatio = h(n - 1) / h(n - 2);
    diagonal[1] += h(0) * (1 + startRatio);
    upper[1] -= h(0) * startRatio;
    diagonal[n - 1] += h(n - 1) * (1 + endRatio);
    lower[n - 1] -= h(n - 1) * endRatio;
    for (size_t i = 2; i < n; ++i) {
        diagonal[i] -= lower[i] / diagonal[i - 1] * upper[i - 1];
        m[i] -= lower[i] / diagonal[i - 1] * m[i - 1];
    }
    for (size_t i = n - 1; i >= 1; --i)
        m[i] = (m[i] - upper[i] * m[i + 1]) / diagonal[i];
    m[0] = m[1] + startRatio * (m[1] - m[2]);
    m[n] = m[n - 1] + endRatio * (m[n - 1] - m[n - 2]);
    return m;
}

Values upperEnvelope(const Values& x)
{
    const std::vector<Point> knots = upperKnots(x);
    const std::vector<Real> m = secondDerivatives(knots);
    size_t k = 0;
    return generated(x.size(), [&](double t) {
        while (knots[k + 1].x < t)
            ++k;
        const Real h = knots[k + 1].x - knots[k].x;
        const Real b = (t - knots[k].x) / h, a = 1 - b;
        return static_cast<double>(a * knots[k].y + b * knots[k + 1].y +
                                   ((a * a * a - a) * m[k] + (b * b * b - b) * m[k + 1]) * h * h / 6);
    });
}

} // namespace

Values plainSift(const Values& x)
{
    const Values upper = upperEnvelope(x);
    const Values negatedLower =
        upperEnvelope(generated(x.size(), [&](double i) { return -x[static_cast<size_t>(i)]; }));
    Values result = x;
    for (size_t i = 0; i < x.size(); ++i)
        result[i] -= (upper[i] - negatedLower[i]) / 2;
    return result;
}

} // namespace modescope::test
