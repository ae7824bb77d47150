#include "io/machine_text.h"
#include "present/agreement.h"
#include "support/files.h"
#include "workflow/faults.h"

#include <numbers>

using namespace modescope;
using namespace modescope::test;

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double shaftHz = 24.7;

struct Impacts {
    double order = 0.0;
    double jitter = 0.01;   ///< Of each interval.
    double loadOrder = 0.0; ///< At which their strength swings.
};

/// Noise, a shaft and a gear mesh that are stronger than the impacts, which ring at 3 kHz.
Signal machineWith(Impacts impacts, double seconds = 2.0, unsigned seed = 2)
{
    const auto count = static_cast<size_t>(12'000 * seconds);
    Values samples = sum(noise(count, 1), generated(count, [](double i) {
                             const double angle = fullTurn * shaftHz * i / 12'000;
                             return 2 * std::sin(angle) + 4 * (1 + 0.3 * std::cos(angle)) * std::sin(23 * angle);
                         }));
    double turns = 0.0;
    for (const double slip : noise(impacts.order > 0 ? 1000 : 0, seed, impacts.jitter + 1e-12)) {
        turns += (1 + slip) / impacts.order;
        const double start = 12'000 * turns / shaftHz;
        const double strength = 8 * (1 + 0.8 * std::sin(fullTurn * impacts.loadOrder * turns));
        for (auto i = static_cast<size_t>(start) + 1; i < std::min(count, static_cast<size_t>(start) + 100); ++i) {
            const double age = static_cast<double>(i) - start;
            samples[i] += strength * std::exp(-age / 12) * std::sin(fullTurn * age / 4);
        }
    }
    Signal signal = signalOf(samples);
    signal.conditions.shaftRpm = 60 * shaftHz * 1.01; // as read from a nameplate
    return signal;
}

Machine machineOf(const char* bearings, const char* stages = "")
{
    return {parseBearings(bearings, BearingCatalogue()), parseGearStages(stages)};
}

} // namespace

class BearingFaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachPartIsNamed_data()
    {
        QTest::addColumn<BearingPart>("part");
        QTest::addColumn<double>("order");
        QTest::addColumn<double>("loadOrder");
        QTest::newRow("inner race") << BearingPart::InnerRace << 5.4152 << 1.0;
        QTest::newRow("outer race, slipping") << BearingPart::OuterRace << 0.985 * 3.5848 << 0.0;
        QTest::newRow("ball") << BearingPart::Ball << 4.7134 << 0.3983;
        QTest::newRow("cage, whose ninth harmonic is BPFO") << BearingPart::Cage << 0.3983 << 0.0;
    }

    void eachPartIsNamed()
    {
        QFETCH(BearingPart, part);
        QFETCH(double, order);
        QFETCH(double, loadOrder);
        for (const double jitter : {0.0, 0.01}) {
            const BearingAssessment found =
                findFaults(machineWith({order, jitter, loadOrder}), machineOf("6205")).bearings;
            QVERIFY(found.fault() == part);
            QCOMPARE(found.families.size(), 1U);
            QCOMPARE_LE(std::abs(found.families[0].first().hz / (order * shaftHz) - 1), 0.005);
            QCOMPARE(found.families[0].sidebands() > 0, loadOrder > 0);
        }
    }

    void aStrikingCageIsNotTakenForItsHarmonics()
    {
        for (unsigned seed = 1; seed <= 8; ++seed)
            QVERIFY(findFaults(machineWith({0.3983, 0.005}, 10.0, seed), machineOf("6205")).bearings.fault() ==
                    BearingPart::Cage);
    }

    void aMachineWithoutABearingFaultIsNeverCalledHealthy()
    {
        // Nothing; a chipped tooth; and chipped teeth on shafts that were not described, one with a harmonic on BPFO.
        for (const double order : {0.0, 1.0, 1.0 / 3, 3.5848 / 5}) {
            const FaultReport report = findFaults(machineWith({order, 0.0}), machineOf("6205"));
            QCOMPARE(report.bearings.outcome, BearingAssessment::NoFaultFound);
            QCOMPARE(report.words.verdict, "No bearing fault found");
        }
    }

    void itAbstainsWhereALineIsAShaftHarmonicOrVanePass()
    {
        Machine pump = machineOf("6203");
        pump.vanes = 3;
        const FaultReport report = findFaults(machineWith({3.0, 0.0}), pump);
        QCOMPARE(report.bearings.outcome, BearingAssessment::Undecided);
        QVERIFY2(report.words.reason.contains("cannot be told from Vane pass"), qPrintable(report.words.reason));
        QCOMPARE(findFaults(machineWith({1.0, 0.0}), machineOf("6203")).bearings.outcome, BearingAssessment::Undecided);
        // 1.8 % from the third harmonic is far enough.
        QVERIFY(findFaults(machineWith({3.0531}), pump).bearings.fault() == BearingPart::OuterRace);
    }

    void onlySidebandsDecideBetweenTwoPartsOnOneLine()
    {
        const Machine machine = machineOf("6205 + 5.4152,7.6,0.417,2.9");
        QVERIFY(findFaults(machineWith({5.4152, 0.01, 1.0}), machine).bearings.fault() == BearingPart::InnerRace);
        QCOMPARE(findFaults(machineWith({5.4152}), machine).bearings.outcome, BearingAssessment::Undecided);
    }

    void theBearingOfAGearedShaftIsNamed()
    {
        const FaultReport report = findFaults(machineWith({3.5848 * 23 / 37}), machineOf("6205 + 6205@2", "23:37"));
        QCOMPARE(report.words.verdict, "Bearing fault: outer race of SKF 6205 on shaft 2");
    }

    void aShortOrSlowRecordingSaysWhatItNeeds()
    {
        const FaultReport brief = findFaults(machineWith({3.5848}, 0.2), machineOf("6205"));
        QCOMPARE(brief.bearings.outcome, BearingAssessment::CannotAssess);
        QVERIFY2(brief.words.reason.contains("too short") && brief.words.reason.contains("1.01 s at 5000 Hz"),
                 qPrintable(brief.words.reason));
        Signal slow = machineWith({});
        slow.rateHz = 2000;
        QVERIFY(findFaults(slow, machineOf("6205")).words.reason.contains("too slow:"));
        QVERIFY(findFaults(machineWith({}), machineOf("6205"), {.band = {{3000, 3100}}})
                    .words.reason.contains("too narrow"));
        // Too short to rule a fault out, but long enough to show one.
        QVERIFY(findFaults(machineWith({3.5848}, 0.6), machineOf("6205")).bearings.fault() == BearingPart::OuterRace);
        QCOMPARE(findFaults(machineWith({}, 0.6), machineOf("6205")).bearings.outcome, BearingAssessment::CannotAssess);
        VERIFY_REFUSED(findFaults(signalOf(noise(100, 1)), machineOf("6205")), "no shaft speed");
        VERIFY_REFUSED(findFaults(slow, {}), "Name a bearing");
    }

    void strongShaftLinesAreListed_data()
    {
        QTest::addColumn<Values>("orders");
        QTest::addColumn<QString>("meaning");
        QTest::newRow("1×") << Values{1} << "unbalance";
        QTest::newRow("2×") << Values{2} << "misalignment";
        QTest::newRow("harmonics") << Values{3, 4, 5, 6, 8} << "looseness";
        QTest::newRow("vane pass") << Values{7} << "vane pass";
        QTest::newRow("twice mains") << Values{100 / shaftHz} << "electrical";
    }

    void strongShaftLinesAreListed()
    {
        QFETCH(Values, orders);
        QFETCH(QString, meaning);
        Values samples = noise(36'000, 3);
        for (const double order : orders)
            samples = sum(samples, tone(samples.size(), order * shaftHz / 12'000, 2));
        Signal signal = signalOf(samples, "mm/s");
        signal.conditions.shaftRpm = 60 * shaftHz;
        Machine pump = machineOf("6205");
        pump.vanes = 7;
        pump.mainsHz = 50;
        const FaultReport report = findFaults(signal, pump);
        QCOMPARE(report.symptoms.size(), 1U);
        QCOMPARE_LE(std::abs(report.symptoms[0].amplitude - 2), 0.05); // five standard errors
        QVERIFY2(report.words.symptoms[0].contains(meaning), qPrintable(report.words.symptoms[0]));
    }

    void theEvidenceIsMarkedWhereItWasFound()
    {
        const BearingAssessment found =
            findFaults(machineWith({0.985 * 5.4152, 0.005, 1.0}), machineOf("6205")).bearings;
        const Panel panel = evidenceFigure(found).panels.at(0);
        const auto mark = std::ranges::find(panel.marks, "BPFI + 1×", &Mark::name);
        QVERIFY(mark != panel.marks.end());
        QCOMPARE_LE(std::abs(mark->x - (0.985 * 5.4152 + 1) * shaftHz), 0.5);
    }

    void itSaysWhenTheLibraryDisagrees()
    {
        const BearingAssessment outer = findFaults(machineWith({3.5848}), machineOf("6205")).bearings;
        for (const char* label :
             {"outer race", "OR007@6", "Ball bearing, Outer_Ring", "inner and outer race", "normal load, outer race"})
            QCOMPARE(agreementWithLibrary(outer, label, false).kind, Agreement::Agree);
        for (const char* label : {"IR014", "B021", "ball or cage"})
            QCOMPARE(agreementWithLibrary(outer, label, false).kind, Agreement::Disagree);
        QCOMPARE(agreementWithLibrary(outer, "Normal", true).kind, Agreement::Disagree);
        for (const char* label : {"", "chipped tooth", "motor 3", "ball bearing", "Normal"})
            QCOMPARE(agreementWithLibrary(outer, label, false).kind, Agreement::NotComparable);
        const BearingAssessment none{.outcome = BearingAssessment::NoFaultFound};
        QCOMPARE(agreementWithLibrary(none, "as new", true).kind, Agreement::Agree);
        QCOMPARE(agreementWithLibrary(none, "healthy", false).kind, Agreement::NotComparable);
        QVERIFY(agreementWithLibrary(none, "inner race", false).text.startsWith("They disagree"));
        QCOMPARE(agreementWithLibrary({}, "inner race", false).kind, Agreement::NotComparable);
    }
};

QTEST_GUILESS_MAIN(BearingFaultsTest)
#include "bearing_faults_test.moc"
