#include "analysis/tachometer.h"

#include "analysis/measurement.h"
#include "base/parameter.h"
#include "dsp/pulses.h"
#include "dsp/statistics.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace modescope {
namespace {

constexpr size_t fewestTurns = 3;
constexpr double mostRepairedShare = 0.1;
/// Of the typical difference between neighbouring intervals, besides the one sample that a sharp edge is unsure by.
constexpr double mostJitter = 0.05;

bool isSteady(const std::vector<double>& times)
{
    std::vector<double> jitters;
    for (size_t i = 2; i < times.size(); ++i) {
        const double interval = times[i] - times[i - 1];
        jitters.push_back((std::abs(interval - (times[i - 1] - times[i - 2])) - 1) / interval);
    }
    return !jitters.empty() && median(std::move(jitters)) <= mostJitter;
}

PulseTrain checkedPulses(const Signal& signal, size_t pulsesPerTurn)
{
    const std::vector<double> edges = risingEdges(signal.samples);
    PulseTrain train = regularPulses(edges);
    const auto repaired = static_cast<double>(train.missing + train.spurious);
    // A magnetic pickup's pulses swing both ways, but so do a broken tooth's impacts. Only flawless ones are trusted.
    const double mostRepaired =
        restsMidway(signal.samples) ? 0 : mostRepairedShare * static_cast<double>(train.times.size()) + 1;
    if (edges.size() > fewestTurns && (repaired > mostRepaired || !isSteady(edges))) {
        throw Error(Message::tr("%1: these are not a tachometer's regular pulses. Choose the tachometer's channel, or "
                                "a span in which it works.")
                        .arg(signal.place()));
    }
    if (train.lostAt) {
        throw Error(Message::tr("%1: the pulses break off at sample %2. Choose a span before or after that, or check "
                                "that this is the tachometer's channel.")
                        .arg(signal.place(), signal.origin.start + static_cast<size_t>(*train.lostAt)));
    }
    if (train.times.size() <= fewestTurns * pulsesPerTurn) {
        throw Error(Message::tr("%1: too few pulses (%2) for the %3 turns that a speed needs. Choose a longer span, "
                                "and check the channel and its pulses a turn.")
                        .arg(signal.place(), edges.size(), fewestTurns));
    }
    return train;
}

auto turnDurations(const Tachometer& tachometer)
{
    return std::views::iota(tachometer.pulsesPerTurn, tachometer.seconds.size()) |
           std::views::transform([&tachometer](size_t i) {
               return tachometer.seconds[i] - tachometer.seconds[i - tachometer.pulsesPerTurn];
           });
}

} // namespace

double Tachometer::turns() const
{
    return static_cast<double>(seconds.size() - 1) / static_cast<double>(pulsesPerTurn);
}

double Tachometer::slowestHz() const
{
    return 1 / std::ranges::max(turnDurations(*this));
}

double Tachometer::fastestHz() const
{
    return 1 / std::ranges::min(turnDurations(*this));
}

double Tachometer::secondsAt(double turn) const
{
    // Catmull and Rom's cubic, which at either end is the parabola through the three nearest pulses.
    const double pulse = turn * static_cast<double>(pulsesPerTurn);
    const size_t i = std::min(static_cast<size_t>(pulse), seconds.size() - 2);
    const auto bendAt = [&](size_t at) {
        at = std::clamp<size_t>(at, 1, seconds.size() - 2);
        return seconds[at + 1] - 2 * seconds[at] + seconds[at - 1];
    };
    const double part = pulse - static_cast<double>(i);
    const double bend = bendAt(i) * (1 - part) + bendAt(i + 1) * part;
    return seconds[i] + part * (seconds[i + 1] - seconds[i]) - part * (1 - part) * bend / 2;
}

double Tachometer::turnAt(double time) const
{
    time = std::clamp(time, seconds.front(), seconds.back());
    const auto after = std::upper_bound(seconds.begin(), seconds.end() - 1, time);
    const double pulse = static_cast<double>(after - seconds.begin()) - (*after - time) / (*after - *(after - 1));
    return pulse / static_cast<double>(pulsesPerTurn);
}

Tachometer readTachometer(const Signal& pulses, size_t pulsesPerTurn)
{
    if (pulsesPerTurn < 1 || pulsesPerTurn > mostPulsesPerTurn)
        throw Error(outOfRange("pulses", 1, mostPulsesPerTurn, true, static_cast<double>(pulsesPerTurn)));
    requireMeasurement(pulses);
    const PulseTrain train = checkedPulses(pulses, pulsesPerTurn);
    Tachometer tachometer{.pulsesPerTurn = pulsesPerTurn};
    double sum = 0.0;
    for (size_t i = 0; i < train.times.size(); ++i) {
        sum += train.times[i] - (i >= pulsesPerTurn ? train.times[i - pulsesPerTurn] : 0.0);
        if (i + 1 >= pulsesPerTurn)
            tachometer.seconds.push_back(pulses.startSeconds() +
                                         sum / static_cast<double>(pulsesPerTurn) / pulses.rateHz);
    }
    if (train.missing + train.spurious > 0) {
        tachometer.notes.push_back(Message::tr("%1: missing pulses filled in: %2; edges out of step left out: %3.")
                                       .arg(pulses.place(), train.missing, train.spurious));
    }
    const double first = train.times.front();
    const double last = train.times.back();
    const double twoTurns = 2 * pulses.rateHz / tachometer.slowestHz();
    if (first > twoTurns || last + twoTurns < static_cast<double>(pulses.samples.size())) {
        const auto start = static_cast<double>(pulses.origin.start);
        tachometer.notes.push_back(
            Message::tr("%1: the speed is that of samples %2 to %3, since only they have pulses.")
                .arg(pulses.place(), std::floor(start + first), std::ceil(start + last)));
    }
    return tachometer;
}

} // namespace modescope
