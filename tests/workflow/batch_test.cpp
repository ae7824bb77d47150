#include "analysis/simulation.h"
#include "io/batch/result_files.h"
#include "io/batch/row_json.h"
#include "io/machine_text.h"
#include "present/batch_views.h"
#include "present/language.h"
#include "present/text.h"
#include "support/batch_rows.h"
#include "support/files.h"
#include "workflow/add_references.h"

#include <QDir>

#include <tbb/task_arena.h>

#include <cmath>

using namespace modescope;
using namespace modescope::test;
using enum simulation::Condition;

class BatchTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    BatchSettings m_settings;
    std::string m_fleet;
    BatchRows m_rows;

    std::string folder(const QString& name)
    {
        QDir().mkpath(QString::fromStdString(m_scratch.path(name)));
        return m_scratch.path(name);
    }

    static void addTo(const std::string& library, const std::string& label, simulation::Condition condition)
    {
        Addition addition;
        addition.label = label;
        addition.spans = {{signalOf(simulation::record(condition, 15'000, 9), "g")}};
        addReferences(library, addition);
    }

    /// Stops a run once it has handed over its last row, before it has finished. Returns how many were reused.
    static int reusedByUnfinishedRun(const std::string& input, const BatchSettings& settings, BatchRows* rows = nullptr)
    {
        int reused = 0;
        Batch(listInputs({input}), settings).run([&](const Measured& measured) {
            reused += measured.isReused ? 1 : 0;
            if (rows)
                rows->push_back(measured.row);
        });
        return reused;
    }

    BatchRows readBack(const QList<QByteArray>& contents)
    {
        std::vector<std::string> files;
        files.reserve(static_cast<size_t>(contents.size()));
        for (const QByteArray& bytes : contents)
            files.push_back(m_scratch.write(QString("part%1.jsonl").arg(files.size() + 1), bytes));
        return batchRows(files, {});
    }

private Q_SLOTS:
    void initTestCase()
    {
        useLanguage("en");
        qputenv("XDG_CACHE_HOME", m_scratch.path("cache").c_str());
        m_fleet = folder("fleet");
        m_scratch.write("fleet/1_2026-04-03.csv", csvOf(simulation::record(Healthy, 15'000, 1)));
        m_scratch.write("fleet/2.csv", csvOf(simulation::record(InnerRace, 15'000, 2)));
        m_scratch.write("fleet/3.csv", csvOf(Values(15'000, 1.0)));
        // 2 g at 100 Hz is 22.07 mm/s RMS.
        m_scratch.write("fleet/10.csv", csvOf(sum(tone(15'000, 100.0 / 12'000, 2), noise(15'000, 1, 0.01))));
        m_scratch.write("fleet/11.csv", csvOf(noise(2000, 1, 0.1)));
        m_settings.reading.conditions.shaftRpm = simulation::shaftRpm;
        m_settings.machine.bearings = parseBearings("6205", {});
        m_settings.levels.zoning = Zoning::Group2Rigid;
        m_settings.library = m_scratch.path("motor.mslib");
        m_settings.recipe.trials = 4;
        addTo(m_settings.library, "healthy", Healthy);
        addTo(m_settings.library, "=inner 内圈", InnerRace);
        m_rows = batchRows({m_fleet}, m_settings);
        QCOMPARE(m_rows.size(), 5);
    }

    void eachFileGetsItsRowAndTheWorstComesFirst()
    {
        QCOMPARE(m_rows[0].library->label, "healthy");
        QCOMPARE(m_rows[0].conditions.date, "2026-04-03");
        QCOMPARE(m_rows[1].bearing->fault, BearingPart::InnerRace);
        QVERIFY(m_rows[2].error.contains("constant"));
        QCOMPARE_LT(std::abs(*m_rows[3].velocityMmPerSecond - 22.07), 0.1);
        QCOMPARE_LT(std::abs(m_rows[3].rms - std::sqrt(2.0)), 0.001);
        // Too short for the library, which costs only that verdict.
        QVERIFY(!m_rows[4].library && m_rows[4].omissions.size() == 1 && m_rows[4].rms > 0);

        using enum BatchColumn;
        const QList<QStringList> table = batchTable(m_rows, {File, BatchColumn::Status});
        QCOMPARE(table, (QList<QStringList>{{"File", "Status"},
                                            {"10.csv", "Danger"},
                                            {"2.csv", "Alert"},
                                            {"11.csv", "Check"},
                                            {"3.csv", "Error"},
                                            {"1_2026-04-03.csv", "No finding"}}));
        QCOMPARE(BatchOverview(m_rows).summary(),
                 "5 recordings: 1 in danger, 1 alert, 1 to check, 1 error and 1 with no finding.");
    }

    void threadsChangeNothing()
    {
        for (const int threads : {1, 7})
            QVERIFY(tbb::task_arena(threads).execute([&] { return batchRows({m_fleet}, m_settings); }) == m_rows);
    }

    void aFolderStandsForItsRecordings()
    {
        const std::string root = folder("listed");
        folder("listed/pump 2");
        folder("listed/.trash");
        for (const char* name : {"b.WAV", "pump 2/2004.02.12.10.32.39", "a10.csv", "a9.csv", "notes.pdf", "README",
                                 ".hidden.csv", ".trash/old.csv", "earlier.jsonl"})
            m_scratch.write(QString("listed/") + name, "1");
        QVERIFY(writeRows(root + "/table.csv", [&](const RowSink& take) { take(m_rows[0]); }));
        const BatchInputs inputs = listInputs({root + '/'});
        QCOMPARE(inputs.recordings, (std::vector{root + "/a9.csv", root + "/a10.csv", root + "/b.WAV",
                                                 root + "/pump 2/2004.02.12.10.32.39"}));
        QVERIFY(inputs.results.empty() && inputs.passedOver == 3);
        VERIFY_REFUSED(listInputs({folder("bare")}), "holds no recordings");
        const std::string part = m_scratch.write("bare/part.jsonl", "1");
        QCOMPARE(listInputs({folder("bare")}).results, std::vector{part});
    }

    void aRowIsReusedOnlyIfNothingChanged()
    {
        const std::string run = folder("run");
        const auto write = [&](const QString& name, unsigned seed) {
            // Six characters a line, so that other contents have the same size.
            QByteArray text;
            for (const double value : noise(5000, seed))
                text += QByteArray::number(std::lround(50'000 + 1000 * value)) + '\n';
            return QString::fromStdString(m_scratch.write("run/" + name, text));
        };
        const QString first = write("a.txt", 1);
        write("b.txt", 2);
        write("c.txt", 3);
        BatchSettings settings;
        settings.reading.spec.rateHz = 12'000;
        settings.recipe.trials = 2;
        settings.library = m_scratch.path("edited.mslib");
        addTo(settings.library, "healthy", Healthy);
        BatchRows fresh, resumed;
        QCOMPARE(reusedByUnfinishedRun(run, settings, &fresh), 0);
        QCOMPARE(reusedByUnfinishedRun(run, settings, &resumed), 3);
        QVERIFY(resumed == fresh);

        const QDateTime modified = QFileInfo(first).lastModified();
        QFile changed(write("a.txt", 4));
        QVERIFY(changed.open(QIODevice::ReadWrite) && changed.setFileTime(modified, QFile::FileModificationTime));
        QCOMPARE(reusedByUnfinishedRun(run, settings), 2);

        // As a kill leaves it.
        const QDir cache(QString::fromStdString(m_scratch.path("cache/modescope/batch")));
        QFile journal(cache.entryInfoList(QDir::Files).at(0).filePath());
        QVERIFY(journal.resize(journal.size() - 100));
        QCOMPARE(reusedByUnfinishedRun(run, settings), 2);
        QCOMPARE(reusedByUnfinishedRun(run, settings), 3);

        const QList<std::function<void(BatchSettings&)>> changes{
            [](BatchSettings& s) { s.reading.spec.scale = 2; },
            [](BatchSettings& s) { s.reading.conditions.shaftRpm = 1500; },
            [](BatchSettings& s) { s.reading.conditions.date = "2026-01-01"; },
            [](BatchSettings& s) { s.levels.zoning = Zoning::Group1Rigid; },
            [](BatchSettings& s) { s.recipe.seed = 2; },
            [](BatchSettings& s) { addTo(s.library, "inner race", InnerRace); }};
        for (const auto& change : changes) {
            BatchSettings other = settings;
            change(other);
            QCOMPARE(reusedByUnfinishedRun(run, other), 0);
        }
        std::ignore = batchRows({run}, settings);
        QCOMPARE(reusedByUnfinishedRun(run, settings), 0);
    }

    void linesGiveBackTheRowsInAnyOrder()
    {
        QList<QByteArray> lines;
        std::ranges::transform(m_rows, std::back_inserter(lines), jsonLine);
        QVERIFY(readBack({lines.join()}) == m_rows);
        // With a repeat, a blank line, a byte order mark, CR LF and no last line break.
        QVERIFY(readBack({lines[4] + '\n' + lines[1], "\xEF\xBB\xBF" + lines[3].trimmed() + "\r\n" + lines[1],
                          lines[2] + lines[0].trimmed()}) == m_rows);
        // A worker that was run again has made good its failure.
        QVERIFY(readBack({jsonLine(failedRow(m_rows[0].path, "no drive")), lines.join()}) == m_rows);
        QCOMPARE(machineOf(m_rows[0]), m_settings.machine);
    }

    void aBadLineCostsOnlyItself_data()
    {
        const QByteArray good = jsonLine(m_rows[1]);
        const auto with = [&](const char* before, const char* after) {
            return QByteArray(good).replace(before, after);
        };
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("error");
        QTest::newRow("torn") << good.left(700) << "part1.jsonl, line 2 is cut short";
        QTest::newRow("no JSON") << QByteArray("Saved.\n") << "line 2: This is no whole JSON";
        QTest::newRow("another command's") << QByteArray(R"({"file":"a","rms":1})") << "no result of the commands";
        QTest::newRow("newer") << with("\"batch_format\":1", "\"batch_format\":2") << "newer Modescope";
        QTest::newRow("a missing key") << with("\"rms\"", "\"RMS\"") << "line 2: rms must be a number";
        QTest::newRow("a bad choice") << with("inner-race\",\"file", "rim\",\"file") << "fault: \"rim\"";
        QTest::newRow("a bad date") << with("\"date\":null", "\"date\":\"3/4/26\"") << "line 2: date:";
        QTest::newRow("too long") << QByteArray(longestResultLine + 9, ' ') << "line 2 is longer than";
    }

    void aBadLineCostsOnlyItself()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, error);
        const BatchRows rows = readBack({jsonLine(m_rows[0]) + line, jsonLine(m_rows[3])});
        QVERIFY(rows.size() == 3 && rows[0] == m_rows[0] && rows[1] == m_rows[3]);
        QVERIFY2(rows[2].error.contains(error), qPrintable(rows[2].error));
    }

    void resultsThatDifferAreNeverMixedSilently()
    {
        BatchSettings scaled;
        scaled.reading.spec.scale = 2;
        const BatchRows other = batchRows({m_rows[0].file, m_rows[1].file}, scaled);
        const BatchRows clash = readBack({jsonLine(m_rows[0]), jsonLine(other[0])});
        QVERIFY(clash.size() == 1 && clash[0].error.contains("two results") &&
                clash[0].error.contains("part2.jsonl, line 1"));
        const BatchRows mixed = readBack({jsonLine(m_rows[0]), jsonLine(other[1])});
        QVERIFY(BatchOverview(mixed).cautions().join(' ').contains("2 different settings"));
        QVERIFY(readBack({QByteArray()}).at(0).error.contains("is empty"));

        // A recording that is named too is analysed anew.
        const BatchRows renewed =
            batchRows({m_scratch.write("old.jsonl", jsonLine(m_rows[0])), m_rows[0].file}, scaled);
        QVERIFY(renewed == BatchRows{other[0]});
    }

    void aTableKeepsTextAsTextAndIsNeverLost()
    {
        const std::string path = m_scratch.path("table.csv");
        const auto all = [&](const RowSink& take) { std::ranges::for_each(m_rows, take); };
        QVERIFY(writeRows(path, all));
        const QByteArray table = contentsOf(path);
        QVERIFY(table.count('\n') == 6 && table.contains(",'=inner 内圈,") && !table.contains(",="));
        QVERIFY(!writeRows(path, [&](const RowSink& take) { take(m_rows[2]); }));
        if (const auto refusal = refusalOnAFullDisk(100, [&] { std::ignore = writeRows(path, all); }))
            QVERIFY(refusal->contains("cannot be written"));
        QCOMPARE(contentsOf(path), table);
    }

    void namesGiveDatesOnlyWhereTheyAreSure_data()
    {
        QTest::addColumn<QString>("date");
        QTest::newRow("2004.02.12.10.32.39") << "2004-02-12T10:32:39";
        QTest::newRow("data-20130307T015746Z.mat") << "2013-03-07T01:57:46";
        QTest::newRow("pump7_2026-04-03_1430.wav") << "2026-04-03T14:30:00";
        QTest::newRow("2026_04_03 14h30m05.csv") << "2026-04-03T14:30:05";
        QTest::newRow("2026-04-03_01.csv") << "2026-04-03";
        QTest::newRow("2026-04-03_25600.csv") << "2026-04-03";
        QTest::newRow("2026-04-03_1500rpm.csv") << "2026-04-03";
        QTest::newRow("fan 13.04.2026.csv") << "2026-04-13";
        QTest::newRow("fan 03-04-2026.csv") << "";
        QTest::newRow("2026-02-30.csv") << "";
        QTest::newRow("acc_00001.csv") << "";
        QTest::newRow("serial 4720260403.csv") << "";
    }

    void namesGiveDatesOnlyWhereTheyAreSure()
    {
        QTEST(QString::fromStdString(isoDateInName(QTest::currentDataTag())), "date");
    }

    void aFilesOwnDateComesFirstAndItsTimeOnlyIfAsked()
    {
        using enum DateSource;
        QCOMPARE(dateOf("a_2026-04-03.csv", "2025-01-01", Automatic), (RecordingDate{"2025-01-01", Contents}));
        QCOMPARE(dateOf("a_20260403_0900.csv", "2026-04-03", Automatic), (RecordingDate{"2026-04-03T09:00:00", Name}));
        QCOMPARE(dateOf("2026-04-03/a.csv", {}, Folder), (RecordingDate{"2026-04-03", Folder}));
        QCOMPARE(dateOf(m_rows[1].path, {}, Automatic), RecordingDate());
        QCOMPARE_LT(std::abs(secondsOf(dateOf(m_rows[1].path, {}, Modified).iso) -
                             static_cast<double>(
                                 QFileInfo(QString::fromStdString(m_rows[1].path)).lastModified().toSecsSinceEpoch())),
                    1);
    }
};

QTEST_GUILESS_MAIN(BatchTest)
#include "batch_test.moc"
