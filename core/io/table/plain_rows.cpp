#include "io/table/plain_rows.h"

#include <fast_float/fast_float.h>
#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

namespace modescope {
namespace {

/// Finds where plain cells end, 64 characters at a time. The next cell then need not wait for this one to be parsed.
class CellEnds {
public:
    /// The text ends in a line break.
    CellEnds(const char* start, const char* end, char separator) : m_start(start), m_end(end), m_separator(separator)
    {
        scan(start);
    }

    /// The first character from `at` on that cannot be part of a plain cell. `at` never goes back.
    const char* from(const char* at)
    {
        uint64_t ahead = at - m_start < reach ? m_marks >> (at - m_start) : 0;
        for (; ahead == 0; at += ahead == 0 ? reach : 0)
            ahead = scan(at);
        return at + std::countr_zero(ahead);
    }

private:
    static constexpr ptrdiff_t reach = 64;

    uint64_t scan(const char* at)
    {
        namespace hn = hwy::HWY_NAMESPACE;
        const hn::CappedTag<int8_t, 16> d;
        const auto* text = reinterpret_cast<const int8_t*>(at);
        std::array<int8_t, reach> last;
        if (m_end - at < reach) {
            std::fill(std::copy(at, m_end, last.begin()), last.end(), '\n');
            text = last.data();
        }
        m_start = at;
        m_marks = 0;
        for (size_t i = 0; i < reach; i += hn::Lanes(d)) {
            const auto some = hn::LoadU(d, text + i);
            const auto parts =
                hn::Or(hn::Eq(some, hn::Set(d, static_cast<int8_t>(m_separator))), hn::Eq(some, hn::Set(d, ';')));
            std::array<uint8_t, 8> bits{};
            hn::StoreMaskBits(d, hn::Or(parts, hn::Lt(some, hn::Set(d, '%' + 1))), bits.data());
            m_marks |= (bits[0] | uint64_t{bits[1]} << 8) << i;
        }
        return m_marks;
    }

    const char* m_start;
    const char* m_end;
    char m_separator;
    uint64_t m_marks = 0; ///< A bit for each character from m_start on.
};

/// Returns where the next line starts, or null if this one is not plain.
template <char DecimalMark>
const char* readPlainRow(const char* at, CellEnds& ends, Dialect dialect, std::span<double* const> columns, size_t row)
{
    constexpr fast_float::parse_options options(fast_float::chars_format::general, DecimalMark);
    // The text ends in a line break, at which every one of these loops stops.
    bool hasNumber = false;
    for (size_t index = 0; index < columns.size(); ++index) {
        if (index > 0 && *at++ != dialect.separator)
            return nullptr;
        while (*at == ' ')
            ++at;
        const bool isQuoted = *at == '"';
        if (isQuoted) [[unlikely]]
            ++at;
        const char* const start = at;
        const char* const end = ends.from(start);
        if (columns[index]) {
            // Half of all samples are negative, at random, so a branch on the sign would be mispredicted.
            const auto isNegative = static_cast<uint64_t>(*start == '-');
            double size = std::numeric_limits<double>::quiet_NaN();
            if (start != end) {
                if (!isDigit(start[isNegative]) ||
                    fast_float::from_chars_advanced(start + isNegative, end, size, options).ptr != end)
                    return nullptr;
                hasNumber = true;
            }
            columns[index][row] = std::bit_cast<double>(std::bit_cast<uint64_t>(size) | (isNegative << 63));
        }
        if (isQuoted ? *end != '"' : dialect.separator == ' ' && end == start)
            return nullptr;
        at = end;
        if (isQuoted) [[unlikely]]
            ++at;
    }
    at += dialect.newline == '\n' && *at == '\r' ? 1 : 0;
    return hasNumber && *at == dialect.newline ? at + 1 : nullptr;
}

template <char DecimalMark>
HWY_FLATTEN size_t readPlainRows(std::string_view& text, Dialect dialect, std::span<double* const> columns, size_t row,
                                 size_t endRow)
{
    const char* at = text.data();
    const char* const lastLineEnd = at + (text.rfind(dialect.newline) + 1);
    CellEnds ends(at, lastLineEnd, dialect.separator);
    for (; row < endRow && at < lastLineEnd; ++row) {
        const char* next = readPlainRow<DecimalMark>(at, ends, dialect, columns, row);
        if (!next)
            break;
        at = next;
    }
    text.remove_prefix(static_cast<size_t>(at - text.data()));
    return row;
}

} // namespace

size_t takePlainRows(std::string_view& text, Dialect dialect, std::span<double* const> columns, size_t row,
                     size_t endRow)
{
    if (dialect.separator == dialect.decimalMark)
        return row;
    return (dialect.decimalMark == '.' ? readPlainRows<'.'> : readPlainRows<','>)(text, dialect, columns, row, endRow);
}

} // namespace modescope
