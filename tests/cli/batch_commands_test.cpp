#include "analysis/simulation.h"
#include "support/command_line.h"

#include <QDir>
#include <QJsonObject>
#include <QProcess>

using namespace modescope;
using namespace modescope::test;
using enum simulation::Condition;

class BatchCommandsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const QString m_flags = " --library motor.mslib --trials 4 --rpm 1485 --bearing 6205 --zones group2-rigid";

    [[nodiscard]] Run run(const QString& command) const { return runIn(m_scratch, command); }
    [[nodiscard]] QString path(const QString& name) const { return QString::fromStdString(m_scratch.path(name)); }

    void start(QProcess& process, const QString& command) const
    {
        process.setWorkingDirectory(path("."));
        process.setEnvironment(environmentIn(m_scratch));
        process.start(commandLinePath(), QProcess::splitCommand(command));
    }

private Q_SLOTS:
    void initTestCase()
    {
        QDir().mkpath(path("life"));
        for (uint32_t day = 1; day <= 9; ++day) {
            m_scratch.write(QString("life/2026-04-0%1.csv").arg(day),
                            day == 2 ? "" : csvOf(simulation::record(day > 6 ? InnerRace : Healthy, 12'000, day)));
        }
        m_scratch.write("healthy.csv", csvOf(simulation::record(Healthy, 15'000, 20)));
        m_scratch.write("inner.csv", csvOf(simulation::record(InnerRace, 15'000, 20)));
        QCOMPARE(run("library add motor.mslib healthy.csv --label healthy").code, 0);
        QCOMPARE(run("library add motor.mslib inner.csv --label inner").code, 0);
        QVERIFY(QFile::setPermissions(path("motor.mslib"), QFile::ReadOwner));
    }

    void splitAndWholeRunsAgree()
    {
        std::array<QProcess, 3> workers;
        for (size_t worker = 0; worker < workers.size(); ++worker) {
            QString command = "batch --json --threads 1" + m_flags;
            for (int day = 9 - static_cast<int>(worker); day > 0; day -= 3)
                command += QString(" life/2026-04-0%1.csv").arg(day);
            workers[worker].setStandardOutputFile(path(QString("part%1.jsonl").arg(worker)));
            start(workers[worker], command);
        }
        for (QProcess& worker : workers)
            QVERIFY(worker.waitForFinished(mostMilliseconds));

        for (const QString command : {"batch", "batch --json", "trend", "trend --json"}) {
            const Run whole = run(command + " life" + m_flags);
            const Run split = run(command + " part2.jsonl part0.jsonl part1.jsonl");
            QVERIFY2(whole.code == 1 && split.code == 1 && whole.output.count("2026-04-0") >= 8,
                     qPrintable(whole.errors));
            QCOMPARE(split.output, whole.output);
        }
    }

    void linesComeInInputOrder()
    {
        const Run batch = run("batch --json life/2026-04-09.csv nowhere.csv life/2026-04-01.csv" + m_flags);
        QCOMPARE(batch.output.count('\n'), 3);
        QCOMPARE(batch.record(0)["verdict"], "inner");
        QCOMPARE(batch.record(0)["fault"], "inner-race");
        QVERIFY(batch.record(1)["error"].toString().contains("nowhere.csv does not exist"));
        QCOMPARE(batch.record(2)["status"], "no-finding");
        QCOMPARE(batch.record(2)["rms"], run("levels --json life/2026-04-01.csv").record()["rms"]);

        const Run trend = run("trend --json life/2026-04-09.csv life/2026-04-01.csv life/2026-04-08.csv "
                              "life/2026-04-03.csv --baseline 2 --sustain 2 --output trend.csv --figures trend.svg");
        QVERIFY2(trend.code == 0 && trend.errors.contains("Alarm since 2026-04-08"), qPrintable(trend.errors));
        for (int line = 0; line < 4; ++line)
            QCOMPARE(trend.record(line)["alarm"], line % 2 == 0);
        QVERIFY(contentsOf(m_scratch.path("trend.csv")).split('\n').at(3).contains(",1,3,false,"));
        QVERIFY(contentsOf(m_scratch.path("trend-indicators.svg")).contains("First alarm"));
        QVERIFY(QFile::exists(path("trend-waterfall.svg")));
    }

    void aKilledRunResumes()
    {
        // It cannot end by itself, since nobody reads what it prints and a pipe holds less.
        const QString command = "batch --json" + QString(" healthy.csv inner.csv").repeated(100);
        QProcess process;
        start(process, command);
        QVERIFY(process.waitForReadyRead(120'000));
        process.kill();
        QVERIFY(process.waitForFinished() && process.exitStatus() == QProcess::CrashExit);

        const Run resumed = run(command);
        QVERIFY2(resumed.code == 0 && resumed.errors.contains("taken from an interrupted run"),
                 qPrintable(resumed.errors));
        const Run fresh = run(command);
        QVERIFY(!fresh.errors.contains("interrupted") && fresh.output.count('\n') == 200);
        QCOMPARE(resumed.output, fresh.output);
        QVERIFY(QDir(path("cache/modescope/batch")).isEmpty());
    }

    void aRunThatCannotWriteItsResultResumes()
    {
        QVERIFY(QDir().mkpath(path("blocked-waterfall.svg")));
        const QString command = "trend life --figures %1.svg";
        QVERIFY(run(command.arg("blocked")).errors.contains("blocked-waterfall.svg"));
        QVERIFY(run(command.arg("free")).errors.contains("8 results were taken from an interrupted run"));
        QVERIFY(QDir(path("cache/modescope/batch")).isEmpty());
    }

    void aRunThatPrintsToAFullDiskResumes()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no device that is always full.");
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        start(process, "trend life --json");
        QVERIFY(process.waitForFinished(mostMilliseconds));
        QVERIFY(run("trend life --json").errors.contains("8 results were taken from an interrupted run"));
    }

    void anOutputMayLieAmongTheRecordingsButReplacesNone()
    {
        for (int time = 0; time < 2; ++time)
            QVERIFY(run("batch life --output life/table.csv").output.startsWith("9 recordings"));
        for (const QString command :
             {"batch life --output life/2026-04-01.csv", "trend life --output life/2026-04-01.csv"})
            QVERIFY(run(command).errors.contains("is an input"));
        QCOMPARE(run("batch life --output table.xlsx").code, 2);
        QCOMPARE(run("batch life --tacho 2").code, 2);
        QCOMPARE(run("trend life --sustain 0").code, 2);
        QVERIFY(run("batch life --library nowhere.mslib").errors.contains("nowhere.mslib"));
    }
};

QTEST_GUILESS_MAIN(BatchCommandsTest)
#include "batch_commands_test.moc"
