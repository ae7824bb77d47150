#include "io/resample.h"

#include "base/error.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace modescope {
namespace {

constexpr double longestBridge = 10.5; // in steps

class EvenClock {
public:
    EvenClock(Samples stamps, const Channel& channel, const std::string& path)
        : m_stamps(std::move(stamps)), m_step(1 / channel.rateHz.value_or(1.0))
    {
        for (size_t first = 0, end = 1; end <= m_stamps.size(); ++end) {
            const double interval =
                end < m_stamps.size() ? m_stamps[end] - m_stamps[end - 1] : 2 * longestBridge * m_step;
            if (!(interval > 0 && std::isfinite(interval))) {
                throw Error(Message::tr("%1, %2: the time does not advance here, so the file cannot be resampled. "
                                        "Correct the time stamps, or read it without resampling.")
                                .arg(path, channel.locate(end).where));
            }
            if (interval <= longestBridge * m_step)
                continue;
            m_runs.push_back({{first, end - first}, m_samples});
            m_samples += static_cast<size_t>((m_stamps[end - 1] - m_stamps[first]) / m_step + 0.01) + 1;
            first = end;
        }
    }

    /// How many even samples lie within the file's first `samples`.
    [[nodiscard]] size_t samplesWithin(size_t samples) const
    {
        if (samples >= m_stamps.size())
            return m_samples;
        const auto evens = std::views::iota(size_t{0}, m_samples);
        const auto isInside = [&](size_t even) { return timeOf(even) <= m_stamps[samples - 1]; };
        return static_cast<size_t>(std::ranges::partition_point(evens, isInside) - evens.begin());
    }

    [[nodiscard]] std::vector<size_t> gaps() const
    {
        std::vector<size_t> starts;
        for (size_t run = 1; run < m_runs.size(); ++run)
            starts.push_back(m_runs[run].firstEven);
        return starts;
    }

    /// The file's last sample at or before an even one.
    [[nodiscard]] size_t sourceOf(size_t even) const
    {
        return static_cast<size_t>(std::ranges::upper_bound(m_stamps, timeOf(even)) - m_stamps.begin()) - 1;
    }

    /// By cubics whose slopes come from each sample's neighbours, which stay calm where two stamps nearly coincide.
    [[nodiscard]] Samples interpolate(const Channel& source, Span span, const Progress& progress) const
    {
        if (span.count == 0)
            return {};
        const size_t first = std::max<size_t>(sourceOf(span.start), 1) - 1;
        const Samples values =
            source.read({first, std::min(sourceOf(span.end() - 1) + 3, source.samples) - first}, progress);
        std::vector<double> result;
        result.reserve(span.count);
        for (size_t even = span.start, at = first; even < span.end(); ++even) {
            const Span run = runOf(even).source;
            const size_t last = std::min(run.end(), source.samples) - 1;
            const double time = timeOf(even);
            while (at < last && m_stamps[at + 1] <= time)
                ++at;
            const auto slope = [&](size_t i) {
                const size_t before = std::max(i, run.start + 1) - 1;
                const size_t after = std::min(i + 1, last);
                return (values[after - first] - values[before - first]) / (m_stamps[after] - m_stamps[before]);
            };
            double value = values[at - first];
            if (at < last) {
                const double width = m_stamps[at + 1] - m_stamps[at];
                const double u = (time - m_stamps[at]) / width;
                const double rise = values[at + 1 - first] - value;
                value +=
                    u * (rise + (1 - u) * ((1 - u) * (width * slope(at) - rise) - u * (width * slope(at + 1) - rise)));
            }
            result.push_back(value);
        }
        return Samples(std::move(result));
    }

private:
    /// A stretch without long holes.
    struct Run {
        Span source;
        size_t firstEven;
    };

    [[nodiscard]] const Run& runOf(size_t even) const
    {
        return *(std::ranges::upper_bound(m_runs, even, {}, &Run::firstEven) - 1);
    }

    [[nodiscard]] double timeOf(size_t even) const
    {
        const Run& run = runOf(even);
        return std::min(m_stamps[run.source.start] + m_step * static_cast<double>(even - run.firstEven),
                        m_stamps[run.source.end() - 1]);
    }

    Samples m_stamps;
    double m_step;
    std::vector<Run> m_runs;
    size_t m_samples = 0;
};

} // namespace

Recording evenlyResampled(Recording recording, const Progress& progress)
{
    std::map<std::shared_ptr<const TimeStamps>, std::shared_ptr<const EvenClock>> clocks;
    for (Channel& channel : recording.channels) {
        if (!channel.stamps || !channel.rateHz)
            continue;
        const Channel source = channel;
        std::shared_ptr<const EvenClock>& clock = clocks[source.stamps];
        if (!clock)
            clock = std::make_shared<const EvenClock>((*source.stamps)(progress), source, recording.path);
        channel.samples = clock->samplesWithin(source.samples);
        channel.gaps = clock->gaps();
        channel.stamps = nullptr;
        channel.read = [clock, source](Span span, const Progress& reading) {
            return clock->interpolate(source, span, reading);
        };
        channel.locate = [clock, source](size_t sample) { return Place{source.locate(clock->sourceOf(sample)).where}; };
    }
    if (clocks.empty()) {
        throw Error(
            Message::tr("%1 has no time stamps of a known unit to resample by. Choose the time column and its unit, "
                        "or read it without resampling.")
                .arg(recording.path));
    }
    return recording;
}

} // namespace modescope
