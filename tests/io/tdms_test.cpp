#include "support/files.h"

using namespace modescope;
using namespace modescope::test;

namespace {

enum Contents : uint32_t { Metadata = 2, NewList = 4, Data = 8, Interleaved = 32, BigEndian = 64, Daqmx = 128 };
constexpr uint32_t int16Type = 2, doubleType = 10;

/// Writes the pieces of a file as NI's description of the format lays them out.
struct Writer {
    std::endian order = std::endian::little;

    [[nodiscard]] QByteArray words(const std::vector<uint32_t>& values) const { return bytesOf(values, order); }
    [[nodiscard]] QByteArray count(quint64 value) const { return bytesOf<quint64>({value}, order); }
    [[nodiscard]] QByteArray text(const QByteArray& value) const
    {
        return words({static_cast<uint32_t>(value.size())}) + value;
    }
    [[nodiscard]] QByteArray property(const char* name, const char* value) const
    {
        return text(name) + words({0x20}) + text(value);
    }
    [[nodiscard]] QByteArray property(const char* name, double value) const
    {
        return text(name) + words({doubleType}) + bytesOf<double>({value}, order);
    }
    [[nodiscard]] QByteArray index(uint32_t type, quint64 values) const { return words({20, type, 1}) + count(values); }

    [[nodiscard]] QByteArray object(const char* path, const QByteArray& dataIndex,
                                    const QByteArrayList& properties = {}) const
    {
        return text(path) + dataIndex + words({static_cast<uint32_t>(properties.size())}) + properties.join();
    }

    [[nodiscard]] QByteArray segment(uint32_t contents, const QByteArrayList& objects, const QByteArray& data) const
    {
        const QByteArray metadata =
            objects.isEmpty() ? QByteArray() : words({static_cast<uint32_t>(objects.size())}) + objects.join();
        return "TDSm" + bytesOf<uint32_t>({contents | (order == std::endian::big ? BigEndian : 0U)}) + words({4713}) +
               count(static_cast<quint64>(metadata.size() + data.size())) +
               count(static_cast<quint64>(metadata.size())) + metadata + data;
    }

    [[nodiscard]] QByteArray shorts(const std::vector<int16_t>& values) const { return bytesOf(values, order); }

    /// Channels a and b, two values of each to a chunk.
    [[nodiscard]] QByteArray pair(const std::vector<int16_t>& values, uint32_t more = 0) const
    {
        const QByteArrayList timing{property("wf_increment", 1 / 5120.0), property("unit_string", "g")};
        return segment(
            Metadata | NewList | Data | more,
            {object("/'G'/'a'", index(int16Type, 2), timing), object("/'G'/'b''s'", index(int16Type, 2), timing)},
            shorts(values));
    }
};

} // namespace

class TdmsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Writer m_writer;

private Q_SLOTS:
    void chunksAndSegmentsJoinUpInBothByteOrders()
    {
        for (const Writer writer : {Writer{std::endian::little}, Writer{std::endian::big}}) {
            const QByteArray file =
                writer.pair({1, 2, -1, -2, 3, 4, -3, -4}) + writer.segment(Data, {}, writer.shorts({5, 6, -5, -6})) +
                writer.segment(Metadata | Data, {writer.object("/'G'/'a'", writer.words({0xFFFF'FFFF}))},
                               writer.shorts({-7, -8})) +
                writer.segment(Metadata | NewList | Data, {writer.object("/'G'/'a'", writer.words({0}))},
                               writer.shorts({7, 8}));
            const Recording recording = m_scratch.open(file);
            QCOMPARE(outline(recording), "G/a [g] 8@5120 | G/b's [g] 8@5120");
            QCOMPARE(valuesOf(recording, 0), (Values{1, 2, 3, 4, 5, 6, 7, 8}));
            QCOMPARE(largestDifference(recording.signal(1, {1, 6}).samples, Values{-2, -3, -4, -5, -6, -7}), 0.0);
        }
    }

    void interleavedData()
    {
        QCOMPARE(valuesOf(m_scratch.open(m_writer.pair({1, -1, 2, -2, 3, -3}, Interleaved)), 1), (Values{-1, -2, -3}));
    }

    void aShortLastChunkIsSharedOutUnlessTheFileWasCut()
    {
        const Recording whole = m_scratch.open(m_writer.pair({1, 2, -1, -2, 3, -3}));
        QCOMPARE(valuesOf(whole, 1), (Values{-1, -2, -3}));
        const Recording cut = m_scratch.open(m_writer.pair({1, 2, -1, -2, 3, 4, -3, -4}).chopped(3));
        QCOMPARE(outline(cut), "G/a [g] 4@5120 | G/b's [g] 2@5120");
        QVERIFY(notesOf(cut).contains("cut short"));
    }

    void daqmxDataGoThroughTheirScales()
    {
        const Writer& w = m_writer;
        const auto file = [&](const char* lastScale) {
            // One int16 scaler at byte 2 of a buffer 4 bytes wide, which feeds scale 0.
            const QByteArray index = w.words({0x1269, 0xFFFF'FFFF, 1}) + w.count(3) + w.words({1, 3, 0, 2, 0, 0, 1, 4});
            return w.segment(
                Metadata | NewList | Data | Daqmx,
                {w.object("/'G'/'a'", index,
                          {w.property("NI_Number_Of_Scales", 3), w.property("NI_Scale[1]_Scale_Type", "Polynomial"),
                           w.property("NI_Scale[1]_Polynomial_Coefficients[0]", 1),
                           w.property("NI_Scale[1]_Polynomial_Coefficients[1]", 0.0),
                           w.property("NI_Scale[1]_Polynomial_Coefficients[2]", 2),
                           w.property("NI_Scale[1]_Polynomial_Input_Source", 0.0),
                           w.property("NI_Scale[2]_Scale_Type", lastScale), w.property("NI_Scale[2]_Linear_Slope", 10),
                           w.property("NI_Scale[2]_Linear_Y_Intercept", 5),
                           w.property("NI_Scale[2]_Linear_Input_Source", 1)})},
                w.shorts({99, 1, 99, -2, 99, 3}));
        };
        QCOMPARE(valuesOf(m_scratch.open(file("Linear"))), (Values{35, 95, 195})); // 10 (1 + 2 x^2) + 5
        VERIFY_REFUSED(m_scratch.open(file("Thermocouple")), "\"Thermocouple\" is not supported");
        QCOMPARE(m_scratch.survivesDamage(file("Linear")), "");
    }

    void aChannelOfTimeStampsGivesTheRate()
    {
        const Writer& w = m_writer;
        QByteArray stamps;
        for (quint64 i = 0; i < 8; ++i)
            stamps += w.count(i << 56) + w.count(3'800'000'000);
        const QByteArray file =
            w.segment(Metadata | NewList | Data,
                      {w.object("/'G'/'when'", w.index(0x44, 8)), w.object("/'G'/'a'", w.index(int16Type, 8))},
                      stamps + w.shorts({3, 1, 4, 1, 5, 9, 2, 6}));
        QCOMPARE(outline(m_scratch.open(file)), "G/a [] 8@256");
    }

    void timeBetweenWaveformsIsAGap()
    {
        const Writer& w = m_writer;
        for (const auto& [increment, unit] : {std::pair{0.5, ""}, {500.0, "ms"}}) {
            QByteArray file;
            for (const quint64 second : {100U, 102U, 130U}) {
                const QByteArrayList timing{w.property("wf_increment", increment), w.property("wf_xunit_string", unit),
                                            w.text("wf_start_time") + w.words({0x44}) + w.count(0) + w.count(second)};
                file += w.segment(Metadata | NewList | Data, {w.object("/'G'/'a'", w.index(int16Type, 4), timing)},
                                  w.shorts({1, 3, 2, 4}));
            }
            QCOMPARE(m_scratch.open(file).channels.front().gaps, std::vector<size_t>{8});
        }
    }

    void whatIsNoTimeSignalIsRefusedAsSuch()
    {
        const Writer& w = m_writer;
        const QByteArray spectrum = w.object("/'G'/'a'", w.index(int16Type, 2), {w.property("wf_xunit_string", "Hz")});
        VERIFY_REFUSED(m_scratch.open(w.segment(Metadata | NewList | Data, {spectrum}, w.shorts({1, 2}))),
                       "not a time signal");
        VERIFY_REFUSED(m_scratch.open(w.pair({1, 2, 3, 4}).replace("TDSm", "TDSh")), "only the index");
        VERIFY_REFUSED(
            m_scratch.open(w.segment(Metadata | Data, {w.object("/'G'/'a'", w.index(doubleType, ~0ULL))}, "12345678")),
            "damaged");
    }

    void survivesDamage()
    {
        QCOMPARE(m_scratch.survivesDamage(m_writer.pair({1, 2, 3, 4}) + m_writer.pair({5, 6, 7, 8}, Interleaved)), "");
    }
};

QTEST_GUILESS_MAIN(TdmsTest)
#include "tdms_test.moc"
