#include "present/spectrum_tables.h"

#include "io/record_table.h"
#include "present/fault_words.h"
#include "present/language.h"
#include "present/line_names.h"
#include "present/spectrum_axes.h"
#include "present/text.h"

namespace modescope {
namespace {

QString headingOf(const Axis& axis)
{
    return withUnit(axis.title, axis.unit);
}

/// In decibels if they were chosen.
double shownLevel(const SpectralAnalysis& analysis, double level)
{
    if (scaleOf(analysis) != Scale::Decibel)
        return level;
    return (analysis.is(SpectrumKind::Density) ? 10 : 20) *
           std::log10(std::max(level, std::numeric_limits<double>::min()));
}

QString levelHeading(const SpectralAnalysis& analysis)
{
    const Axis axis = levelAxis(analysis);
    const bool inDecibels = scaleOf(analysis) == Scale::Decibel;
    return withUnit(axis.title, inDecibels ? Text::tr("dB re 1 %1").arg(axis.unit).trimmed() : axis.unit);
}

void writeRow(CsvWriter& csv, std::initializer_list<double> numbers)
{
    for (const double number : numbers)
        csv.add(number);
    csv.endRow();
}

} // namespace

QStringList spectrumFacts(const SpectralAnalysis& analysis)
{
    QStringList facts;
    if (analysis.kurtogram && !analysis.settings.band)
        facts += Text::tr("The kurtogram chooses the band from %1.").arg(rangeText(*analysis.band));
    if (analysis.settings.isWindowed())
        facts += Text::tr("Resolution: %1. Averages: %2.")
                     .arg(frequencyText(analysis.resolutionHz), countText(analysis.averages));
    if (analysis.speed)
        facts += Text::tr("Speed: %1.").arg(speedText(*analysis.speed));
    return facts;
}

QList<QStringList> peakTable(const SpectralAnalysis& analysis)
{
    const bool isCepstrum = analysis.is(SpectrumKind::Cepstrum);
    const bool addsHz = isCepstrum || analysis.settings.axis == FrequencyAxis::Orders;
    const bool addsOrders = !addsHz && analysis.speed;
    const auto row = [&](const QString& x, const QString& other, const QString& level, const QString& line) {
        QStringList cells{x, level};
        if (addsHz || addsOrders)
            cells.insert(1, other);
        return analysis.speed ? cells << line : cells;
    };
    const QString hzHeading = isCepstrum ? Text::tr("Spacing (Hz)") : Text::tr("Frequency (Hz)");
    QList<QStringList> rows{row(headingOf(frequencyAxis(analysis)), addsHz ? hzHeading : Text::tr("Order (×)"),
                                levelHeading(analysis), Text::tr("Lies at"))};
    for (const NamedPeak& peak : analysis.peaks) {
        rows += row(numberText(isCepstrum ? 1 / peak.hz : peak.hz * analysis.axisPerHz(), 5),
                    numberText(addsOrders ? peak.hz / analysis.speed->hz : peak.hz, 4),
                    numberText(shownLevel(analysis, peak.level)),
                    peak.line ? lineName(*peak.line, analysis.machine) : QString());
    }
    return rows;
}

QList<QStringList> kurtogramTable(const Kurtogram& kurtogram)
{
    QList<QStringList> rows{{Text::tr("Bands"), Text::tr("Most impulsive"), Text::tr("Spectral kurtosis")}};
    for (size_t row = 0; row < kurtogram.levels.size(); ++row) {
        const std::vector<double>& level = kurtogram.levels[row];
        const auto highest = std::ranges::max_element(level);
        rows += {countText(level.size()), rangeText(kurtogram.band(row, static_cast<size_t>(highest - level.begin()))),
                 numberText(*highest)};
    }
    return rows;
}

void writeSpectrum(CsvWriter& csv, const SpectralAnalysis& analysis, const Progress& progress)
{
    const InEnglish headings;
    if (analysis.is(SpectrumKind::Kurtogram)) {
        const Kurtogram& kurtogram = *analysis.kurtogram;
        writeKeys(csv, {"From (Hz)", "To (Hz)", "Spectral kurtosis"});
        for (size_t row = 0; row < kurtogram.levels.size(); ++row) {
            for (size_t index = 0; index < kurtogram.levels[row].size(); ++index) {
                const FrequencyRange band = kurtogram.band(row, index);
                writeRow(csv, {band.lowHz, band.highHz, kurtogram.levels[row][index]});
            }
        }
        return progress.advance(1.0);
    }
    const QStringList heading{headingOf(frequencyAxis(analysis)), levelHeading(analysis)};
    const auto x = [&](size_t line) { return static_cast<double>(line) * analysis.step * analysis.axisPerHz(); };
    const auto& [firstSeconds, stepSeconds, columns] = analysis.spectrogram;
    writeKeys(csv, columns.empty() ? heading : QStringList{"Time (s)"} + heading);
    for (size_t line = 0; columns.empty() && line < analysis.curve.size(); ++line) {
        writeRow(csv, {x(line), shownLevel(analysis, analysis.curve[line])});
        progress.advance(1.0 / static_cast<double>(analysis.curve.size()));
    }
    for (size_t k = 0; k < columns.size(); ++k) {
        const double seconds = analysis.signal.startSeconds() + firstSeconds + static_cast<double>(k) * stepSeconds;
        for (size_t line = 0; line < analysis.curve.size(); ++line)
            writeRow(csv, {seconds, x(line), shownLevel(analysis, columns[k].amplitudes[line])});
        progress.advance(1.0 / static_cast<double>(columns.size()));
    }
}

} // namespace modescope
