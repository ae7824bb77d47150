#pragma once

#include "analysis/bearing_assessment.h"
#include "analysis/coarse_spectrum.h"
#include "analysis/levels.h"
#include "analysis/line_levels.h"
#include "analysis/verdict.h"
#include "io/batch/dates.h"

#include <QJsonObject>
#include <QStringList>

namespace modescope {

inline constexpr size_t mostBatchRows = 1'000'000;

/// How much a recording calls for attention, from the most. Confidence has no part in it.
enum class Status {
    Danger,    ///< Zone D.
    Alert,     ///< Zone C, a bearing fault, or a condition of the library that is not healthy.
    Check,     ///< It matches nothing in the library, its lines are undecided, or a verdict could not be made.
    Failed,    ///< It could not be read.
    NoFinding, ///< By all that it was judged by.
    NotJudged  ///< There is no zone, bearing verdict or library to judge it by.
};

/// All that is kept of one recording among many. With an error, only `file` and `path` are set.
struct BatchRow {
    struct LibraryVerdict {
        std::string label; ///< Empty if it matches nothing.
        std::string nearest;
        Confidence confidence = Confidence::Uncertain;
        bool isHealthy = false;
        QString sentence;

        bool operator==(const LibraryVerdict&) const = default;
    };

    struct BearingVerdict {
        BearingAssessment::Outcome outcome = BearingAssessment::CannotAssess;
        std::optional<BearingPart> fault;
        QString sentence;

        bool operator==(const BearingVerdict&) const = default;
    };

    std::string file; ///< As it was named.
    std::string path; ///< Absolute.
    QString error;

    std::string sha256;
    std::string channel;
    bool hasOtherChannels = false;
    bool simulated = false;
    Span span;
    double rateHz = 0.0;
    std::string unit;
    Conditions conditions;
    DateSource dateSource = DateSource::None;
    /// How it was read and analysed, and by which version. The rows of a run share one object.
    QJsonObject settings;

    // As in Levels.
    double rms = 0.0;
    double peak = 0.0;
    double peakToPeak = 0.0;
    double crestFactor = 0.0;
    double kurtosis = 0.0;
    std::optional<double> velocityMmPerSecond;
    FrequencyRange velocityBand;
    std::optional<Zone> zone;

    std::optional<LibraryVerdict> library;
    std::optional<BearingVerdict> bearing;
    LineLevels lines;
    CoarseSpectrum spectrum;
    QStringList warnings;  ///< About the data, and what speaks against a verdict.
    QStringList omissions; ///< Why a verdict that was asked for is missing.

    [[nodiscard]] bool hasFailed() const { return !error.isEmpty(); }
    [[nodiscard]] bool isComplete() const { return !hasFailed() && omissions.isEmpty(); }
    /// Whether the recording is too short for its velocity to reach down to 10 Hz, and so to the shaft's own line.
    [[nodiscard]] bool hasPartialVelocity() const { return velocityBand.lowHz > 10; }
    [[nodiscard]] Status status() const;

    bool operator==(const BatchRow&) const = default;
};

using BatchRows = std::vector<BatchRow>;
using RowSink = std::function<void(const BatchRow&)>;

[[nodiscard]] BatchRow failedRow(const std::string& file, const QString& error);

/// Less is worse: by status, then by zone, by how many verdicts name a fault, by velocity and by RMS.
using Urgency = std::tuple<Status, int, int, double, double>;
[[nodiscard]] Urgency urgencyOf(const BatchRow& row);

/// The rows' indices. Equal ones stay in their order.
[[nodiscard]] std::vector<size_t> worstFirst(const BatchRows& rows);

/// What is left of a channel's name without the number or the name of its file: "_DE_time" of "X105_DE_time".
[[nodiscard]] QString lastingName(const std::string& channel, const std::string& path);

} // namespace modescope
