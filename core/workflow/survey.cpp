#include "workflow/survey.h"

#include "dsp/statistics.h"
#include "io/row_blocks.h"

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

class Surveyor {
public:
    void add(const Samples& piece, size_t start)
    {
        const Statistics statistics = statisticsOf(piece);
        if (statistics.count < piece.size() && !m_firstMissing) {
            const double* missing = std::ranges::find_if(piece, [](double value) { return !std::isfinite(value); });
            m_firstMissing = start + static_cast<size_t>(missing - piece.begin());
        }
        if (statistics.count == 0)
            return;
        extend(m_low, m_flatAtLow, statistics.minimum, std::less<>(), piece);
        extend(m_high, m_flatAtHigh, statistics.maximum, std::greater<>(), piece);
        m_count += statistics.count;
        const double weight = static_cast<double>(statistics.count) / static_cast<double>(m_count);
        const double shift = statistics.mean - m_mean;
        m_mean += weight * shift;
        m_deviation = std::hypot(std::sqrt(1 - weight) * m_deviation, std::sqrt(weight) * statistics.deviation,
                                 std::sqrt(weight * (1 - weight)) * shift);
    }

    [[nodiscard]] bool isClipped() const
    {
        const size_t flat = std::max(m_flatAtLow, m_flatAtHigh);
        return flat >= 3 && m_count >= 100 && flat >= m_count / 20'000;
    }

    [[nodiscard]] ChannelSurvey result(const Channel& channel, Span span) const
    {
        ChannelSurvey survey{std::hypot(m_mean, m_deviation), m_mean, m_low, m_high};
        const auto warn = [&](const Message& message) { survey.warnings.push_back(message); };
        if (m_count > 1 && m_low == m_high) {
            warn(Message::tr("Channel %1 is constant at %2. Its sensor may be dead.").arg(channel.name, m_low));
        } else if (isClipped()) {
            warn(Message::tr("Channel %1 looks clipped: it stays at %2 for a while. Record with a wider range.")
                     .arg(channel.name, plainNumber(m_flatAtHigh >= m_flatAtLow ? m_high : m_low, 5)));
        }
        if (m_deviation > 0 && std::abs(m_mean) > 5 * m_deviation) {
            warn(Message::tr("Channel %1 has an offset of %2, which is %3 times its vibration.")
                     .arg(channel.name, plainNumber(m_mean, 5), std::round(std::abs(m_mean) / m_deviation)));
        }
        if (m_firstMissing) {
            warn(Message::tr("Channel %1 has values that are no numbers (%2 in all), the first at %3.")
                     .arg(channel.name, span.count - m_count, channel.locate(*m_firstMissing).where));
        }
        const auto firstGap = std::ranges::upper_bound(channel.gaps, span.start);
        if (const auto gaps = std::ranges::lower_bound(channel.gaps, span.end()) - firstGap; gaps > 0) {
            warn(Message::tr("Channel %1 has jumps in its time stamps (%2 in all), the first at %3.")
                     .arg(channel.name, gaps, channel.locate(*firstGap).where));
        }
        return survey;
    }

private:
    /// Keeps one extreme, and counts how often two samples in a row are at it.
    template <typename IsBeyond>
    void extend(double& extreme, size_t& flat, double candidate, IsBeyond isBeyond, const Samples& piece) const
    {
        if (m_count == 0 || isBeyond(candidate, extreme)) {
            extreme = candidate;
            flat = 0;
        }
        for (size_t i = 1; candidate == extreme && i < piece.size(); ++i)
            flat += piece[i] == extreme && piece[i - 1] == extreme ? 1 : 0;
    }

    size_t m_count = 0;
    double m_mean = 0.0, m_deviation = 0.0;
    double m_low = 0.0, m_high = 0.0;
    size_t m_flatAtLow = 0, m_flatAtHigh = 0;
    std::optional<size_t> m_firstMissing;
};

} // namespace

bool looksClipped(const Samples& samples)
{
    Surveyor surveyor;
    surveyor.add(samples, 0);
    return surveyor.isClipped();
}

std::vector<ChannelSurvey> survey(const Recording& recording, const std::vector<ChannelSpan>& spans,
                                  const Progress& progress)
{
    // Small enough for a file of rows to decode each piece only once.
    const size_t pieceSamples = std::max<size_t>(256, RowBlocks::mostValuesKept / 8 / (recording.channels.size() + 2));
    size_t longest = 0, total = 0;
    for (const auto& [channel, span] : spans) {
        longest = std::max(longest, span.count);
        total += span.count;
    }
    std::vector<Surveyor> surveyors(spans.size());
    for (size_t done = 0; done < longest; done += pieceSamples) {
        for (size_t index = 0; index < spans.size(); ++index) {
            const auto& [channel, span] = spans[index];
            if (done >= span.count)
                continue;
            const Span piece{span.start + done, std::min(pieceSamples, span.count - done)};
            surveyors[index].add(recording.channels[channel].read(piece, progress.part(0.0)), piece.start);
            progress.advance(static_cast<double>(piece.count) / static_cast<double>(total));
        }
    }
    std::vector<ChannelSurvey> surveys;
    surveys.reserve(spans.size());
    for (size_t index = 0; index < spans.size(); ++index)
        surveys.push_back(surveyors[index].result(recording.channels[spans[index].channel], spans[index].span));
    return surveys;
}

} // namespace modescope
