#include "analysis/sd_method.h"
#include "analysis/simulation.h"
#include "dsp/spectrum.h"
#include "present/text.h"
#include "support/files.h"
#include "workflow/add_references.h"
#include "workflow/diagnose.h"
#include "workflow/example.h"

#include <cmath>
#include <numbers>

using namespace modescope;
using namespace modescope::test;

namespace {

/// One IMF with a Gaussian density.
Features gaussian(double deviation)
{
    const Values masses = generated(
        1601, [](double i) { return std::exp(-std::pow(i / 100 - 8, 2) / 2) / std::sqrt(2 * std::numbers::pi) / 100; });
    return sd::packed({{-8 * deviation, deviation / 100, deviation, masses}});
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::string m_library = m_scratch.path("levels.mslib");
    std::shared_ptr<const ReferenceSet> m_references;

private Q_SLOTS:
    void initTestCase()
    {
        installTranslations();
        addReferences(m_library, {"quiet", {signalOf(noise(1000, 1, 1.0), "g")}});
        addReferences(m_library, {"loud", {signalOf(noise(2000, 2, 3.0), "g")}});
        m_references = std::make_shared<const ReferenceSet>(loadReferences(m_library, {}));
    }

    void theDistanceIsEuclideanBetweenCellMasses()
    {
        // For Gaussians, the integral of (p - q)^2 is known, and a cell's mass is its width times the density.
        const auto overlap = [](double a, double b) { return 1 / std::sqrt(2 * std::numbers::pi * (a * a + b * b)); };
        const double cellWidth = 12.0 / 128;
        const double expected = std::sqrt(cellWidth * (overlap(1, 1) + overlap(1.3, 1.3) - 2 * overlap(1, 1.3)));
        const auto classifier = sd::method().train({{0, gaussian(1.0)}}, 1, {});
        QCOMPARE_LE(std::abs(classifier->match(gaussian(1.3)).front().distance / expected - 1), 2e-3);
        QCOMPARE(classifier->match(gaussian(1.0)).front().distance, 0.0);
        // Half of a far larger signal lies on either side of the grid, and must count.
        QCOMPARE_GT(classifier->match(gaussian(1e6)).front().distance, std::sqrt(0.5));
    }

    void aClassIsAsNearAsItsNearestReference()
    {
        const auto classifier = sd::method().train({{0, gaussian(1.0)}, {1, gaussian(2.0)}, {0, gaussian(3.0)}}, 2, {});
        const std::vector<Match> matches = classifier->match(gaussian(2.9));
        QCOMPARE(matches[0].example, 2U);
        QCOMPARE_LT(matches[0].distance, matches[1].distance);
    }

    void theVerdictCountsTheSegmentsThatAgree()
    {
        Values values = noise(3000, 3, 3.0);
        for (const double value : noise(2500, 4, 1.0))
            values.push_back(value);
        const DiagnosisResult result = diagnose(signalOf(values, "g"), m_references);
        QCOMPARE(result.findings.verdict, "Most like loud: 3 of 5 segments");
        QCOMPARE(result.findings.cautions, QStringList{"The segments disagree: 2 of them are nearer to quiet."});
        QCOMPARE(result.diagnosis.segments.back().start, 4000U);
        const DiagnosisResult alone = diagnose(signalOf(values, "g").slice({4000, 1000}), m_references);
        QCOMPARE(alone.diagnosis.segments.front().distances, result.diagnosis.segments.back().distances);
    }

    void aReferenceIsAtDistanceZeroAndSaysSo()
    {
        const DiagnosisResult result = diagnose(signalOf(noise(1000, 1, 1.0), "g"), m_references);
        QCOMPARE(result.diagnosis.verdict().meanDistance, 0.0);
        QVERIFY(result.findings.cautions.join(' ').contains("1 segment of this recording is in the library"));
    }

    void unlikeThingsAreNeverComparedSilently()
    {
        QCOMPARE(diagnose(signalOf(noise(1000, 5, 9.80665), "m/s²"), m_references).verdict().label, "quiet");
        VERIFY_REFUSED(diagnose(signalOf(noise(1000, 5), "mm/s"), m_references), "is in mm/s");
        QVERIFY(diagnose(signalOf(noise(1000, 5)), m_references).findings.cautions.join(' ').contains("no unit"));
        Signal slower = signalOf(noise(1000, 5), "g");
        slower.rateHz = 10'000;
        VERIFY_REFUSED(diagnose(slower, m_references), "12000 Hz");
        VERIFY_REFUSED(diagnose(signalOf(noise(999, 5), "g"), m_references), "at least 1000 samples");
    }

    void aDeadStretchIsNamed()
    {
        Values values = noise(3000, 6);
        std::fill_n(values.begin() + 1000, 1000, 0.0);
        VERIFY_REFUSED(diagnose(signalOf(values, "g"), m_references), "samples 1000 to 1999: the signal is constant");
    }

    void oneClassGivesNoVerdictToTrust()
    {
        const std::string path = m_scratch.path("one.mslib");
        addReferences(path, {"healthy", {signalOf(noise(500, 1))}});
        const DiagnosisResult result =
            diagnose(signalOf(noise(500, 2, 50.0)), std::make_shared<const ReferenceSet>(loadReferences(path, {})));
        QCOMPARE(result.findings.verdict, "Only healthy to compare with");
    }

    void theSimulatedFaultsRingAtTheirOwnRates()
    {
        // A 6205 has its outer and inner race lines at 3.5848 and 5.4152 times the shaft's speed.
        using enum simulation::Condition;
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
        const auto references = std::make_shared<const ReferenceSet>(loadReferences(library.path(), {}));
        for (const example::Case& simulated : example::cases()) {
            const DiagnosisResult result = diagnose(simulated.recording.signal(0, {0, 25'000}), references);
            QCOMPARE(result.verdict().label, simulated.label);
            QCOMPARE(result.findings.cautions, QStringList());
            QVERIFY(result.signal.origin.simulated && result.signal.origin.file.starts_with("Simulated"));
        }
    }
};

QTEST_GUILESS_MAIN(DiagnosisTest)
#include "diagnosis_test.moc"
