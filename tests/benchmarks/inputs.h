#pragma once

#include "support/files.h"

namespace modescope::bench {

enum class Shape {
    Machine,   ///< The simulated one, with an inner-race fault.
    Bursts,    ///< Rare impacts that ring out, with silence between.
    Quantised, ///< The machine through a converter of four bits, which clips.
};

/// At 12 kHz.
[[nodiscard]] test::Values samplesOf(Shape shape, size_t count);

/// Lasts as long as the program.
[[nodiscard]] const test::Scratch& scratch();

/// The path of a file or folder in scratch(). `make` writes it when it is first asked for.
QString madeOnce(const QString& name, const std::function<void(const QString& path)>& make);

/// The samples as a file, in the format that the ending names.
[[nodiscard]] QString recordingOf(Shape shape, size_t count, const QString& ending);

/// A CSV of the machine, with a tachometer of one pulse a turn as its second channel.
[[nodiscard]] QString recordingWithTachometer(size_t count);

/// A CSV of the machine whose time stamps jitter.
[[nodiscard]] QString unevenRecording(size_t count);

/// WAV files of `samples` each, in a folder for each of the simulated machine's five conditions.
[[nodiscard]] QString labelledFolder(size_t files, size_t samples);

/// Of such files of 1000 samples, with the features of all methods in its cache.
[[nodiscard]] QString libraryOf(size_t references);

/// The folder of CWRU's records under MODESCOPE_DATA.
[[nodiscard]] QString cwruFolder();

} // namespace modescope::bench
