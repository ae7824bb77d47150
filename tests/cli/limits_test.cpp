#include "support/caps.h"
#include "support/command_line.h"
#include "support/extreme_files.h"

#include <QDir>

using namespace modescope::test;
using namespace modescope::test::extreme;

namespace {

struct Trial {
    std::vector<File> files;
    QString command;
    QString before; ///< A command that makes what the other needs.
    qint64 memory = gigabyte;
    size_t seconds = 10;
};

void addColumns()
{
    QTest::addColumn<Trial>("trial");
    QTest::addColumn<int>("code");
    QTest::addColumn<QString>("expected");
}

void works(const char* name, const Trial& trial, const QString& output)
{
    QTest::newRow(name) << trial << 0 << output;
}

void refused(const char* name, const Trial& trial, const QString& error, int code = 1)
{
    QTest::newRow(name) << trial << code << error;
}

void addRecordings()
{
    const QString convert = "convert a.wav --start 999995000 --output b.npy";
    works("most samples", {{wav(1'000'000'000)}, convert}, "to 999999999: written");
    refused("more samples", {{wav(1'000'000'001)}, convert}, "a.wav has more than 1000000000 samples");
    refused("more samples in npy", {{npy(1'000'000'001, 1)}, "info a.npy"}, "a.npy has more than 1000000000 samples");
    works("most channels", {{npy(5000, 4096)}, "info a.npy --channel 4096"}, "a(:,4096)");
    refused("more channels", {{npy(5000, 4097)}, "info a.npy"}, "a.npy has more than 4096 channels");
    works("most channels in TDMS", {{tdms(4096)}, "info a.tdms"}, "g/c4096");
    refused("more channels in TDMS", {{tdms(4097)}, "info a.tdms"}, "a.tdms has more than 4096 channels");
    works("most channels in WAV", {{wav(100, 1024)}, "info a.wav"}, "ch1024");
    refused("more channels in WAV", {{wav(100, 1025)}, "info a.wav"}, "a.wav");

    const QByteArray rows = QByteArray("1.5\n2.5\n0.5\n7.5\n").repeated(50'000);
    refused("larger text", {{{"a.csv", rows, 32 * gigabyte + 1}}, "info a.csv"}, "a.csv is larger than 32 GB");
    refused("larger text to decode", {{{"a.csv", rows, 2 * gigabyte + 1}}, "info a.csv --encoding latin1"},
            "a.csv is larger than 2 GB");
    refused("larger text in rows",
            {{{"a.csv", QByteArray("1.5,2.5,").repeated(100'000), 2 * gigabyte + 1}}, "info a.csv"},
            "a.csv is larger than 2 GB");
    const auto withComment = [&](qsizetype length) {
        return File{"a.csv", rows + QByteArray(length, '#') + '\n' + rows};
    };
    works("longest line", {{withComment(131'072)}, "info a.csv"}, "400000");
    refused("far longer line", {{withComment(700'000)}, "info a.csv"}, "a.csv has a line of more than 131072");
    const auto afterTitles = [&](qsizetype kilobytes) {
        return File{"a.csv", QByteArray("Notes on a test\n").repeated(64 * kilobytes) + rows};
    };
    works("latest data", {{afterTitles(256)}, "info a.csv"}, "200000");
    refused("far later data", {{afterTitles(512)}, "info a.csv"}, "a.csv has too much text above its data");
}

void addContainers()
{
    refused("larger MAT", {{mat4(gigabyte / 2 + 1, 2)}, "info a.mat"}, "a.mat holds more than 8 GB");
    const QString tooDeep = "a.mat nests its data more than 32 deep";
    works("deepest MAT", {{nestedMat(32, false)}, "info a.mat"}, " 300 ");
    refused("deeper MAT", {{nestedMat(33, false)}, "info a.mat"}, tooDeep);
    works("deepest compressed MAT", {{nestedMat(32, true)}, "info a.mat"}, " 300 ");
    refused("deeper compressed MAT", {{nestedMat(33, true)}, "info a.mat"}, tooDeep);
    refused("far deeper compressed MAT", {{nestedMat(20'000, true)}, "info a.mat"}, tooDeep);
    refused("more cells than a compressed MAT holds", {{nestedMat(1, true, 200'000'000)}, "info a.mat"}, "a.mat");
    if (canCapMemory)
        refused("MAT past the memory", {{mat4(gigabyte / 4, 1)}, "info a.mat"}, "a.mat: There is not enough memory");
    refused("larger archive", {{overfullNpz()}, "info a.npz"}, "a.npz unpacks to more than 4 GB");

    works("longer cell array in MAT 7.3", {{mat73({100'001})}, "info a.mat --channel 1 --json"}, R"("name":"x")");
    works("most objects in TDMS", {{tdms(1, 20, 99'999)}, "info a.tdms"}, "g/c1");
    refused("more objects in TDMS", {{tdms(1, 20, 100'000)}, "info a.tdms"}, "a.tdms has more than 100000 groups");
    works("most columns in a sheet", {{sheet(1, 16'384)}, "info a.xlsx"}, " 16384 ");
    refused("more columns in a sheet", {{sheet(1, 16'385)}, "info a.xlsx"}, "a.xlsx: sheet Run1 goes past Excel's");
    refused("longer MAT to write", {{wav(260'000'001)}, "convert a.wav --output b.mat"},
            "b.mat: a MAT variable holds at most 260000000");
}

void addAnalyses()
{
    const File brief = wav(20'000);
    const QString tooLong = "Choose a span of at most %1 samples";
    works("shortest decomposition", {{brief}, "decompose a.wav --samples 16"}, "IMF 1");
    refused("shorter decomposition", {{brief}, "decompose a.wav --samples 15"}, "at least 16 samples");
    refused("longer decomposition",
            {.files = {wav(20'000'001)}, .command = "decompose a.wav --method emd --imfs 1", .memory = 4 * gigabyte},
            tooLong.arg(20'000'000));
    refused("more noise for CEEMDAN",
            {.files = {wav(5'000'001)}, .command = "decompose a.wav --method ceemdan --imfs 1", .memory = 4 * gigabyte},
            tooLong.arg(5'000'000));
    if (canCapMemory) {
        refused("decomposition past the memory", {{wav(20'000'000)}, "decompose a.wav"},
                "too long to decompose in 1.07 GB of memory");
        refused("span past the memory", {{wav(1'000'000'000)}, "levels a.wav"}, "not enough memory");
    }
    works("most IMFs", {{brief}, "decompose a.wav --method emd --imfs 30"}, "imfs=30");
    refused("more IMFs", {{brief}, "decompose a.wav --imfs 31"}, "from 0 to 30", 2);

    const QString faults = "faults a.wav --rpm 1500 --bearing 6205";
    works("shortest spectrum", {{brief}, "spectrum a.wav --samples 16"}, "Resolution: 750 Hz");
    refused("shorter spectrum", {{brief}, "spectrum a.wav --samples 15"}, "from 16 to 50000000");
    refused("longer spectrum", {{wav(50'000'001)}, "spectrum a.wav"}, " 50000001 samples");
    refused("longer search for faults", {{wav(50'000'001)}, faults}, " 50000001 samples");
    refused("far longer spectrum", {{wav(1'000'000'000)}, "spectrum a.wav"}, tooLong.arg(50'000'000));
    refused("longer order tracking", {{wav(1'000'000'000, 2)}, "gears a.wav --channel 1 --tacho 2 --pulses 1"},
            tooLong.arg(20'000'000));
    refused("more tracked samples", {{runUp(2'100'000)}, "gears a.wav --channel 1 --tacho 2 --pulses 1"},
            "more than 40000000 samples");

    const auto machine = [&](qsizetype bearings, qsizetype stages) {
        return Trial{{brief},
                     faults + QString(" --bearing 6203").repeated(bearings - 1) + " --gears " +
                         QStringList(stages, "9999:10000").join(',') + " --vanes 1000"};
    };
    works("largest machine", machine(16, 8), "samples 0 to 19999");
    refused("more bearings", machine(17, 8), "16 bearings and 8 gear stages", 2);
    refused("more stages", machine(16, 9), "16 bearings and 8 gear stages", 2);
    refused("more teeth", {{brief}, faults + " --gears 10001:20"}, "from 1 to 10000,", 2);
    refused("more vanes", {{brief}, faults + " --vanes 1001"}, "from 1 to 1000.", 2);
    refused("more pulses", {{brief}, "levels a.wav --tacho 1 --pulses 100001"}, "from 1 to 100000,", 2);
    refused("larger catalogue", {{brief, {"b.csv", "maker", 16 * megabyte + 1}}, faults + " --catalogue b.csv"},
            "b.csv is larger than 16 MB");
    refused("larger list of labelled files", {{{"b.csv", "file", 16 * megabyte + 1}}, "evaluate b.csv"},
            "b.csv is larger than 16 MB");
    const auto catalogue = [&](qsizetype titles) {
        const QByteArray table = "designation,bpfo,bpfi,ftf,bsf\nX1,3,5,0.375,1.9\n";
        return Trial{{brief, {"b.csv", QByteArray("Our bearings\n").repeated(titles) + table}},
                     faults + " --bearing X1 --catalogue b.csv"};
    };
    works("latest heading", catalogue(999), "samples 0 to 19999");
    refused("later heading", catalogue(1000), "b.csv has no heading row");

    const QString figure = "figure a.wav --kind signal --samples 100 --output b.png --height 1200 --width ";
    works("largest figure", {{brief}, figure + "1200 --dpi 50 --json"}, "b.png");
    refused("larger figure", {{brief}, figure + "1201"}, "from 30 to 1200", 2);
    refused("more pixels", {{brief}, figure + "1200 --dpi 300"}, "14173 pixels are too many");
}

void addCollections()
{
    const QString add = "library add a.mslib a.wav --segment 64 --label ";
    works("longest label", {{wav(64)}, add + QString(200, 'x')}, "added 1 reference");
    refused("longer label", {{wav(64)}, add + QString(201, 'x')}, "1 to 200 characters");
    works("most compared channels", {{wav(64, 16)}, add + 'x' + numbered(" --channel #", 16)}, "added 1 reference");
    refused("more compared channels", {{wav(64, 17)}, add + 'x' + numbered(" --channel #", 17)},
            "a.wav: at most 16 channels");
    const File segments = noisyWav(64 * 100'001);
    refused("more references", {{segments}, add + 'x'}, "a.mslib would have more than 100000 references");
    refused("more segments", {{segments}, "diagnose a.wav --library a.mslib", add + "x --samples 640"},
            "more than 100000 segments");
    refused("more classes", {classes(201, 256), "evaluate all --segment 64"}, "more than 200 classes");
    refused("more evaluated segments", {classes(3, 64 * 66'667), "evaluate all --segment 64"},
            "more than 200000 segments");

    const QString show = "project show a.msproj";
    const auto recordings = [](int count) {
        return project(R"("recordings": [)" + numbered(R"({"path": "#.wav"},)", count).chopped(1) + ']');
    };
    const auto nested = [](int depth) {
        return project(R"("x": )" + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']'));
    };
    works("most recordings in a project", {{recordings(10'000)}, show}, "10000.wav");
    refused("more recordings in a project", {{recordings(10'001)}, show}, "at most 10000 entries");
    works("deepest project", {{nested(1024)}, show}, "State");
    refused("deeper project", {{nested(1025)}, show}, "too deeply nested");
    refused("far deeper project", {{nested(1'000'000)}, show}, "too deeply nested");
    refused("larger project", {{project(R"("x": 1)", 64 * megabyte + 1)}, show}, "a.msproj is larger than the 64 MB");

    refused("longer result", {{{"a.jsonl", QByteArray(megabyte + 1, 'x') + '\n'}}, "batch a.jsonl"},
            "a.jsonl, line 1 is longer than 1048576 bytes");
    refused("more bad results", {{{"a.jsonl", QByteArray("x\n").repeated(100'000)}}, "batch a.jsonl"},
            "a.jsonl was not read from line 11 on");
}

/// Each takes seconds to reach, and would only take longer where no cap can be set.
void addDistantOnes()
{
    const auto slowly = [](const std::vector<File>& files, const QString& command, qint64 memory = gigabyte) {
        return Trial{.files = files, .command = command, .memory = memory, .seconds = 100};
    };
    works("most cells in MAT 7.3", slowly({mat73({100'000, 99'997})}, "info a.mat"), "c1(100000)");
    refused("more cells in MAT 7.3", slowly({mat73({100'000, 99'998})}, "info a.mat"),
            "a.mat has more than 200000 variables");
    works("most rows in a sheet", slowly({sheet(1'048'576, 1)}, "info a.xlsx"), " 1048576 ");
    refused("more rows in a sheet", slowly({sheet(1'048'577, 1)}, "info a.xlsx"),
            "a.xlsx: sheet Run1 goes past Excel's");
    refused("larger sheet", slowly({hollowSheet(131'073)}, "info a.xlsx", 5 * gigabyte), "a.xlsx is larger than 2 GB");
    works("most pieces in TDMS", slowly({tdms(4000, 7500)}, "info a.tdms", 4 * gigabyte), " 7500 ");
    refused("more pieces in TDMS", slowly({tdms(4000, 7501)}, "info a.tdms", 4 * gigabyte),
            "a.tdms is written in more than 30000000 pieces");
    works("longest MAT to write", slowly({wav(260'000'000)}, "convert a.wav --output b.mat", 3 * gigabyte),
          "to 259999999: written");

    const auto check = [&](qint64 references) {
        Trial trial = slowly({noisyWav(64 * references)}, "library check a.mslib");
        trial.before = "library add a.mslib a.wav --segment 64 --label x";
        return trial;
    };
    works("most checked references", check(20'000), "Each class has one recording");
    refused("more checked references", check(20'001), "a.mslib has more than 20000 references");

    const auto results = [&](int count) {
        const QByteArray row = R"({"batch_format":1,"file":"#.wav","error":"#.wav was lost."})";
        return slowly({{"a.jsonl", numbered(row + '\n', count)}}, "batch a.jsonl --output b.csv");
    };
    refused("most results, all of them failures", results(1'000'000), "1000000.wav was lost.");
    refused("more results", results(1'000'001), "more than 1000000 results");
    refused("more recordings in a batch", slowly(classes(1000, 64), "batch" + QString(" all").repeated(1001)),
            "more than 1000000 recordings");
}

} // namespace

/// The limits of docs/limits.md.
class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
#ifndef Q_OS_UNIX
        QSKIP("It needs files with holes, and caps on a process.");
#endif
    }

    void eachHoldsUnderCapsOnMemoryAndTime_data()
    {
        addColumns();
        addRecordings();
        addContainers();
        addAnalyses();
        addCollections();
        if (canCapMemory)
            addDistantOnes();
    }

    void eachHoldsUnderCapsOnMemoryAndTime()
    {
        QFETCH(const Trial, trial);
        QFETCH(const int, code);
        QFETCH(const QString, expected);
        const Scratch scratch;
        for (const File& file : trial.files) {
            const QString path = QString::fromStdString(scratch.path(file.name));
            QVERIFY(QDir().mkpath(QFileInfo(path).path()));
            scratch.write(file.name, file.bytes);
            QVERIFY(file.size <= file.bytes.size() || QFile::resize(path, file.size));
        }
        if (!trial.before.isEmpty())
            QCOMPARE(runIn(scratch, trial.before).code, 0);

        // Each thread takes address space, so their number must not depend on the machine.
        const Run run =
            runCapped(scratch, trial.command + " --threads 2", static_cast<size_t>(trial.memory), trial.seconds);
        const QString said = code == 0 ? QString::fromUtf8(run.output) : run.errors;
        QVERIFY2(run.code == code, qPrintable(QString("exit code %1: %2").arg(run.code).arg(run.errors.left(500))));
        QVERIFY2(said.contains(expected), qPrintable(said.left(500)));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
