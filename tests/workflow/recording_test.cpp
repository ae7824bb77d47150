#include "io/csv_writer.h"
#include "io/write_signal.h"
#include "support/files.h"
#include "workflow/import.h"
#include "workflow/survey.h"

#include <sys/resource.h>

#include <cmath>
#include <csignal>

using namespace modescope;
using namespace modescope::test;

class RecordingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QString warningsAbout(const Values& values)
    {
        Recording recording{.channels = {{.name = "x"}}};
        recording.channels.front().hold(Samples(values));
        recording.notes = survey(recording, {{0, {0, values.size()}}}).front().warnings;
        return notesOf(recording);
    }

private Q_SLOTS:
    void channelsAreChosenByPositionNameOrPart()
    {
        const Recording recording{
            .path = "a.mat",
            .channels = {{.name = "X105_DE_time"}, {.name = "X105_FE_time"}, {.name = "time"}, {.name = "1"}}};
        QCOMPARE(recording.findChannel("1"), 0U);
        QCOMPARE(recording.findChannel("fe"), 1U);
        QCOMPARE(recording.findChannel("TIME"), 2U);
        VERIFY_REFUSED(recording.findChannel(""), "1 = X105_DE_time, 2 = X105_FE_time");
        VERIFY_REFUSED(recording.findChannel("X105"), "fits several");
        for (const char* absent : {"0", "5", "99999999999999999999999", "BA"})
            VERIFY_REFUSED(recording.findChannel(absent), "has no channel");
    }

    void aSpanMustLieWithinTheChannel()
    {
        const Recording recording = m_scratch.open(csvOf(noise(100, 1)));
        QCOMPARE(recording.span(0, 40, {}).count, 60U);
        VERIFY_REFUSED(recording.span(0, 100, {}), "It has 100 samples");
        VERIFY_REFUSED(recording.span(0, 40, 61), "at most 60");
    }

    void scaleUnitAndSensitivityApplyInThatOrder()
    {
        const QByteArray file = csvOf({20, -40, 10}, 1000, "Time [s],x [mV]");
        const Recording sensed = m_scratch.open(file, {.sensitivity = "10 mV/(m/s^2)"});
        QCOMPARE(outline(sensed), "x [m/s²] 3@1000");
        QCOMPARE_LE(largestDifference(valuesOf(sensed), Values{2, -4, 1}), 1e-12);
        QCOMPARE(valuesOf(m_scratch.open(file, {.unit = "V", .scale = 5, .sensitivity = "0.5V/g"})).front(), 200.0);
        QCOMPARE(outline(m_scratch.open(file, {.scale = 5})), "x [] 3@1000");
        VERIFY_REFUSED(m_scratch.open(file, {.unit = "g", .sensitivity = "100mV/g"}), "no channel in volts");
        VERIFY_REFUSED(m_scratch.open(file, {.sensitivity = "100"}), "such as 100 mV/g");
        QVERIFY(notesOf(m_scratch.open(file, {.rateHz = 2000})).contains("1000 Hz; 2000 Hz is used"));
    }

    void aFileThatChangesIsNotMixedWithItsOldSelf()
    {
        const Recording recording = openRecording(m_scratch.write("live.csv", csvOf(noise(100, 1))));
        const std::string path = m_scratch.path("live.npy");
        writeSignal(path, recording.signal(0, {0, 100}));
        const Recording lazy = openRecording(path);
        writeSignal(path, recording.signal(0, {0, 50}));
        VERIFY_REFUSED(valuesOf(lazy), "has changed since it was opened");
    }

    void faultsOfTheMeasurementArePointedOut()
    {
        QCOMPARE(warningsAbout(noise(5000, 1)), "");
        QVERIFY(warningsAbout(Values(500, 2.5)).contains("constant at 2.5"));
        QVERIFY(warningsAbout(generated(5000, [](double i) {
                    return std::min(0.8, std::sin(0.1 * i));
                })).contains("clipped: it stays at 0.8"));
        QVERIFY(warningsAbout(sum(noise(5000, 1), Values(5000, 100))).contains("offset of 100"));
    }

    void aSurveyInPiecesEqualsOneOfTheWhole()
    {
        constexpr double count = 1'000'001;
        Recording recording{.channels = {{}}};
        recording.channels.front().hold(Samples(generated(static_cast<size_t>(count), [](double i) { return i; })));
        QCOMPARE(survey(recording, {{0, recording.span(0, 0, {})}}).front().rms,
                 std::sqrt((count - 1) * (2 * count - 1) / 6));
    }

    void whatIsConvertedReadsBack()
    {
        Signal signal = signalOf(noise(70'000, 1, 30.0), "m/s²").slice({5, 69'990});
        signal.origin.channel = "Lüfter, vorn";
        signal.conditions = {.shaftRpm = 1480, .date = "2026-04-03T14:30:00"};
        for (const std::string ending : {"csv", "wav", "mat", "npy"}) {
            const std::string path = m_scratch.path("out.") + ending;
            QCOMPARE(writeSignal(path, signal).size(), ending == "npy" ? 1U : 0U);
            const Recording recording = openRecording(path);
            QCOMPARE(outline(recording), ending == "npy" ? "out [] 69990@?" : "Lüfter, vorn [m/s²] 69990@12000");
            QCOMPARE_LE(largestDifference(valuesOf(recording), signal.samples), ending == "wav" ? 1e-5 : 0.0);
            QCOMPARE(recording.conditions.date, ending == "npy" || ending == "csv" ? "" : "2026-04-03T14:30:00");
            QCOMPARE(recording.conditions.shaftRpm.value_or(0), ending == "mat" ? 1480 : 0);
        }
    }

    void aFailedWriteLeavesTheOldFile()
    {
        const std::string path = m_scratch.write("old.wav", "precious");
        Signal signal = signalOf(noise(100, 1));
        signal.rateHz = 12.5;
        VERIFY_REFUSED(writeSignal(path, signal), "whole number of hertz");
        QCOMPARE(contentsOf(path), "precious");
        QVERIFY(QFile::link(QString::fromStdString(path), QString::fromStdString(m_scratch.path("link.wav"))));
        VERIFY_REFUSED(requireWritable(m_scratch.path("link.wav"), {path}), "would be overwritten");
    }

    void aDiskThatFillsUpLeavesTheOldFile()
    {
        const std::string path = m_scratch.write("full.bin", "precious");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{50'000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        QStringList refusals;
        setrlimit(RLIMIT_FSIZE, &small);
        refusals +=
            refusalOf([&] { writeAtomically(path, [](QIODevice& file) { file.write(QByteArray(60'000, 'x')); }); });
        for (const std::string& ending : writableEndings())
            refusals += refusalOf([&] { writeSignal(m_scratch.path("full.") + ending, signalOf(noise(15'000, 1))); });
        setrlimit(RLIMIT_FSIZE, &usual);
        QCOMPARE(refusals.filter("cannot be written"), refusals);
        QCOMPARE(contentsOf(path), "precious");
    }

    void textIsNoFormulaInCsv()
    {
        writeCsv(m_scratch.path("cells.csv"), [](CsvWriter& csv) {
            for (const char* text : {"=1+1", " @x", "a;b", "say \"hi\"", "plain"})
                csv.add(text);
            csv.add(-100'000.0);
            csv.endRow();
        });
        QCOMPARE(contentsOf(m_scratch.path("cells.csv")), R"('=1+1,' @x,"a;b","say ""hi""",plain,-100000)"
                                                          "\n");
    }

    void onlyAnUncleanTableHasQuestions()
    {
        const auto tried = [&](const QByteArray& bytes) { return tryImport(m_scratch.write("tried.csv", bytes), {}); };
        QVERIFY(!tried(csvOf(noise(50, 1))).hasQuestions());
        QVERIFY(tried("a\n0.5\n0.25\n").hasQuestions());
        QVERIFY(tried("12,5\n14,25\n11,75\n").hasQuestions());
        QVERIFY(tried(csvOf(noise(50, 1), 1000,
                            "Time [s],L\xFC"
                            "fter [g]"))
                    .hasQuestions());
        QCOMPARE(tried("Run 7 at -1.5 bar\na\n0.5\n").shape, tried("Run 12 at 2 bar\na\n-3\n1\n").shape);
        QVERIFY(tried("a,b\n0.5,1\n").shape != tried("a;b\n0.5;1\n").shape);
    }

    void aSpecSurvivesBeingStored()
    {
        const ImportSpec spec{{'\t', ',', 0, 3, "ms", "Big5"}, 25'600, "V", -2.5, "100 mV/g", true};
        QVERIFY(importSpecFrom(toJson(spec)) == spec);
        QVERIFY(importSpecFrom(toJson({})) == ImportSpec());
    }
};

QTEST_GUILESS_MAIN(RecordingTest)
#include "recording_test.moc"
