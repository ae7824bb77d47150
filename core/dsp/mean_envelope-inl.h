// Subtracts the mean of the two spline envelopes. Highway includes this once for each instruction set.
//
// The splines are solved for their bends, half the second derivative at each knot. That system is diagonally
// dominant, so a knot's influence shrinks about 3.7 times from one to the next. Each step of parallel cyclic reduction
// doubles the distance to the knots that a row still depends on, and after a few they no longer count. For the same
// reason the knots can be taken in blocks that fit the cache. Every pass runs along the list of knots or of samples,
// so nothing is gathered, and every vector width gives the same numbers.
#if defined(MODESCOPE_DSP_MEAN_ENVELOPE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MODESCOPE_DSP_MEAN_ENVELOPE_INL_H
#undef MODESCOPE_DSP_MEAN_ENVELOPE_INL_H
#else
#define MODESCOPE_DSP_MEAN_ENVELOPE_INL_H
#endif

#include "dsp/grid.h"
#include "dsp/knots.h"
#include "dsp/lanes-inl.h"

#include <hwy/highway.h>

#include <algorithm>

HWY_BEFORE_NAMESPACE();
namespace modescope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Gap k lies between knots k and k + 1. On it, the sum of the envelopes is one cubic.
template <typename T>
class MeanEnvelope {
public:
    explicit MeanEnvelope(const Knots<T>& knots) : m_knots(knots)
    {
        // Each knot looks two ahead, and must find no width of zero there.
        std::fill_n(knots.positions + knots.count, 2, knots.positions[knots.count - 1] + 1);
        std::fill_n(knots.values + knots.count, 2, T(0));
        knots.values[-1] = 0;
        clear(-margin);
        for (Column* column : {&m_starts, &m_widths, &m_secants, &m_thirdPerWidths})
            std::fill_n(column->at(-2), 2, T(1));
    }

    void subtract(const T* x, T* result, Grid grid)
    {
        const size_t last = grid.size() - 1;
        const T lastResult = x[last] - (m_knots.values[m_knots.count - 2] + m_knots.values[m_knots.count - 1]) / 2;
        const Gaps gaps = usualGaps(grid.size(), m_knots.count);
        for (Place place; place.sample < last;) {
            m_first = std::max<ptrdiff_t>(0, place.gap - overlap);
            m_size = std::min(blockKnots, m_knots.count - m_first);
            measureIntervals();
            setUpRows();
            solve();
            makeCubics();
            place = gaps == Gaps::Short    ? evaluate<Gaps::Short>(place, last, x, result)
                    : gaps == Gaps::Medium ? evaluate<Gaps::Medium>(place, last, x, result)
                                           : evaluate<Gaps::Long>(place, last, x, result);
        }
        result[last] = lastResult;
    }

private:
    using D = SampleTag<T>;
    using V = hn::Vec<D>;

    static constexpr ptrdiff_t group = Knots<T>::group;
    /// With the sweeps of Jacobi's iteration that follow, they leave an error of 1e-4 in float and 1e-13 in double.
    static constexpr int reductions = sizeof(T) == 4 ? 2 : 3;
    static constexpr int sweeps = sizeof(T) == 4 ? 1 : 2;
    /// Holds a vector that runs past the block, and the farthest knot that its rows name.
    static constexpr ptrdiff_t margin = 2 * group;
    static_assert(2 << reductions <= group);
    /// Knots on either side of a block that are solved only for their influence on it. The outermost two have made-up
    /// neighbours, so they lie beyond the reach of any bend that a cubic of the block uses.
    static constexpr ptrdiff_t overlap = (2 << reductions) * (1 + sweeps) + 2;
    static constexpr ptrdiff_t blockKnots = 768;

    /// A number for each knot of the block.
    struct Column {
        HWY_ALIGN T cells[margin + blockKnots + margin];

        T* at(ptrdiff_t k) { return cells + margin + k; }
        HWY_INLINE V load(ptrdiff_t k) const { return hn::LoadU(D(), cells + margin + k); }
        HWY_INLINE void store(ptrdiff_t k, V values) { hn::Store(values, D(), at(k)); }
    };

    /// bend = own + before * (an earlier knot's bend) + after * (a later one's)
    struct Rows {
        Column own, before, after;
    };

    struct Place {
        size_t sample = 0; ///< The first of a group.
        ptrdiff_t gap = 1;
    };

    static HWY_INLINE ptrdiff_t lanes() { return static_cast<ptrdiff_t>(hn::Lanes(D())); }

    /// The rows next to a block are zero, so that it stands alone.
    void clear(ptrdiff_t first)
    {
        for (Rows& rows : m_rows) {
            for (Column* column : {&rows.own, &rows.before, &rows.after}) {
                for (ptrdiff_t k = 0; k < margin; k += lanes())
                    hn::StoreU(hn::Zero(D()), D(), column->at(first + k));
            }
        }
    }

    /// Calls `visit(end, inward)` for each end knot in the block, with the step to its envelope's next knot.
    template <typename Visit>
    void forEachEnd(Visit visit)
    {
        for (const ptrdiff_t envelope : {0, 1}) {
            if (m_first == 0)
                visit(envelope, 2);
            if (reachesEnd())
                visit(m_size - 1 - envelope, -2);
        }
    }

    [[nodiscard]] bool reachesEnd() const { return m_first + m_size == m_knots.count; }
    [[nodiscard]] bool isKnot(ptrdiff_t k) const { return m_first + k >= 0 && m_first + k < m_knots.count; }

    /// Of the envelope's first interval from an end to its second.
    [[nodiscard]] T widthRatio(ptrdiff_t end, ptrdiff_t inward)
    {
        const T* width = m_widths.at(std::min(end, end + inward));
        return width[0] / width[inward];
    }

    HWY_NOINLINE void measureIntervals()
    {
        const D d;
        const hn::Rebind<int32_t, D> dp;
        const int32_t* positions = m_knots.positions + m_first;
        const T* values = m_knots.values + m_first;
        const auto origin = hn::Set(dp, positions[0]);
        for (ptrdiff_t k = 0, size = m_size; k < size; k += lanes()) {
            const auto position = hn::LoadU(dp, positions + k);
            const V width = widened(d, hn::Sub(hn::LoadU(dp, positions + k + 2), position));
            const V perWidth = hn::Div(hn::Set(d, 1), width);
            m_starts.store(k, widened(d, hn::Sub(position, origin)));
            m_widths.store(k, width);
            m_secants.store(k, hn::Mul(hn::Sub(hn::LoadU(d, values + k + 2), hn::LoadU(d, values + k)), perWidth));
            m_thirdPerWidths.store(k, hn::Mul(perWidth, hn::Set(d, T(1) / 3)));
        }
    }

    HWY_NOINLINE void setUpRows()
    {
        const D d;
        Rows& rows = m_rows[0];
        for (ptrdiff_t k = 0, size = m_size; k < size; k += lanes()) {
            const V before = m_widths.load(k - 2), after = m_widths.load(k);
            const V weight = hn::Div(hn::Set(d, T(-0.5)), hn::Add(before, after));
            rows.own.store(k,
                           hn::Mul(hn::Mul(hn::Sub(m_secants.load(k - 2), m_secants.load(k)), hn::Set(d, 3)), weight));
            rows.before.store(k, hn::Mul(before, weight));
            rows.after.store(k, hn::Mul(after, weight));
        }
        clear(m_size);

        // Not-a-knot: an end's bend lies on the line through the next two, which takes it out of its neighbour's row.
        // Through three knots the spline is a parabola, and through two a line.
        forEachEnd([&](ptrdiff_t end, ptrdiff_t inward) {
            *rows.own.at(end) = *rows.before.at(end) = *rows.after.at(end) = 0;
            const ptrdiff_t next = end + inward;
            T& outer = *(inward > 0 ? rows.before : rows.after).at(next);
            T& inner = *(inward > 0 ? rows.after : rows.before).at(next);
            if (!isKnot(next + inward))
                return;
            const T ratio = isKnot(next + 2 * inward) ? widthRatio(end, inward) : 0;
            const T scale = 1 / (1 - outer * (1 + ratio));
            *rows.own.at(next) *= scale;
            inner = (inner - outer * ratio) * scale;
            outer = 0;
        });
    }

    /// Puts in each row those of the knots that it names, `reach` away, so that it names knots twice as far.
    HWY_INLINE void reduce(const Rows& from, Rows& to, ptrdiff_t reach) const
    {
        const V one = hn::Set(D(), 1);
        for (ptrdiff_t k = 0, size = m_size; k < size; k += lanes()) {
            const V before = from.before.load(k), after = from.after.load(k);
            const V scale = hn::Div(one, hn::NegMulAdd(before, from.after.load(k - reach),
                                                       hn::NegMulAdd(after, from.before.load(k + reach), one)));
            to.own.store(k, hn::Mul(solved(from, from.own, k, reach), scale));
            to.before.store(k, hn::Mul(hn::Mul(before, from.before.load(k - reach)), scale));
            to.after.store(k, hn::Mul(hn::Mul(after, from.after.load(k + reach)), scale));
        }
    }

    /// The rows' bends, if their neighbours have these.
    static HWY_INLINE V solved(const Rows& rows, const Column& bends, ptrdiff_t k, ptrdiff_t reach)
    {
        return hn::MulAdd(rows.before.load(k), bends.load(k - reach),
                          hn::MulAdd(rows.after.load(k), bends.load(k + reach), rows.own.load(k)));
    }

    HWY_INLINE void sweep(const Column& from, Column& to)
    {
        for (ptrdiff_t k = 0, size = m_size; k < size; k += lanes())
            to.store(k, solved(reduced(), from, k, 2 << reductions));
    }

    HWY_NOINLINE void solve()
    {
        HWY_UNROLL(4)
        for (int step = 0; step < reductions; ++step)
            reduce(m_rows[step % 2], m_rows[1 - step % 2], 2 << step);
        static_assert(sweeps <= 2);
        sweep(reduced().own, sweeps == 1 ? bends() : spare().before);
        if constexpr (sweeps == 2)
            sweep(spare().before, bends());
        forEachEnd([&](ptrdiff_t end, ptrdiff_t inward) {
            T* bend = bends().at(end);
            bend[0] = bend[inward];
            if (isKnot(end + 3 * inward))
                bend[0] += widthRatio(end, inward) * (bend[inward] - bend[2 * inward]);
        });
    }

    // The columns of the rows serve again, which keeps the block within the first cache.
    Rows& reduced() { return m_rows[reductions % 2]; }
    Rows& spare() { return m_rows[1 - reductions % 2]; }
    Column& bends() { return spare().own; }
    Column& coefficients(int power) { return power % 2 == 0 ? m_rows[power / 2].before : m_rows[power / 2].after; }

    /// Each about the start of its gap.
    HWY_NOINLINE void makeCubics()
    {
        const D d;
        const T* values = m_knots.values + m_first;
        const auto piece = [&](ptrdiff_t k, V& c1, V& c2, V& c3) HWY_ATTR {
            const V width = m_widths.load(k);
            c2 = bends().load(k);
            c3 = hn::Mul(hn::Sub(bends().load(k + 2), c2), m_thirdPerWidths.load(k));
            c1 = hn::NegMulAdd(width, hn::MulAdd(width, c3, c2), m_secants.load(k));
        };
        for (ptrdiff_t k = 0, size = m_size; k < size; k += lanes()) {
            V own1, own2, own3, other1, other2, other3;
            piece(k, own1, own2, own3);
            piece(k - 1, other1, other2, other3);
            // The other envelope's piece began a knot earlier. Horner's scheme moves its origin here.
            const V shift = hn::Sub(m_starts.load(k), m_starts.load(k - 1));
            const V once2 = hn::MulAdd(shift, other3, other2);
            const V once1 = hn::MulAdd(shift, once2, other1);
            const V twice2 = hn::MulAdd(shift, other3, once2);
            const V c0 = hn::MulAdd(shift, once1, hn::Add(hn::LoadU(d, values + k - 1), hn::LoadU(d, values + k)));
            coefficients(0).store(k, c0);
            coefficients(1).store(k, hn::Add(own1, hn::MulAdd(shift, twice2, once1)));
            coefficients(2).store(k, hn::Add(own2, hn::MulAdd(shift, other3, twice2)));
            coefficients(3).store(k, hn::Add(own3, other3));
        }
    }

    /// Goes on from `place` as far as the block's cubics are good, and returns where that is.
    template <Gaps Usual>
    HWY_NOINLINE HWY_FLATTEN Place evaluate(Place place, size_t samples, const T* x, T* result)
    {
        const D d;
        const uint16_t* marks = m_knots.marks;
        const ptrdiff_t endGap = reachesEnd() ? m_size : m_size - overlap - group;
        const V step = hn::Set(d, T(lanes() * Knots<T>::perSample));
        const auto start = static_cast<ptrdiff_t>(place.sample) * Knots<T>::perSample - m_knots.positions[m_first];
        V position = hn::MulAdd(hn::Iota(d, 0), hn::Set(d, Knots<T>::perSample), hn::Set(d, T(start)));
        size_t i = place.sample;
        ptrdiff_t gap = place.gap - m_first;
        const auto subtractVectors = [&](ptrdiff_t count, auto pick) HWY_ATTR {
            const V origin = pick(m_starts.at(gap));
            const V c0 = pick(coefficients(0).at(gap)), c1 = pick(coefficients(1).at(gap));
            const V c2 = pick(coefficients(2).at(gap)), c3 = pick(coefficients(3).at(gap));
            HWY_UNROLL(4)
            for (ptrdiff_t v = 0; v < count; ++v, i += hn::Lanes(d), position = hn::Add(position, step)) {
                const V t = hn::Sub(position, origin);
                const V sum = hn::MulAdd(hn::MulAdd(hn::MulAdd(c3, t, c2), t, c1), t, c0);
                hn::StoreU(hn::NegMulAdd(sum, hn::Set(d, T(0.5)), hn::LoadU(d, x + i)), d, result + i);
            }
        };
        while (i < samples && gap < endGap) {
            size_t groupBits = marks[i / group];
            if (Usual == Gaps::Long && groupBits == 0) {
                subtractVectors(group / lanes(), [&](const T* cell) HWY_ATTR { return hn::Set(d, *cell); });
                continue;
            }
            HWY_UNROLL(4)
            for (ptrdiff_t done = 0; done < group; done += lanes(), groupBits >>= lanes()) {
                // A vector of samples meets no more gaps than it has lanes, so each sample picks from one load.
                const size_t bits = groupBits & ((size_t{1} << lanes()) - 1);
                withSpreader<Usual != Gaps::Short>(d, bits, [&](auto spread) HWY_ATTR { subtractVectors(1, spread); });
                gap += static_cast<ptrdiff_t>(hwy::PopCount(bits));
            }
        }
        return {i, gap + m_first};
    }

    Knots<T> m_knots;
    ptrdiff_t m_first = 0; ///< The block's first knot.
    ptrdiff_t m_size = 0;
    Rows m_rows[2];
    Column m_starts; ///< From the block's first knot, so that even a float holds them.
    // Of the interval to the envelope's next knot.
    Column m_widths, m_secants, m_thirdPerWidths;
};

} // namespace modescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
