// Subtracts the mean of the two spline envelopes. Highway includes this once for each instruction set.
//
// The splines are solved for their slopes at the knots. That system is diagonally dominant, so a knot's influence
// dies out quickly: the knots are cut into overlapping chunks, one to a lane, and Thomas's algorithm runs on all
// lanes at once. Rows alternate between the envelopes, which gives the processor two independent chains.
#if defined(MODESCOPE_DSP_MEAN_ENVELOPE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MODESCOPE_DSP_MEAN_ENVELOPE_INL_H
#undef MODESCOPE_DSP_MEAN_ENVELOPE_INL_H
#else
#define MODESCOPE_DSP_MEAN_ENVELOPE_INL_H
#endif

#include "dsp/grid.h"
#include "dsp/knots.h"

#include <hwy/highway.h>

#include <algorithm>
#include <array>

HWY_BEFORE_NAMESPACE();
namespace modescope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Gap g lies between knots g and g + 1. On it, the sum of the envelopes is one cubic.
template <typename T>
class MeanEnvelope {
public:
    explicit MeanEnvelope(const Knots<T>& knots) : m_knots(knots), m_gaps(knots.count - 3)
    {
        // The cut depends on the knots alone, so that every vector width gives the same numbers.
        const ptrdiff_t chunks = m_gaps <= 2 * overlap ? 1 : 8 * ceilDivide(m_gaps, 8 * longestChunk);
        m_chunkGaps = ceilDivide(m_gaps, chunks);
        m_lead = chunks == 1 ? 0 : overlap;
        padKnots();
        const ptrdiff_t last = knots.count - 1;
        m_endRows = {endRow(0, 2), endRow(1, 2), endRow(last - 1, -2), endRow(last, -2)};
    }

    /// Reads and writes up to four vectors past the grid's end.
    void subtract(const T* HWY_RESTRICT x, T* HWY_RESTRICT result, Grid grid)
    {
        const auto lanes = static_cast<ptrdiff_t>(hn::Lanes(D()));
        // Filling a little more than the usual gap at once is cheaper than a mispredicted loop.
        const ptrdiff_t longGap = 3 * static_cast<ptrdiff_t>(grid.size()) / (2 * m_gaps);
        for (ptrdiff_t firstKnot = 0; firstKnot < m_gaps; firstKnot += lanes * m_chunkGaps) {
            gatherKnots(firstKnot);
            eliminate(firstKnot);
            substitute();
            if (longGap < lanes)
                evaluate<1>(firstKnot, x, result);
            else if (longGap < 2 * lanes)
                evaluate<2>(firstKnot, x, result);
            else
                evaluate<3>(firstKnot, x, result);
        }
        const size_t last = grid.size() - 1;
        result[last] = x[last] - (m_knots.values[m_knots.count - 2] + m_knots.values[m_knots.count - 1]) / 2;
    }

private:
    using D = hn::CappedTag<T, 16>;
    using DI = hn::RebindToSigned<D>;
    using V = hn::Vec<D>;
    using Position = typename Knots<T>::Position;

    /// In rows, of which each envelope has half. A knot's influence shrinks about 3.7 times from one to the next.
    static constexpr ptrdiff_t overlap = sizeof(T) == 4 ? 16 : 48;
    static constexpr ptrdiff_t longestChunk = sizeof(T) == 4 ? 128 : 192;
    static constexpr ptrdiff_t rowsAfterChunk = overlap + 3;
    static constexpr size_t maxLanes = hn::MaxLanes(D());
    static_assert(longestChunk + rowsAfterChunk + 2 <= Knots<T>::margin);

    /// One knot of each chunk. substitute() turns `cells` into the cubic's coefficients, lowest power first.
    struct Row {
        T position[maxLanes];
        T cells[4][maxLanes];
    };
    enum Cell { Value, Secant, Upper, Right };

    /// diagonal * (slope at the knot) + inner * (slope at its neighbour) = right
    struct EndRow {
        ptrdiff_t knot;
        T diagonal, inner, right;
    };

    static constexpr ptrdiff_t ceilDivide(ptrdiff_t a, ptrdiff_t b) { return (a + b - 1) / b; }

    Row& row(ptrdiff_t number) { return m_rows[overlap + number]; }

    /// The end rows cut these off from the real knots. They zigzag so that nothing decays into slow denormals.
    void padKnots()
    {
        const auto pad = [&](ptrdiff_t k, Position position) {
            m_knots.positions[k] = position;
            m_knots.values[k] = T(k & 2);
        };
        for (ptrdiff_t k = -m_lead; k < 0; ++k)
            pad(k, static_cast<Position>(k));
        const Position lastPosition = m_knots.positions[m_knots.count - 1];
        const ptrdiff_t end = ceilDivide(m_gaps, m_chunkGaps) * m_chunkGaps + m_lead + 5;
        for (ptrdiff_t k = m_knots.count; k < end; ++k)
            pad(k, lastPosition + static_cast<Position>(k - m_knots.count + 1));
    }

    /// Not-a-knot (de Boor, A Practical Guide to Splines); a parabola through three knots; a line through two.
    [[nodiscard]] EndRow endRow(ptrdiff_t knot, ptrdiff_t inward) const
    {
        const auto isKnot = [&](ptrdiff_t k) { return k >= 0 && k < m_knots.count; };
        const auto width = [&](ptrdiff_t k) { return T(m_knots.positions[k + inward] - m_knots.positions[k]); };
        const auto secant = [&](ptrdiff_t k) { return (m_knots.values[k + inward] - m_knots.values[k]) / width(k); };
        if (!isKnot(knot + 2 * inward))
            return {knot, 1, 0, secant(knot)};
        if (!isKnot(knot + 3 * inward))
            return {knot, 1, 1, 2 * secant(knot)};
        const T outer = width(knot);
        const T inner = width(knot + inward);
        const T both = outer + inner;
        return {knot, inner, both,
                ((outer + 2 * both) * inner * secant(knot) + outer * outer * secant(knot + inward)) / both};
    }

    /// The first knot of each lane's chunk. Spare lanes repeat the last chunk.
    [[nodiscard]] hn::Vec<DI> chunkStarts(ptrdiff_t firstKnot) const
    {
        const DI di;
        const auto starts = hn::MulAdd(hn::Iota(di, 0), hn::Set(di, static_cast<Position>(m_chunkGaps)),
                                       hn::Set(di, static_cast<Position>(firstKnot)));
        return hn::Min(starts, hn::Set(di, static_cast<Position>((m_gaps - 1) / m_chunkGaps * m_chunkGaps)));
    }

    /// Positions become samples from the start of the chunk, which even a float holds exactly.
    void gatherKnots(ptrdiff_t firstKnot)
    {
        const D d;
        const DI di;
        const auto starts = chunkStarts(firstKnot);
        const auto base =
            hn::AndNot(hn::Set(di, Knots<T>::perSample - 1), hn::GatherIndex(di, m_knots.positions, starts));
        for (ptrdiff_t r = -m_lead; r < m_chunkGaps + m_lead + 5; ++r) {
            const auto position = hn::Sub(hn::GatherIndex(di, m_knots.positions + r, starts), base);
            hn::Store(hn::Mul(hn::ConvertTo(d, position), hn::Set(d, T(1) / Knots<T>::perSample)), d, row(r).position);
            hn::Store(hn::GatherIndex(d, m_knots.values + r, starts), d, row(r).cells[Value]);
        }
    }

    /// The forward sweep: leaves slope + Upper * (next slope) = Right in each row.
    void eliminate(ptrdiff_t firstKnot)
    {
        const D d;
        const DI di;
        const auto starts = chunkStarts(firstKnot);
        const auto tailKnot = hn::Set(di, static_cast<Position>(m_knots.count - 2));
        const auto sweep = [&](ptrdiff_t r, V& widthBefore, V& secantBefore, V& upperBefore, V& rightBefore) HWY_ATTR {
            const V width = hn::Sub(hn::Load(d, row(r + 2).position), hn::Load(d, row(r).position));
            const V rise = hn::Sub(hn::Load(d, row(r + 2).cells[Value]), hn::Load(d, row(r).cells[Value]));
            const V secant = hn::Div(rise, width);
            V lower = width;
            V diagonal = hn::Mul(hn::Set(d, 2), hn::Add(widthBefore, width));
            V upper = widthBefore;
            V right = hn::Mul(hn::Set(d, 3), hn::MulAdd(width, secantBefore, hn::Mul(widthBefore, secant)));

            const auto knot = hn::Add(starts, hn::Set(di, static_cast<Position>(r)));
            const auto isPairFromZero = [&](auto k) HWY_ATTR { return hn::Eq(hn::ShiftRight<1>(k), hn::Zero(di)); };
            if (HWY_UNLIKELY(
                    !hn::AllFalse(di, hn::Or(isPairFromZero(knot), isPairFromZero(hn::Sub(knot, tailKnot)))))) {
                for (const EndRow& end : m_endRows) {
                    const auto here = hn::RebindMask(d, hn::Eq(knot, hn::Set(di, static_cast<Position>(end.knot))));
                    lower = hn::IfThenElse(here, hn::Set(d, end.knot < 2 ? 0 : end.inner), lower);
                    diagonal = hn::IfThenElse(here, hn::Set(d, end.diagonal), diagonal);
                    upper = hn::IfThenElse(here, hn::Set(d, end.knot < 2 ? end.inner : 0), upper);
                    right = hn::IfThenElse(here, hn::Set(d, end.right * Knots<T>::perSample), right);
                }
            }

            const V pivot = hn::NegMulAdd(lower, upperBefore, diagonal);
            widthBefore = width;
            secantBefore = secant;
            upperBefore = hn::Div(upper, pivot);
            rightBefore = hn::Div(hn::NegMulAdd(lower, rightBefore, right), pivot);
            hn::Store(secant, d, row(r).cells[Secant]);
            hn::Store(upperBefore, d, row(r).cells[Upper]);
            hn::Store(rightBefore, d, row(r).cells[Right]);
        };
        // Vectors of some instruction sets cannot be members of a struct.
        V widthA = hn::Set(d, 1), secantA = hn::Zero(d), upperA = hn::Zero(d), rightA = hn::Zero(d);
        V widthB = widthA, secantB = secantA, upperB = upperA, rightB = rightA;
        const ptrdiff_t end = m_chunkGaps + m_lead + 3;
        for (ptrdiff_t r = -m_lead; r < end; r += 2) {
            sweep(r, widthA, secantA, upperA, rightA);
            if (r + 1 < end)
                sweep(r + 1, widthB, secantB, upperB, rightB);
        }
    }

    /// The backward sweep: finds the slopes, and from them each gap's cubic about the gap's first sample.
    void substitute()
    {
        const D d;
        V slopeTwoOn = hn::Zero(d);
        V slopeOneOn = hn::Zero(d);
        const auto slopeAt = [&](ptrdiff_t r) HWY_ATTR {
            return hn::NegMulAdd(hn::Load(d, row(r).cells[Upper]), slopeTwoOn, hn::Load(d, row(r).cells[Right]));
        };
        ptrdiff_t r = m_chunkGaps + m_lead + 2;
        for (; r > m_chunkGaps; --r) {
            const V slope = slopeAt(r);
            slopeTwoOn = slopeOneOn;
            slopeOneOn = slope;
        }

        // The piece of the other envelope that starts one knot on, about that gap's first sample.
        V other0 = hn::Zero(d), other1 = other0, other2 = other0, other3 = other0;
        for (; r >= 0; --r) {
            const V position = hn::Load(d, row(r).position);
            const V secant = hn::Load(d, row(r).cells[Secant]);
            const V perWidth = hn::Div(hn::Set(d, 1), hn::Sub(hn::Load(d, row(r + 2).position), position));
            const V c0 = hn::Load(d, row(r).cells[Value]);
            const V c1 = slopeAt(r);
            const V startBend = hn::Sub(secant, c1);
            const V twist = hn::Sub(hn::Sub(slopeTwoOn, secant), startBend);
            const V c2 = hn::Mul(hn::Sub(startBend, twist), perWidth);
            const V c3 = hn::Mul(twist, hn::Mul(perWidth, perWidth));
            slopeTwoOn = slopeOneOn;
            slopeOneOn = c1;

            // Horner's scheme moves the piece's origin to the first sample of a gap.
            const auto moved = [&](V origin, V& m0, V& m1, V& m2) HWY_ATTR {
                const V shift = hn::Sub(origin, position);
                const V once2 = hn::MulAdd(shift, c3, c2);
                const V once1 = hn::MulAdd(shift, once2, c1);
                const V twice2 = hn::MulAdd(shift, c3, once2);
                m0 = hn::MulAdd(shift, once1, c0);
                m1 = hn::MulAdd(shift, twice2, once1);
                m2 = hn::MulAdd(shift, c3, twice2);
            };
            V own0 = c0, own1 = c1, own2 = c2;
            Row& gap = row(r + 1);
            moved(hn::Ceil(hn::Load(d, gap.position)), own0, own1, own2);
            hn::Store(hn::Add(own0, other0), d, gap.cells[0]);
            hn::Store(hn::Add(own1, other1), d, gap.cells[1]);
            hn::Store(hn::Add(own2, other2), d, gap.cells[2]);
            hn::Store(hn::Add(c3, other3), d, gap.cells[3]);
            moved(hn::Ceil(position), other0, other1, other2);
            other3 = c3;
        }
    }

    /// Stores run past the end of a gap, and the next gap overwrites them.
    template <size_t VectorsAtOnce>
    void evaluate(ptrdiff_t firstKnot, const T* HWY_RESTRICT x, T* HWY_RESTRICT result)
    {
        const D d;
        const size_t lanes = hn::Lanes(d);
        const Position* HWY_RESTRICT positions = m_knots.positions;
        const auto firstSample = [&](ptrdiff_t knot) {
            return static_cast<size_t>(positions[knot] + Knots<T>::perSample - 1) >> Knots<T>::fractionBits;
        };
        size_t start = firstSample(firstKnot + 1);
        for (size_t lane = 0; lane < lanes && firstKnot < m_gaps; ++lane, firstKnot += m_chunkGaps) {
            const ptrdiff_t gaps = std::min(m_chunkGaps, m_gaps - firstKnot);
            for (ptrdiff_t r = 1; r <= gaps; ++r) {
                const size_t end = firstSample(firstKnot + r + 1);
                const auto& cubic = row(r).cells;
                const V c0 = hn::Set(d, cubic[0][lane]), c1 = hn::Set(d, cubic[1][lane]);
                const V c2 = hn::Set(d, cubic[2][lane]), c3 = hn::Set(d, cubic[3][lane]);
                V t = hn::Iota(d, 0);
                size_t i = start;
                const auto fill = [&]() HWY_ATTR {
                    for (size_t v = 0; v < VectorsAtOnce; ++v, i += lanes) {
                        const V sum = hn::MulAdd(hn::MulAdd(hn::MulAdd(c3, t, c2), t, c1), t, c0);
                        hn::StoreU(hn::NegMulAdd(sum, hn::Set(d, T(0.5)), hn::LoadU(d, x + i)), d, result + i);
                        t = hn::Add(t, hn::Set(d, static_cast<T>(lanes)));
                    }
                };
                fill();
                while (HWY_UNLIKELY(i < end))
                    fill();
                start = end;
            }
        }
    }

    Knots<T> m_knots;
    ptrdiff_t m_gaps;
    ptrdiff_t m_chunkGaps = 0;
    ptrdiff_t m_lead = 0; ///< Rows solved on either side of a chunk, only for their influence on it.
    std::array<EndRow, 4> m_endRows;
    HWY_ALIGN Row m_rows[overlap + longestChunk + rowsAfterChunk + 2];
};

} // namespace modescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
