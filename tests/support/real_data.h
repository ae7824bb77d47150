#pragma once

#include <QCoreApplication>
#include <QTest>

#include <string>

/// The public recordings in the folder that MODESCOPE_DATA names; docs/contributing.md gives its layout.
namespace modescope::test {

[[nodiscard]] std::string dataFile(const QString& name);

/// For main(). Without the folder, the test is reported as skipped.
template <typename Application = QCoreApplication>
[[nodiscard]] int runWithRealData(QObject& test, int argc, char* argv[])
{
    const Application application(argc, argv);
    if (qEnvironmentVariableIsEmpty("MODESCOPE_DATA")) {
        qInfo("Skipped: MODESCOPE_DATA does not name a folder of recordings.");
        return 77;
    }
    return QTest::qExec(&test, argc, argv);
}

} // namespace modescope::test
