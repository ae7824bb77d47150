#include "analysis/simulation.h"
#include "dsp/resampling.h"
#include "dsp/spectrum.h"
#include "present/language.h"
#include "present/text.h"
#include "support/files.h"
#include "workflow/add_references.h"
#include "workflow/diagnose.h"
#include "workflow/example.h"

#include <cmath>

using namespace modescope;
using namespace modescope::test;
using enum simulation::Condition;

namespace {

constexpr size_t segment = 2500;
/// Few trials keep the tests quick.
const Recipe quick{.trials = 10};

Signal machine(simulation::Condition condition, size_t segments, uint32_t stretch, const Conditions& conditions = {})
{
    Signal signal = signalOf(simulation::record(condition, segments * segment, stretch), "g");
    signal.conditions = conditions;
    return signal;
}

Signal changed(Signal signal, const Values& values)
{
    signal.samples = Samples(values);
    return signal;
}

Values valuesIn(const Signal& signal)
{
    return {signal.samples.begin(), signal.samples.end()};
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const Conditions m_pump{"Pump 7", "drive end", 1485.0, "75 %"};
    std::string m_library = m_scratch.path("pump.mslib");
    std::string m_baseline = m_scratch.path("baseline.mslib");

    [[nodiscard]] DiagnosisResult diagnosed(const Signal& signal, int method = AutoMethod) const
    {
        Recipe recipe = quick;
        recipe.method = method;
        return LibraryDiagnoser(m_library, recipe)({signal});
    }

private Q_SLOTS:
    void initTestCase()
    {
        useLanguage("en");
        for (const auto& [label, condition] :
             {std::pair{"healthy", Healthy}, {"outer", OuterRace}, {"inner", InnerRace}})
            addReferences(m_library, {label, {{machine(condition, 6, 0, m_pump)}}, segment});
        addReferences(
            m_baseline,
            {.label = "as new", .spans = {{machine(Healthy, 6, 0)}}, .segmentSamples = segment, .marksHealthy = true});
    }

    void everyMethodNamesTheKnownAndRefusesTheNew()
    {
        for (const int method : allMethods()) {
            const DiagnosisResult known = diagnosed(machine(OuterRace, 4, 1), method);
            QCOMPARE(known.findings.verdict, "Most like outer: 4 of 4 segments");
            QCOMPARE(known.verdict().confidence, Confidence::Clear);
            const DiagnosisResult alone = diagnosed(machine(OuterRace, 4, 1).slice({segment, segment}), method);
            QCOMPARE(alone.diagnosis().segments.front().distances, known.diagnosis().segments[1].distances);
            for (const auto unknown : {ChippedTooth, Imbalance})
                QCOMPARE(diagnosed(machine(unknown, 4, 1), method).findings.verdict, "Matches nothing in this library");
        }
        QCOMPARE(LibraryDiagnoser(m_library, quick, true)({machine(InnerRace, 4, 1)}).findings.agreement,
                 "Auto, SD and AR-SVM agree.");
    }

    void healthyMustLieWithinItsOwnSpread()
    {
        LibraryDiagnoser baseline(m_baseline, quick);
        for (uint32_t stretch = 1; stretch <= 12; ++stretch) {
            QCOMPARE(diagnosed(machine(Healthy, 1 + stretch % 5, stretch)).verdictLabel(), "healthy");
            QCOMPARE(baseline({machine(Healthy, 1 + stretch % 5, stretch)}).findings.verdict, "Like the baseline");
        }
        // Each of these is far nearer to healthy than to either fault.
        const Signal healthy = machine(Healthy, 5, 1);
        Signal louder = healthy;
        louder.samples = louder.samples.scaled(1.4);
        const Signal early =
            changed(healthy, sum(valuesIn(healthy), valuesIn({machine(OuterRace, 5, 2).samples.scaled(0.1)})));
        const Signal whining = changed(healthy, sum(valuesIn(healthy), tone(5 * segment, 0.4, 0.04)));
        for (const Signal& signal : {louder, early, whining}) {
            const DiagnosisResult result = diagnosed(signal);
            QCOMPARE(result.diagnosis().nearest().classIndex, 0U);
            QCOMPARE(result.verdictLabel(), "");
            QCOMPARE(baseline({signal}).findings.verdict, "Changed from the baseline");
        }
    }

    void aSecondLoadDoesNotWidenTheSpread()
    {
        const std::string path = m_scratch.path("loads.mslib");
        const auto at = [](double level, uint32_t stretch, const Values& more = Values(6 * segment)) {
            Signal signal = machine(Healthy, 6, stretch);
            signal.origin.file = std::to_string(stretch);
            return Signals{changed(signal, sum(valuesIn({signal.samples.scaled(level)}), more))};
        };
        addReferences(path, {"healthy", {at(1, 1), at(2, 2)}, segment});
        LibraryDiagnoser baseline(path, quick);
        QCOMPARE(baseline(at(2, 3)).verdictLabel(), "healthy");
        QCOMPARE(baseline(at(1, 3, valuesIn({machine(OuterRace, 6, 4).samples.scaled(0.2)}))).verdictLabel(), "");
    }

    void aFaultyMinorityIsNotOutvoted()
    {
        const auto interrupted = [](simulation::Condition fault) {
            Values values = simulation::record(Healthy, 10 * segment, 3);
            std::ranges::copy(simulation::record(fault, 2 * segment, 3), values.begin() + 4 * segment);
            return signalOf(values, "g");
        };
        const DiagnosisResult known = diagnosed(interrupted(InnerRace));
        QCOMPARE(known.verdictLabel(), "inner");
        QCOMPARE(known.findings.verdict, "Signs of inner in 2 of 10 segments");
        QCOMPARE(known.findings.cautions, QStringList{"2 segments look like “inner”: 5 and 6."});
        Signal louder = interrupted(InnerRace);
        Values values = valuesIn({louder.samples.scaled(1.3)});
        std::copy_n(louder.samples.begin() + 4 * segment, 2 * segment, values.begin() + 4 * segment);
        QCOMPARE(diagnosed(changed(louder, values)).verdictLabel(), "inner");
        const DiagnosisResult unknown = LibraryDiagnoser(m_baseline, quick)({interrupted(ChippedTooth)});
        QCOMPARE(unknown.verdictLabel(), "");
        QCOMPARE(unknown.findings.verdict, "Changed in 2 of 10 segments");
    }

    void theBandsThatDifferAreWhereTheFaultRings()
    {
        const DiagnosisResult result = diagnosed(machine(OuterRace, 4, 1));
        const BandDifference band = result.contrastWith(0).bands.front();
        QVERIFY(band.low * 12'000 < 2900 && band.high * 12'000 > 2900 && band.low * 12'000 > 1500 &&
                band.decibels > 10);
        const auto lead = [&](size_t k) {
            return result.diagnosis().resultOf(0).meanPerImf[k] - result.diagnosis().resultOf(1).meanPerImf[k];
        };
        QCOMPARE_GT(lead(0), 0.0);
        QCOMPARE(result.contrastWith(0).imfs.front(), 0U);
        QVERIFY(std::ranges::count(result.rivals(), 0U) == 1 && std::ranges::count(result.rivals(), 1U) == 0);
    }

    void aReferenceIsAtDistanceZeroAndSaysSo()
    {
        const DiagnosisResult result = diagnosed(machine(InnerRace, 6, 0, m_pump).slice({0, segment}));
        QCOMPARE(result.diagnosis().nearest().meanDistance, 0.0);
        QVERIFY(result.findings.cautions.join(' ').contains("1 segment of this recording is in the library"));
    }

    void unitsAndRatesAreBroughtTogetherOrRefused()
    {
        Signal signal = machine(Healthy, 4, 1);
        const auto notesOn = [&](double factor, const char* unit, double rateHz) {
            Signal other = changed(signal, resampled(signal.samples.scaled(factor), static_cast<size_t>(rateHz / 1.2)));
            other.unit = unit;
            other.rateHz = rateHz;
            const DiagnosisResult result = diagnosed(other);
            return QString::fromStdString(result.verdictLabel()) + ": " + result.findings.notes.join(' ');
        };
        QCOMPARE(notesOn(9.80665, "m/s²", 12'000), "healthy: The recording was converted from m/s² to g.");
        QCOMPARE(notesOn(1, "g", 48'000), "healthy: The recording was resampled from 48 kHz to the library's 12 kHz.");
        QCOMPARE(notesOn(1, "g", 6000), "healthy: The references were resampled from 12 kHz to the recording's 6 kHz.");
        VERIFY_REFUSED(notesOn(1, "g", 5880), "5880 Hz, under half the 12000 Hz");
        VERIFY_REFUSED(notesOn(1, "mm/s", 12'000), "is in mm/s");
        VERIFY_REFUSED(diagnosed(signal.slice({0, 2499})), "at least 2500 samples");
        Values values = valuesIn(signal);
        std::fill_n(values.begin() + segment, segment, 0.0);
        VERIFY_REFUSED(diagnosed(changed(signal, values)), "samples 2500 to 4999: the signal is constant");
    }

    void whatIsLeftOutOfAComparisonIsSaid()
    {
        QCOMPARE(diagnosed(machine(Healthy, 2, 1).slice({0, 4000})).findings.notes,
                 QStringList{"The last 0.13 s fill no segment and were not used."});
        const std::string path = m_scratch.path("mixed.mslib");
        Signal faster = changed(machine(Healthy, 1, 0), resampled(machine(Healthy, 4, 0).samples, 8 * segment));
        faster.rateHz = 24'000;
        addReferences(path, {"inner", {{machine(InnerRace, 2, 0)}}, segment});
        addReferences(path, {"healthy", {{faster}}});
        const DiagnosisResult result = LibraryDiagnoser(path, quick)({machine(Healthy, 2, 1)});
        QCOMPARE(result.references->recipe().bandTop, 0.4);
        QCOMPARE(result.findings.notes, QStringList{"Some references were resampled from 24 kHz to 12 kHz."});
    }

    void unlikeConditionsLowerTheConfidenceAndSayWhy()
    {
        const auto doubt = [&](const Conditions& conditions, const char* unit = "g") {
            Signal signal = machine(OuterRace, 3, 1, conditions);
            signal.unit = unit;
            const DiagnosisResult result = diagnosed(signal);
            return (result.verdict().confidence == Confidence::Clear ? "clear " : "lower ") +
                   result.findings.cautions.join(' ');
        };
        QCOMPARE(doubt({"pump  7", "Drive End", 1500.0, "75%"}), "clear ");
        QCOMPARE(doubt({.shaftRpm = 1650.0}),
                 "lower The speed of 1650 rpm is over 10 % away from the references' 1485 rpm.");
        QCOMPARE(doubt({.load = "idle"}), "lower The load is idle, but that of the references 75 %.");
        QVERIFY(doubt({}, "").startsWith("lower The recording or a reference has no unit"));
        QVERIFY(doubt({.slowestShare = 0.1}).startsWith("lower A segment lasts 0.208 s, less than one turn"));
        VERIFY_REFUSED(doubt({"pump 8"}), "knows only \"Pump 7, drive end\"");
    }

    void onlyTheSameMachineCompetes()
    {
        const std::string path = m_scratch.path("plant.mslib");
        addReferences(path, {"fan fault", {{machine(OuterRace, 1, 0, {"fan"})}}});
        addReferences(path, {"pump fault", {{machine(InnerRace, 1, 0, {"pump"})}}});
        LibraryDiagnoser plant(path, quick);
        const DiagnosisResult onPump = plant({machine(OuterRace, 2, 1, {"pump"})});
        QCOMPARE(onPump.diagnosis().ranking.size(), 1U);
        QCOMPARE(onPump.verdictLabel(), "");
        const DiagnosisResult onFan = plant({machine(OuterRace, 2, 1, {"fan"})});
        QCOMPARE(onFan.verdictLabel(), "fan fault");
        QVERIFY(onFan.verdict().confidence < Confidence::Clear &&
                onFan.findings.cautions.join(' ').contains("only one reference"));
        QVERIFY(plant({machine(OuterRace, 2, 1)}).findings.cautions.join(' ').contains("several machines"));
    }

    void theSpeedAccountsForTheLevel()
    {
        const std::string path = m_scratch.path("speeds.mslib");
        const auto at = [](double rpm, double level, unsigned seed) {
            Signal signal = signalOf(noise(4 * segment, seed, level));
            signal.conditions.shaftRpm = rpm;
            return Signals{signal};
        };
        addReferences(path, {"light", {at(1000, 1.0, 1)}, segment});
        addReferences(path, {"heavy", {at(1000, 1.5, 2)}, segment});
        const DiagnosisResult faster = LibraryDiagnoser(path, quick)(at(1500, 1.5, 3));
        QCOMPARE(faster.verdictLabel(), "light");
        QCOMPARE(faster.findings.notes, QStringList{"Its levels were corrected by -3.5 dB for its speed."});
    }

    void channelsArePairedByNameAndUsedTogether()
    {
        const std::string path = m_scratch.path("two.mslib");
        const auto channel = [](simulation::Condition condition, uint32_t stretch, const char* name) {
            Signal signal = machine(condition, 2, stretch);
            signal.origin.channel = name;
            return signal;
        };
        addReferences(path, {"drive", {{channel(OuterRace, 1, "X1_DE"), channel(Healthy, 2, "X1_FE")}}, segment});
        addReferences(path, {"fan", {{channel(OuterRace, 3, "X2_FE"), channel(Healthy, 4, "X2_DE")}}, segment});
        addReferences(path, {"both", {{channel(OuterRace, 5, "X3_DE"), channel(OuterRace, 6, "X3_FE")}}, segment});
        LibraryDiagnoser diagnose(path, quick);
        QCOMPARE(diagnose({channel(Healthy, 7, "X4_DE"), channel(OuterRace, 8, "X4_FE")}).verdictLabel(), "fan");
        QCOMPARE(diagnose({channel(Healthy, 7, "X4_FE"), channel(OuterRace, 8, "X4_DE")}).verdictLabel(), "drive");
        QCOMPARE(diagnose({channel(OuterRace, 7, "X4_DE"), channel(OuterRace, 8, "X4_FE")}).verdictLabel(), "both");
        const DiagnosisResult one = diagnose({channel(Healthy, 7, "X4_FE")});
        QCOMPARE(one.verdictLabel(), "drive");
        QCOMPARE(one.findings.notes, QStringList{"Channels compared: X4_FE with X1_FE."});

        VERIFY_REFUSED(addReferences(path, {"other", {{channel(InnerRace, 9, "X5_FE")}}}),
                       "channel X1_DE before X1_FE");
        addReferences(path, {"other", {{channel(InnerRace, 9, "X5_DE")}}});
        Signal elsewhere = channel(InnerRace, 10, "X6_FE");
        elsewhere.origin.hasOtherChannels = true;
        QVERIFY(
            LibraryDiagnoser(path, quick)({elsewhere}).findings.cautions.join(' ').contains("Is it the same sensor?"));
        elsewhere.origin.channel = "col2";
        QVERIFY(!LibraryDiagnoser(path, quick)({elsewhere}).findings.cautions.join(' ').contains("same sensor"));
    }

    void theSimulatedFaultsRingAtTheirOwnRates()
    {
        // A 6205 has its outer and inner race lines at 3.5848 and 5.4152 times the shaft's speed.
        for (const auto& [condition, order] : {std::pair{OuterRace, 3.5848}, {InnerRace, 5.4152}}) {
            const Spectrum spectrum = envelopeSpectrum(simulation::record(condition, 24'000, 1), simulation::rateHz);
            const auto above = spectrum.amplitudes.begin() + static_cast<ptrdiff_t>(60 / spectrum.binWidthHz);
            const auto line =
                static_cast<double>(std::max_element(above, spectrum.amplitudes.end()) - spectrum.amplitudes.begin());
            QCOMPARE_LE(std::abs(line * spectrum.binWidthHz / (simulation::shaftRpm / 60) / order - 1), 0.01);
        }
    }

    void theExampleNamesEachConditionFromOtherStretches()
    {
        const example::ScratchLibrary library;
        LibraryDiagnoser diagnose(library.path(), {});
        for (const example::Case& simulated : example::cases()) {
            const DiagnosisResult result = diagnose(simulated.recording.signalsOf({0}, 0, {}));
            QCOMPARE(result.verdictLabel(), simulated.label);
            QCOMPARE(result.findings.cautions, QStringList());
        }
    }
};

QTEST_GUILESS_MAIN(DiagnosisTest)
#include "diagnosis_test.moc"
