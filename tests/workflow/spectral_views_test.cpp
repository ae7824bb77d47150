#include "analysis/simulation.h"
#include "io/machine_text.h"
#include "present/diagnosis_figures.h"
#include "present/line_names.h"
#include "present/signal_figures.h"
#include "present/spectrum_figures.h"
#include "present/spectrum_tables.h"
#include "support/files.h"
#include "workflow/spectra.h"

#include <numbers>

using namespace modescope;
using namespace modescope::test;

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

Signal toneAt(double hz, double amplitude, const std::string& unit, std::optional<double> rpm = {})
{
    Signal signal = signalOf(tone(24'000, hz / 12'000, amplitude), unit);
    signal.conditions.shaftRpm = rpm;
    return signal;
}

Signal innerRaceFault()
{
    Signal signal = signalOf(simulation::record(simulation::Condition::InnerRace, 24'000, 1), "g");
    signal.conditions.shaftRpm = simulation::shaftRpm;
    return signal;
}

Machine motor()
{
    return {{bearingOf({simulation::balls, simulation::ballOverPitchDiameter, 1, 0})}};
}

bool isNear(double value, double expected, double share = 1e-4)
{
    return std::abs(value - expected) <= share * std::abs(expected);
}

double markAt(const Panel& panel, const QString& name)
{
    const auto mark = std::ranges::find(panel.marks, name, &Mark::name);
    return mark == panel.marks.end() ? -1.0 : mark->x;
}

} // namespace

class SpectralViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void motionIsIntegratedAndDifferentiatedInTrueUnits()
    {
        const double omega = fullTurn * 50.2;
        const auto levelOf = [](const std::string& unit, Motion motion, AmplitudeMeasure measure, const char* shown) {
            const SpectralAnalysis analysis =
                spectrumOf(toneAt(50.2, 2, unit), {}, {.motion = motion, .measure = measure});
            return analysis.unit == shown ? analysis.peaks.at(0).level : 0.0;
        };
        using enum AmplitudeMeasure;
        QVERIFY(isNear(levelOf("g", Motion::Velocity, Rms, "mm/s"), 2 * 9806.65 / omega / std::numbers::sqrt2));
        QVERIFY(isNear(levelOf("m/s2", Motion::Displacement, PeakToPeak, "µm"), 4e6 / omega / omega));
        QVERIFY(isNear(levelOf("mm/s", Motion::Acceleration, Peak, "m/s²"), 2e-3 * omega));
        QVERIFY(isNear(levelOf("ips", Motion::Displacement, Peak, "mil"), 2000 / omega));
    }

    void whatASignalCannotGiveIsRefused()
    {
        const Signal signal = toneAt(50, 1, "V");
        VERIFY_REFUSED(spectrumOf(signal, {}, {.motion = Motion::Velocity}), "Give its unit");
        VERIFY_REFUSED(spectrumOf(signal, {}, {.axis = FrequencyAxis::Orders}), "no shaft speed");
        VERIFY_REFUSED(spectrumOf(signal, {}, {.resolutionHz = 0.1}), "from 0.50");
        VERIFY_REFUSED(spectrumOf(signal, {}, {.kind = SpectrumKind::Envelope, .band = {{5000, 7000}}}), "6000");
        VERIFY_REFUSED(spectrumOf(signal, {}, {.kind = SpectrumKind::Envelope, .band = {{500, 501}}}), "8 Hz wide");
        VERIFY_REFUSED(spectrumOf(signalOf(Values(100, 3.0)), {}, {}), "constant");
        VERIFY_REFUSED(spectrumOf(signalOf(noise(5, 1)), {}, {}), "from 16");
    }

    void everyKindWorksOnTheShortestSignalsAndCanBeCancelled()
    {
        for (size_t kind = 0; kind < spectrumParameters().front().choices.size(); ++kind) {
            const SpectrumSettings settings{.kind = static_cast<SpectrumKind>(kind)};
            for (const size_t length : {16U, 17U, 101U}) {
                const Progress progress;
                QCOMPARE_GE(
                    spectrumFigure(spectrumOf(signalOf(noise(length, 1)), {}, settings, progress)).panels.size(), 1U);
                QVERIFY(isNear(progress.fraction(), 1));
            }
            const Progress stopped;
            stopped.cancel();
            QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = spectrumOf(toneAt(50, 1, "g"), {}, settings, stopped));
        }
    }

    void theSpeedIsRefinedOnlyToAClearPeak()
    {
        QVERIFY(isNear(shaftSpeedOf(toneAt(29.3, 1, "g", 1790), SpeedUse::Refined)->hz, 29.3));
        QCOMPARE(shaftSpeedOf(toneAt(29.3, 1, "g", 1790), SpeedUse::Exact)->rpm(), 1790.0);
        Signal hiss = signalOf(noise(24'000, 5));
        hiss.conditions.shaftRpm = 1790;
        QVERIFY(!shaftSpeedOf(hiss, SpeedUse::Refined)->isRefined);
        // A two-pole motor beside stronger mains hum.
        Signal humming = signalOf(sum(tone(96'000, 49.2 / 12'000, 1), tone(96'000, 50.0 / 12'000, 2)));
        humming.conditions.shaftRpm = 2945;
        QVERIFY(isNear(shaftSpeedOf(humming, SpeedUse::Refined)->hz, 49.2));
    }

    void theAutomaticBandHoldsTheResonanceAndItsLinesAreNamed()
    {
        const SpectralAnalysis analysis = spectrumOf(innerRaceFault(), motor(), {.kind = SpectrumKind::Envelope});
        QVERIFY(analysis.band->lowHz < 4100 && analysis.band->highHz > 4100 && analysis.band->widthHz() < 6000);
        QStringList names;
        for (const QStringList& row : peakTable(analysis))
            names += row.back();
        QVERIFY2(names.contains("BPFI") && names.contains("BPFI + 1×") && names.contains("BPFI ×2"),
                 qPrintable(names.join('|')));
        const Figure figure = spectrumFigure(analysis);
        QCOMPARE(figure.panels.at(0).y.title, "Peak amplitude");
        QCOMPARE(figure.panels.at(1).heatMap->outline->x.low, analysis.band->lowHz);
    }

    void linesFollowTheAxisAndSidebandsNeedAPeak()
    {
        const Machine gearbox{.stages = parseGearStages("20:50"), .vanes = 7, .vaneShaft = 1, .mainsHz = 50};
        Signal signal = signalOf(sum(noise(24'000, 1, 0.01), tone(24'000, 490.0 / 12'000)), "g");
        signal.conditions.shaftRpm = 1500;
        const auto panelIn = [&](FrequencyAxis axis) {
            return spectrumFigure(spectrumOf(signal, gearbox, {.axis = axis})).panels.at(0);
        };
        QVERIFY(isNear(markAt(panelIn(FrequencyAxis::Orders), "GMF − 1× (2)"), 19.6));
        QCOMPARE(markAt(panelIn(FrequencyAxis::Orders), "GMF + 1× (2)"), -1.0); // it has no peak
        QVERIFY(isNear(markAt(panelIn(FrequencyAxis::Hz), "Vane pass"), 70));
        QVERIFY(isNear(markAt(panelIn(FrequencyAxis::Cpm), "2×mains"), 6000));
        QVERIFY(isNear(panelIn(FrequencyAxis::Orders).traces.at(0).series.x(50), 1));
        QVERIFY(isNear(markAt(signalFigure(toneAt(25, 1, "g"), faultMarks(gearbox, 1500)).panels.at(2), "GMF"), 500));
    }

    void anOverlayIsDrawnInTheSameUnit()
    {
        for (const SpectrumKind kind : {SpectrumKind::Amplitude, SpectrumKind::Density}) {
            const SpectralAnalysis inG = spectrumOf(toneAt(750, 1, "g"), {}, {.kind = kind});
            const std::array overlays{spectrumOf(toneAt(750, 9.80665, "m/s2"), {}, {.kind = kind})};
            const std::vector<Trace> traces = spectrumFigure(inG, overlays).panels.at(0).traces;
            QCOMPARE_LE(largestDifference(traces.at(0).series.values(), traces.at(1).series.values()), 1e-12);
            VERIFY_REFUSED(spectrumFigure(spectrumOf(toneAt(750, 1, "V"), {}, {.kind = kind}), overlays), "units");
        }
    }

    void aSpectrogramPutsAToneAtItsTimeAndFrequency()
    {
        Values late(12'000);
        std::ranges::copy(tone(12'000, 0.125, 2), std::back_inserter(late));
        const HeatMap map =
            *spectrumFigure(spectrumOf(signalOf(late), {}, {.kind = SpectrumKind::Spectrogram})).panels.at(0).heatMap;
        QVERIFY(isNear(map.values[map.rowAt(1.1) * map.columns + map.columnAt(1500)], 2));
        QCOMPARE(map.values[map.rowAt(0.9) * map.columns + map.columnAt(1500)], 0.0);
    }

    void imfsCanBeAnalysedAloneOrSummed()
    {
        const Signal signal = signalOf(sum(tone(6000, 0.1, 1), tone(6000, 0.01, 2)));
        const Decomposition modes = decompose(signal, {.decomposition = DecompositionMethod::Emd});
        QVERIFY(isNear(spectrumOfImfs(modes, {0}, {}, {}).peaks.at(0).hz, 1200));
        const std::vector<NamedPeak> both = spectrumOfImfs(modes, {0, 1}, {}, {}).peaks;
        QVERIFY(isNear(both.at(0).amplitude, 2, 0.01) && isNear(both.at(1).amplitude, 1, 0.01));
        QCOMPARE(spectrumOfImfs(modes, {0}, {}, {.kind = SpectrumKind::Envelope}).band->widthHz(), 6000.0);
    }

    void aNarrowRivalLiesAboveTheCeilingAndKeepsItsValues()
    {
        const Density wide{-1.0, 1.0, 0.7, {0.25, 0.5, 0.25}};
        const std::vector<ReferenceDensities> references{{{"like"}, {wide}}, {{"narrow"}, {wide.scaled(1.0 / 64)}}};
        const Panel panel = densitiesFigure({wide}, "segment", references, {0.0}, "g").panels.front();
        QCOMPARE(panel.ceiling, 1.5);
        QCOMPARE(panel.traces[1].series.values()[1], 32.0);
    }
};

QTEST_GUILESS_MAIN(SpectralViewsTest)
#include "spectral_views_test.moc"
