#include "io/library/database.h"
#include "support/files.h"
#include "workflow/add_references.h"
#include "workflow/reference_set.h"

#include <thread>

using namespace modescope;
using namespace modescope::test;

namespace {

QString listing(const std::string& path)
{
    const LibraryContents library = Library(path).contents();
    QStringList entries;
    for (const Reference& reference : library.references) {
        const LibraryClass& libraryClass = library.classOf(reference);
        entries += QString("%1 %2/%3 +%4")
                       .arg(reference.id)
                       .arg(QString::fromStdString(libraryClass.label))
                       .arg(libraryClass.style)
                       .arg(reference.start);
    }
    return entries.join(", ");
}

Addition addition(const std::string& label, size_t samples, unsigned seed)
{
    return {label, {{signalOf(noise(samples, seed), "g")}}, 100};
}

std::vector<Example> examplesOf(const std::string& path, const Recipe& recipe = {})
{
    const LibraryContents library = Library(path).contents();
    const Terms terms = termsFor(library.spans.front().outline(), library);
    return loadReferences(library, terms.references, recipe, {SdMethod}).diagnoser->training().examples;
}

Values lastDensities(const std::string& path, const Recipe& recipe = {})
{
    return packed(examplesOf(path, recipe).back().features, DensityFeatures);
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::string m_path;

private Q_SLOTS:
    void init() { m_path = m_scratch.path(QString("Pumpe ü 泵 %1.mslib").arg(QTest::currentTestFunction())); }

    void aSpanIsKeptWholeWithAllThatIsKnownOfIt()
    {
        Signal span = signalOf(noise(50'000, 1), "g").slice({10, 40'050});
        span.conditions = {"pump 7", "drive end", 1480.5, "75 %", "2026-04-03"};
        const std::string label = "O'Neil's \"裂纹\"; DROP TABLE spans;--";
        addReferences(m_path, {label, {{span}}, 20'000, "after the repair"});

        Library library(m_path);
        const LibraryContents contents = library.contents();
        QCOMPARE(contents.references.size(), 2U);
        QCOMPARE(contents.classes.front().label, label);
        QCOMPARE(contents.spans.front().notes, "after the repair");
        const Signal second = library.signalsOf(contents, contents.references[1]).front();
        QCOMPARE(largestDifference(second.samples, span.slice({20'000, 20'000}).samples), 0.0);
        QCOMPARE(second.origin.start, 20'010U);
        QVERIFY(second.conditions == span.conditions);
        QCOMPARE(largestDifference(library.entryOf(contents, 0, {}).samples[0], span.samples), 0.0);
    }

    void aFasterSpanIsResampledAndASlowerOneRefused()
    {
        addReferences(m_path, addition("a", 100, 1));
        Addition other = addition("b", 800, 2);
        other.spans[0][0].rateHz = 48'000;
        QCOMPARE(addReferences(m_path, other).front().size(), 2U);
        QCOMPARE(Library(m_path).contents().spans.back().rateHz, 12'000.0);
        other.spans[0][0].rateHz = 10'000;
        VERIFY_REFUSED(addReferences(m_path, other), "must not be slower");
    }

    void allChannelsAreKeptAndComeBackFromARemoval()
    {
        const Signals channels{signalOf(noise(200, 1), "g"), signalOf(noise(200, 2), "mm/s")};
        addReferences(m_path, {.label = "as new", .spans = {channels}, .segmentSamples = 100, .marksHealthy = true});
        Library library(m_path);
        library.undo(library.undoably([&] { library.remove({{1, 2}}); }));
        const LibraryContents contents = library.contents();
        const Signal second = library.signalsOf(contents, contents.references[1]).at(1);
        QCOMPARE(largestDifference(second.samples, channels[1].samples.slice({100, 100})), 0.0);
        QCOMPARE(second.unit, "mm/s");
        QVERIFY(contents.classes.front().isHealthy());
        QVERIFY(LibraryClass{"Normal_0hp"}.isHealthy() && !LibraryClass{"not ok"}.isHealthy() &&
                !LibraryClass{"normal load, inner race"}.isHealthy());
    }

    void aReferenceThatWasRemovedMeanwhileIsRefused()
    {
        addReferences(m_path, addition("a", 100, 1));
        Library library(m_path);
        const LibraryContents before = library.contents();
        library.remove({{1}});
        VERIFY_REFUSED(library.signalsOf(before, before.references[0]), m_path.c_str());
    }

    void theFirstAdditionSetsTheSegmentLength()
    {
        Signal slowShaft = signalOf(Values(30'000));
        QCOMPARE(defaultSegmentSamples({{slowShaft}}), 5000U);
        slowShaft.conditions.shaftRpm = 120;
        QCOMPARE(defaultSegmentSamples({{slowShaft}}), 18'000U);
        QCOMPARE(defaultSegmentSamples({{slowShaft.slice({0, 700})}}), 700U);
        addReferences(m_path, {"a", {{signalOf(noise(700, 1))}}});
        VERIFY_REFUSED(addReferences(m_path, addition("b", 700, 2)), "segments of 700 samples, not 100");
    }

    void anAdditionIsWholeOrAbsent()
    {
        Addition partlyDead = addition("a", 200, 1);
        partlyDead.spans.push_back({signalOf(Values(200), "g")});
        VERIFY_REFUSED(addReferences(m_path, partlyDead), "constant");
        QVERIFY(!QFile::exists(QString::fromStdString(m_path)));

        addReferences(m_path, addition("a", 100, 1));
        Addition partlyKnown = addition("b", 200, 2);
        partlyKnown.spans.push_back(addition("b", 200, 1).spans.front());
        VERIFY_REFUSED(addReferences(m_path, partlyKnown), "already, as \"a\" (reference 1)");
        VERIFY_REFUSED(addReferences(m_path, addition(" ", 100, 3)), "label");
        VERIFY_REFUSED(addReferences(m_path, {"b", {{signalOf(noise(100, 3), "mm/s")}}}), "cannot be converted");
        QCOMPARE(listing(m_path), "1 a/0 +0");
    }

    void aRemovalCanBeUndoneAndKeepsTheOthersColours()
    {
        addReferences(m_path, addition("a", 200, 1));
        addReferences(m_path, addition("b", 200, 2));
        const QString before = listing(m_path);
        Library library(m_path);
        const UndoLog removal = library.undoably([&] { library.remove({{1, 2, 4}}); });
        QCOMPARE(listing(m_path), "3 b/1 +0");
        VERIFY_REFUSED(library.remove({{3, 4}}), "no reference 4");
        library.undo(removal);
        QCOMPARE(listing(m_path), before);
    }

    void featuresAreOnlyACache()
    {
        addReferences(m_path, addition("a", 200, 1));
        const Values computed = lastDensities(m_path, {});
        Database database(m_path);
        QCOMPARE(database.value("SELECT count(*) FROM segment_cache").toInt(), 4);
        const QByteArray before = contentsOf(m_path);
        QCOMPARE(lastDensities(m_path, {.gridCells = 64}), computed);
        QCOMPARE(contentsOf(m_path), before);

        database.run("UPDATE segment_cache SET data = zeroblob(64)");
        QCOMPARE(lastDensities(m_path, {}), computed);
        for (int seed = 2; seed < 16; ++seed)
            QVERIFY(lastDensities(m_path, {.seed = seed}) != computed);
        QCOMPARE(database.value("SELECT count(*) FROM recipes").toInt(), 12);
    }

    void aDiagnosisDoesNotWaitForAnotherWriter()
    {
        addReferences(m_path, addition("a", 100, 1));
        Database writer(m_path);
        writer.transaction(Database::Access::Write, [&] { QCOMPARE(examplesOf(m_path).size(), 1U); });
    }

    void writersAtOnceAllLand()
    {
        {
            std::vector<std::jthread> writers;
            writers.reserve(6);
            for (unsigned writer = 0; writer < 6; ++writer)
                writers.emplace_back(
                    [&, writer] { addReferences(m_path, addition(std::to_string(writer), 300, writer)); });
        }
        QCOMPARE(Library(m_path).contents().references.size(), 18U);
    }

    void foreignAndNewerFilesAreRefusedUntouched()
    {
        const std::string text = m_scratch.write("text.mslib", QByteArray("not a library\n").repeated(99));
        const std::string foreign = m_scratch.path("foreign.mslib");
        Database(foreign).run("CREATE TABLE recipes (dish)");
        addReferences(m_path, addition("a", 100, 1));
        Database(m_path).run("PRAGMA user_version = 99");
        for (const auto& [path, reason] : {std::pair{text, "not a Modescope library"},
                                           {foreign, "not a Modescope library"},
                                           {m_path, "newer Modescope"}}) {
            const std::string file = path;
            const QByteArray before = contentsOf(file);
            VERIFY_REFUSED(addReferences(file, addition("b", 100, 2)), reason);
            QCOMPARE(contentsOf(file), before);
        }
        VERIFY_REFUSED(createLibrary(text), "exists already");
        VERIFY_REFUSED(Library(m_scratch.path("absent.mslib")), "does not exist");
    }

    void damagedSamplesAreNoticed()
    {
        addReferences(m_path, addition("a", 100, 1));
        Database(m_path).run("UPDATE sample_blocks SET data = randomblob(800)");
        VERIFY_REFUSED(examplesOf(m_path), "damaged");
    }

    void aLibraryOfEachFormatOpensWhole_data()
    {
        QTest::addColumn<std::optional<double>>("recordedRateHz");
        QTest::newRow("format-1.mslib") << std::optional<double>();
        QTest::newRow("format-2.mslib") << std::optional(2000.0);
    }

    void aLibraryOfEachFormatOpensWhole()
    {
        QFETCH(std::optional<double>, recordedRateHz);
        const std::string path =
            m_scratch.write(QTest::currentDataTag(),
                            contentsOf(MODESCOPE_SOURCE_DIR "/tests/io/data/" + std::string(QTest::currentDataTag())));
        QCOMPARE(listing(path), "1 healthy/0 +0, 2 healthy/0 +64, 3 Wälzkörper/1 +0");
        Library library(path);
        const LibraryContents contents = library.contents();
        const Signal second = library.signalsOf(contents, contents.references[1]).front();
        // It was made from the sequence (i * i mod 101) - 50.
        QCOMPARE(
            largestDifference(second.samples,
                              generated(64, [](double i) { return static_cast<int>((i + 64) * (i + 64)) % 101 - 50; })),
            0.0);
        QCOMPARE(second.rateHz, 1000.0);
        QCOMPARE(second.unit, "g");
        QVERIFY((second.conditions == Conditions{"pump 7", "drive end", 1480.0, "75 %", "2026-04-03"}));
        QCOMPARE(contents.spans.front().samples, 150U);
        QCOMPARE(examplesOf(path).size(), 3U);
        QCOMPARE(contents.spans.back().recordedRateHz, recordedRateHz);
        // An edit brings it up to date.
        library.undo(library.undoably([&] { library.relabel({{2}}, "other"); }));
        QVERIFY(library.contents() == contents);
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "library_test.moc"
