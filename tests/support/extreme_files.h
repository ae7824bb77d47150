#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

/// Files at and past the limits, made as cheaply as each format allows.
namespace modescope::test::extreme {

inline constexpr qint64 megabyte = 1 << 20, gigabyte = 1 << 30;

struct File {
    QString name;
    QByteArray bytes;
    qint64 size = 0; ///< If it is more than the bytes, the rest is a hole that takes no room on the disk.
};

[[nodiscard]] QByteArray randomBytes(qint64 count, unsigned seed = 1);
/// With each number from 1 to `count` for the # in the pattern.
[[nodiscard]] QByteArray numbered(const QByteArray& pattern, int count);

/// Of 8 bits at 12 kHz, and constant after its `start`.
[[nodiscard]] File wav(qint64 frames, qint64 channels = 1, const QByteArray& start = randomBytes(20'000));
[[nodiscard]] File noisyWav(qint64 frames, const QString& name = "a.wav");
/// Channel 2 has a pulse for each turn of a shaft that runs up to twenty times its first speed.
[[nodiscard]] File runUp(qint64 frames);
/// One recording in each folder below "all".
[[nodiscard]] std::vector<File> classes(int count, qint64 frames);

[[nodiscard]] File npy(qint64 samples, qint64 channels);
/// An archive whose table of contents gives its second array nearly 4 GB.
[[nodiscard]] File overfullNpz();

[[nodiscard]] File mat4(qint64 rows, qint64 columns);
/// A vector of 300 values within so many cell arrays, the innermost of which claims `cells`.
[[nodiscard]] File nestedMat(int depth, bool isCompressed, qint64 cells = 1);
/// A vector "x" of 300 values, and cell arrays of these lengths whose cells are empty, but for "x" again in the last.
[[nodiscard]] File mat73(const std::vector<size_t>& cellArrays);

/// Each channel has one value in each segment. The groups are empty.
[[nodiscard]] File tdms(int channels, int segments = 20, int groups = 0);

[[nodiscard]] File sheet(int rows, int columns);
/// Rows that have only their last cell, so that each is 16 kB as text.
[[nodiscard]] File hollowSheet(int rows);

[[nodiscard]] File project(const QByteArray& members, qint64 size = 0);

} // namespace modescope::test::extreme
