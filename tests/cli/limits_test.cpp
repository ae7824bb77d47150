#include "support/command_line.h"

#include <QDir>

#include <random>

using namespace modescope::test;

namespace {

constexpr qint64 megabyte = 1 << 20, gigabyte = 1 << 30;

struct File {
    QString name;
    QByteArray bytes;
    qint64 size = 0; ///< If it is more than the bytes, the rest is a hole that takes no room on the disk.
};

struct Trial {
    std::vector<File> files;
    QString command;
    QString before; ///< A command that makes what the other needs.
    qint64 memory = gigabyte;
};

QByteArray words(const std::vector<qint64>& values)
{
    return bytesOf(std::vector<quint32>(values.begin(), values.end()));
}

QByteArray randomBytes(qint64 count, unsigned seed = 1)
{
    QByteArray bytes(count, '\0');
    std::ranges::generate(bytes, [random = std::mt19937(seed)]() mutable { return static_cast<char>(random()); });
    return bytes;
}

/// With each number below `count` for the # in the pattern.
QByteArray numbered(const QByteArray& pattern, int count)
{
    QByteArray text;
    for (int number = 0; number < count; ++number)
        text += QByteArray(pattern).replace('#', QByteArray::number(number + 1));
    return text;
}

/// Of 8 bits at 12 kHz, and constant after its `start`.
File wav(qint64 frames, qint64 channels = 1, const QByteArray& start = randomBytes(20'000))
{
    const qint64 bytes = frames * channels;
    return {"a.wav",
            "RIFF" + words({36 + bytes}) + "WAVEfmt " +
                words({16, 1 | channels << 16, 12'000, 12'000 * channels, channels | 8 << 16}) + "data" +
                words({bytes}) + start.left(bytes),
            44 + bytes};
}

File noisyWav(qint64 frames, const QString& name = "a.wav")
{
    File file = wav(frames, 1, randomBytes(frames, static_cast<unsigned>(qHash(name, 0))));
    file.name = name;
    return file;
}

/// Channel 2 has a pulse for each turn of a shaft that runs up to twenty times its first speed.
File runUp(qint64 frames)
{
    QByteArray samples;
    for (double period = 400; samples.size() < 2 * frames; period = std::max(20.0, 0.98 * period)) {
        const auto half = static_cast<qsizetype>(period / 2);
        samples += QByteArray("\x70\xF0").repeated(half) + QByteArray("\x90\x10").repeated(half);
    }
    return wav(frames, 2, samples);
}

File npy(qint64 samples, qint64 channels)
{
    const QString header =
        QString("{'descr': '|i1', 'fortran_order': True, 'shape': (%1, %2)}").arg(samples).arg(channels);
    return {"a.npy",
            "\x93NUMPY" + bytesOf<quint16>({1, 118}) + header.toLatin1().leftJustified(118) + randomBytes(5000),
            128 + samples * channels};
}

/// An archive whose table of contents gives its second array nearly 4 GB.
File overfullNpz()
{
    const QByteArray array = npy(5000, 1).bytes;
    QByteArray bytes = Scratch().zipped({{"a.npy", array}, {"b.npy", array}});
    return {"a.npz", bytes.replace(bytes.lastIndexOf("PK\1\2") + 24, 4, words({4 * gigabyte - 2}))};
}

File mat4(qint64 rows, qint64 columns)
{
    return {"a.mat", words({0, rows, columns, 0, 2}) + QByteArray("x\0", 2), 22 + 8 * rows * columns};
}

/// A vector of 300 values within so many cell arrays, the innermost of which claims `cells`.
File nestedMat(int depth, bool isCompressed, qint64 cells = 1)
{
    const auto matrix = [](qint64 kind, qint64 rows, const QByteArray& contents) {
        return words({14, 40 + contents.size(), 6, 8, kind, 0, 5, 8, rows, 1, 1 | 1 << 16, 'x'}) + contents;
    };
    QByteArray variable = matrix(6, 300, words({9, 2400}) + bytesOf(noise(300, 1)));
    for (int level = 0; level < depth; ++level)
        variable = matrix(1, level == 0 ? cells : 1, variable);
    if (isCompressed) {
        const QByteArray packed = qCompress(variable).mid(4);
        variable = words({15, packed.size()}) + packed;
    }
    return {"a.mat", QByteArray("MATLAB 5.0").leftJustified(124) + QByteArray("\0\1IM", 4) + variable};
}

File tdms(int channels)
{
    QByteArray objects = words({channels});
    for (int channel = 0; channel < channels; ++channel) {
        const QByteArray path = "/'g'/'c" + QByteArray::number(channel + 1) + '\'';
        objects += words({path.size()}) + path + words({20, 1, 1, 20, 0, 0});
    }
    const QByteArray data = randomBytes(20 * channels);
    return {"a.tdms", "TDSm" + words({14, 4713, objects.size() + data.size(), 0, objects.size(), 0}) + objects + data};
}

File project(const QByteArray& members, qint64 size = 0)
{
    return {"a.msproj", R"({"format": "modescope-project", "version": 1, )" + members + '}', size};
}

std::vector<File> classes(int count, qint64 frames)
{
    std::vector<File> files;
    files.reserve(static_cast<size_t>(count));
    for (int index = 0; index < count; ++index)
        files.push_back(noisyWav(frames, QString("all/class%1/a.wav").arg(index)));
    return files;
}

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
    refused("far later data", {{afterTitles(512)}, "info a.csv"}, "a.csv holds no column of numbers");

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
        addAnalyses();
        addCollections();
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
        constexpr size_t seconds = canCapMemory ? 10 : 100;
        const Run run = runCapped(scratch, trial.command + " --threads 2", static_cast<size_t>(trial.memory), seconds);
        const QString said = code == 0 ? QString::fromUtf8(run.output) : run.errors;
        QVERIFY2(run.code == code, qPrintable(QString("exit code %1: %2").arg(run.code).arg(run.errors.left(500))));
        QVERIFY2(said.contains(expected), qPrintable(said.left(500)));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
