#include "support/files.h"

#include <QFloat16>

using namespace modescope;
using namespace modescope::test;

namespace {

QByteArray npy(const QByteArray& description, const QByteArray& shape, const QByteArray& data, bool isFortran = false,
               char version = 1)
{
    const QByteArray header = "{'descr': " + description + ", 'fortran_order': " + (isFortran ? "True" : "False") +
                              ", 'shape': (" + shape + "), }  \n";
    const QByteArray length = bytesOf<quint32>({static_cast<quint32>(header.size())}).left(version == 1 ? 2 : 4);
    return QByteArray("\x93NUMPY") + version + '\0' + length + header + data;
}

} // namespace

class NumpyTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Values m_values{3, -1, 4, -1, 5, -9};

private Q_SLOTS:
    void everyTypeAndVersion()
    {
        const auto as = [&]<typename T>(T, std::endian order = std::endian::little) {
            std::vector<T> converted;
            converted.reserve(m_values.size());
            for (const double value : m_values)
                converted.push_back(static_cast<T>(static_cast<float>(value)));
            return bytesOf(converted, order);
        };
        for (const QByteArray& file : {npy("'<f8'", "6,", as(0.0)), npy("'>f4'", "6,", as(0.0F, std::endian::big)),
                                       npy("'<f2'", "6,", as(qfloat16())), npy("'|i1'", "1, 6", as(qint8())),
                                       npy("'<i2'", "6, 1", as(qint16()), false, 2),
                                       npy("'>i8'", "6L,", as(qint64(), std::endian::big), false, 3)})
            QCOMPARE(valuesOf(m_scratch.open(file)), m_values);
    }

    void matricesInBothOrders()
    {
        QCOMPARE(valuesOf(m_scratch.open(npy("'<f8'", "3, 2", bytesOf(m_values))), 1), (Values{-1, -1, -9}));
        QCOMPARE(valuesOf(m_scratch.open(npy("'<f8'", "2, 3", bytesOf(m_values))), 1), (Values{-1, 5, -9}));
        QCOMPARE(valuesOf(m_scratch.open(npy("'<f8'", "3, 2", bytesOf(m_values), true)), 1), (Values{-1, 5, -9}));
        QCOMPARE(valuesOf(m_scratch.open(npy("'<f8'", "2, 3", bytesOf(m_values), true)), 1), (Values{-1, -1, -9}));
    }

    void recordsWithTheirOwnClock()
    {
        QByteArray data;
        for (size_t i = 0; i < m_values.size(); ++i)
            data += bytesOf<qint64>({static_cast<qint64>(i) * 2}) + bytesOf<double>({m_values[i]});
        const Recording recording =
            openRecording(m_scratch.write("log.npy", npy("[('at', '<M8[ms]'), ('x', '<f8')]", "6,", data)));
        QCOMPARE(outline(recording), "log.x [] 6@500");
        QCOMPARE(valuesOf(recording), m_values);
    }

    void anArchiveLendsItsRateAndUnit()
    {
        const QByteArray archive = m_scratch.zipped({{"acc.npy", npy("'<f8'", "6,", bytesOf(m_values))},
                                                     {"fs.npy", npy("'<i8'", "", bytesOf<qint64>({12'800}))},
                                                     {"notes.npy", npy("'|O'", "", "pickled")},
                                                     {"unit.npy", npy("'<U2'", "", bytesOf<quint32>({'g', 0}))}});
        QCOMPARE(outline(m_scratch.open(archive)), "acc [g] 6@12800");
        QCOMPARE(m_scratch.survivesDamage(archive), "");
        VERIFY_REFUSED(m_scratch.open(m_scratch.zipped({{"letter.txt", "hello"}})), "Unpack it");
    }

    void manyInterleavedChannelsKeepTheirPlaces()
    {
        constexpr size_t rows = 30'000, width = 20;
        const Values stored = noise(rows * width, 1);
        for (const auto& [shape, isFortran] : {std::pair{"30000, 20", false}, {"20, 30000", true}}) {
            const Recording recording = m_scratch.open(npy("'<f8'", shape, bytesOf(stored), isFortran));
            for (const size_t channel : {0U, 7U, 19U}) {
                const Samples values = recording.channels.at(channel).read({100, rows - 100}, {});
                for (size_t row = 100; row < rows; ++row)
                    QCOMPARE(values[row - 100], stored[row * width + channel]);
            }
        }
    }

    void aHeadersShapeIsNotBelieved()
    {
        const Recording recording = m_scratch.open(npy("'<f8'", "99999999999999,", bytesOf(m_values) + "abc"));
        QCOMPARE(valuesOf(recording), m_values);
        QVERIFY(notesOf(recording).contains("cut short"));
    }

    void whatIsNoSignalIsRefused()
    {
        VERIFY_REFUSED(m_scratch.open(npy("'<c16'", "3,", bytesOf(m_values))), "no time signal");
        VERIFY_REFUSED(m_scratch.open(npy("'<f4'", "2, 2, 3", bytesOf(m_values))), "no time signal");
    }

    void survivesDamage() { QCOMPARE(m_scratch.survivesDamage(npy("'<f8'", "40, 3", bytesOf(noise(120, 1)))), ""); }
};

QTEST_GUILESS_MAIN(NumpyTest)
#include "numpy_test.moc"
