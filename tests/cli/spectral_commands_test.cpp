#include "analysis/simulation.h"
#include "support/command_line.h"

#include <QJsonArray>

using namespace modescope;
using namespace modescope::test;

class SpectralCommandsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    [[nodiscard]] Run run(const QString& command) const { return runIn(m_scratch, command); }

private Q_SLOTS:
    void initTestCase()
    {
        m_scratch.write("tone.csv", csvOf(tone(12'000, 0.01, 2)));
        m_scratch.write("outer.csv", csvOf(simulation::record(simulation::Condition::OuterRace, 24'000, 1)));
        m_scratch.write("healthy.csv", csvOf(simulation::record(simulation::Condition::Healthy, 24'000, 1)));
    }

    void theAmplitudeIsAPeakValueWhateverIsShown()
    {
        const QJsonValue peak = run("spectrum tone.csv --measure peak-to-peak --rpm 3600 --json").record()["peaks"][0];
        QCOMPARE_LE(std::abs(peak["amplitude"].toDouble() - 2), 1e-4);
        QCOMPARE_LE(std::abs(peak["level"].toDouble() - 4), 1e-4);
        QCOMPARE(peak["line"].toString(), "2×");
    }

    void theCsvSaysWhatItHolds()
    {
        QCOMPARE(run("spectrum tone.csv --axis cpm --measure rms --levels db --output lines.csv").code, 0);
        const QByteArrayList rows = contentsOf(m_scratch.path("lines.csv")).trimmed().split('\n');
        QCOMPARE(rows.size(), 1 + 6001);
        QCOMPARE(rows[0].trimmed(), "Frequency (CPM),RMS amplitude (dB re 1 g)");
        QCOMPARE(rows[121].split(',')[0].toDouble(), 7200.0);
        QCOMPARE_LE(std::abs(rows[121].split(',')[1].toDouble() - 3.0103), 1e-3);
    }

    void mistakesOfUsageExitWithTwo()
    {
        for (const char* command :
             {"spectrum tone.csv --band 100:900", "spectrum tone.csv --prewhiten",
              "spectrum tone.csv --kind envelope --quantity velocity", "spectrum tone.csv --imf 0",
              "faults outer.csv --rpm 1485", "faults outer.csv --rpm 1485 --bearing 6205@2"})
            QVERIFY2(run(command).code == 2, command);
        QVERIFY(run("faults outer.csv --bearing 6205").errors.contains("--rpm"));
    }

    void eachFileGetsItsVerdictAndItsRow()
    {
        const Run result =
            run("faults outer.csv missing.csv healthy.csv --rpm 1485 --bearing 6205 --json --output all.csv");
        QCOMPARE(result.code, 1);
        QCOMPARE(result.record(0)["fault"].toString(), "outer-race");
        QCOMPARE_GT(result.record(0)["evidence"][0]["lines"][0]["above_noise_db"].toDouble(), 15);
        QVERIFY(result.record(1)["error"].isString());
        QCOMPARE(result.record(2)["fault"].toString(), "none");
        const QByteArray table = contentsOf(m_scratch.path("all.csv"));
        QVERIFY2(table.contains("outer.csv,outer-race,fault,") && table.contains("missing.csv,,error,"), table);
    }

    void aRecordingThatCannotShowAFaultGivesNull()
    {
        const QJsonValue record = run("faults outer.csv --rpm 1500 --bearing 6205 --samples 1000 --json").record();
        QVERIFY(record["fault"].isNull());
        QCOMPARE(record["needs"]["seconds"].toDouble(), 1.0);
    }

    void aCatalogueIsUsedAndNeverReplaced()
    {
        const QByteArray table =
            "maker,designation,balls,ball diameter,pitch diameter,contact angle\nAcme,X1,9,2.034,10,0";
        m_scratch.write("own.csv", table);
        const QString command = "faults outer.csv --rpm 1485 --catalogue own.csv --bearing x1";
        QVERIFY(run(command).output.contains("Bearing fault: outer race"));
        QCOMPARE_NE(run(command + " --output own.csv").code, 0);
        QCOMPARE(contentsOf(m_scratch.path("own.csv")), table);
    }

    void noOutputReplacesAnOverlayOrAnotherOutput()
    {
        const QByteArray before = contentsOf(m_scratch.path("healthy.csv"));
        QVERIFY(run("spectrum outer.csv --overlay healthy.csv --figure a.png --output healthy.csv")
                    .errors.contains("is an input"));
        QCOMPARE(contentsOf(m_scratch.path("healthy.csv")), before);
        for (const char* command : {"spectrum outer.csv", "faults outer.csv --rpm 1485 --bearing 6205"})
            QVERIFY(run(QString(command) + " --figure a.csv --output a.csv").errors.contains("two outputs"));
    }
};

QTEST_GUILESS_MAIN(SpectralCommandsTest)
#include "spectral_commands_test.moc"
