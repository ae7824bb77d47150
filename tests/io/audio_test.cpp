#include "support/files.h"

#include <sndfile.hh>

#include <cmath>

using namespace modescope;
using namespace modescope::test;

class AudioTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// Two channels: a sawtooth of 16-bit steps, and its negative.
    QByteArray file(int format, size_t frames)
    {
        std::vector<int> interleaved;
        for (const double value : sawtooth(frames))
            interleaved.insert(interleaved.end(),
                               {static_cast<int>(value * 0x1p31), -static_cast<int>(value * 0x1p31)});
        {
            SndfileHandle sound(m_scratch.path("made"), SFM_WRITE, format, 2, 25'600);
            sound.command(SFC_SET_SCALE_INT_FLOAT_WRITE, nullptr, SF_TRUE);
            sound.write(interleaved.data(), std::ssize(interleaved));
        }
        return contentsOf(m_scratch.path("made"));
    }

    static Values sawtooth(size_t frames)
    {
        return generated(frames, [](double i) { return (std::fmod(i * i, 30'011) - 15'000) / 32'768; });
    }

private Q_SLOTS:
    void everyKindReadsToFullScaleOne()
    {
        for (const int format :
             {SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_WAV | SF_FORMAT_PCM_24, SF_FORMAT_WAV | SF_FORMAT_PCM_32,
              SF_FORMAT_WAV | SF_FORMAT_FLOAT, SF_FORMAT_WAVEX | SF_FORMAT_DOUBLE, SF_FORMAT_RF64 | SF_FORMAT_PCM_16,
              SF_FORMAT_WAV | SF_FORMAT_PCM_16 | SF_ENDIAN_BIG, SF_FORMAT_WAV | SF_FORMAT_PCM_24 | SF_ENDIAN_BIG,
              SF_FORMAT_WAV | SF_FORMAT_FLOAT | SF_ENDIAN_BIG, SF_FORMAT_FLAC | SF_FORMAT_PCM_24}) {
            const Recording recording = m_scratch.open(file(format, 140'000));
            QCOMPARE(outline(recording), "ch1 [] 140000@25600 | ch2 [] 140000@25600");
            QCOMPARE(notesOf(recording), "");
            // libsndfile scales integers into floats by 2^31 - 1.
            QCOMPARE_LE(largestDifference(valuesOf(recording), sawtooth(140'000)), 1e-9);
            QCOMPARE_LE(std::abs(recording.signal(1, {131'070, 5}).samples[4] + sawtooth(140'000)[131'074]), 1e-9);
        }
    }

    void aCutFileGivesWhatIsThereAndSaysSo()
    {
        for (const int format : {SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_FLAC | SF_FORMAT_PCM_16}) {
            const QByteArray bytes = file(format, 50'000);
            const Recording recording = m_scratch.open(bytes.left(bytes.size() / 2));
            const Values values = valuesOf(recording);
            QVERIFY(values.size() > 15'000 && values.size() <= 25'000);
            QCOMPARE(values, sawtooth(values.size()));
            QVERIFY(notesOf(recording).contains("cut short"));
        }
    }

    void aNanIsRefusedByItsSample()
    {
        QByteArray bytes = file(SF_FORMAT_WAV | SF_FORMAT_FLOAT, 100);
        bytes.replace(bytes.size() - 12, 4, bytesOf<float>({std::nanf("")}));
        VERIFY_REFUSED(m_scratch.open(bytes).signal(1, {0, 100}), "sample 98");
    }

    void survivesDamage() { QCOMPARE(m_scratch.survivesDamage(file(SF_FORMAT_WAV | SF_FORMAT_PCM_16, 50)), ""); }
};

QTEST_GUILESS_MAIN(AudioTest)
#include "audio_test.moc"
