#pragma once

#include "support/files.h"

#include <QJsonValue>
#include <QStringList>

namespace modescope::test {

struct Run {
    int code;
    QByteArray output;
    QString errors;

    [[nodiscard]] QJsonValue record(qsizetype line = 0) const;
};

[[nodiscard]] QString commandLinePath();

/// Nothing of the user's environment, and a cache in the scratch folder.
[[nodiscard]] QStringList environmentIn(const Scratch& scratch, const QString& locale = "C.UTF-8");

/// How long one command may take. The thread sanitizer slows it more than tenfold.
#ifdef __SANITIZE_THREAD__
inline constexpr int mostMilliseconds = 1'200'000;
#else
inline constexpr int mostMilliseconds = 120'000;
#endif

/// Runs modescope-cli in the scratch folder.
[[nodiscard]] Run runIn(const Scratch& scratch, const QString& command, const QString& locale = "C.UTF-8");

/// The same under caps on address space and processor time, where the system has them. Killed, its code is -1.
[[nodiscard]] Run runCapped(const Scratch& scratch, const QString& command, size_t bytes, size_t seconds);

} // namespace modescope::test
