#pragma once

#include "base/parameter.h"
#include "base/samples.h"

#include <optional>

/// The rule by which a series of levels raises an alarm; docs/trend.md gives the reasons.
namespace modescope {

enum class TrendOrder { Dates, Names, Given };
enum class TrendFolders { Together, Apart };

struct TrendSettings {
    int baseline = 0;     ///< How many recordings. 0 for a fifth of all, from 3 to 30.
    int baselineFrom = 1; ///< The first of them, counted from 1.
    double riseDb = 4.0;
    int sustain = 3;
    TrendOrder order = TrendOrder::Dates;
    TrendFolders folders = TrendFolders::Together;

    bool operator==(const TrendSettings&) const = default;
};

[[nodiscard]] const Parameters<TrendSettings>& trendParameters();

/// Within that many recordings, of which there is at least one.
[[nodiscard]] Span baselineOf(size_t recordings, const TrendSettings& settings);

/// How one indicator fares. Its levels are in dB.
struct Watch {
    enum State { Quiet, Above, Alarm };

    double baselineDb = 0.0;
    double limitDb = 0.0;
    bool baselineRises = false;
    std::vector<State> states; ///< Of each recording. Those up to the baseline's last are quiet.
};

/// The limit lies above the baseline's median by `leastRiseDb`, or by three times its scatter if that is more.
/// An alarm begins with the first of `sustain` levels in a row above it, and ends with the first of as many that are
/// back by half. A level that is not finite is passed over. Nothing if the baseline has no other.
[[nodiscard]] std::optional<Watch> watchOver(std::span<const double> levelsDb, Span baseline, double leastRiseDb,
                                             size_t sustain);

} // namespace modescope
