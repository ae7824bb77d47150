#include "benchmarks/inputs.h"

#include "analysis/simulation.h"
#include "benchmarks/cases.h"
#include "io/write_signal.h"
#include "support/real_data.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace modescope::bench {
namespace {

using namespace test;

void writeRows(const QString& path, const QByteArray& heading, size_t count,
               const std::function<QByteArray(double seconds, double value)>& rowOf)
{
    const Values values = samplesOf(Shape::Machine, count);
    QByteArray text = heading + '\n';
    for (size_t i = 0; i < count; ++i)
        text += rowOf(static_cast<double>(i) / simulation::rateHz, values[i]) + '\n';
    scratch().write(path, text);
}

} // namespace

Values samplesOf(Shape shape, size_t count)
{
    if (shape == Shape::Bursts) {
        return generated(count, [](double i) {
            const double age = std::fmod(i + 500, 811);
            return age < 150 ? std::exp(-age / 30) * std::sin(1.3 * age) : 0.0;
        });
    }
    Values values = simulation::record(simulation::Condition::InnerRace, count, 0);
    if (shape == Shape::Quantised) {
        const double step = std::ranges::max(values) / 10;
        for (double& value : values)
            value = step * std::clamp(std::round(value / step), -8.0, 7.0);
    }
    return values;
}

const Scratch& scratch()
{
    static const Scratch folder;
    return folder;
}

QString madeOnce(const QString& name, const std::function<void(const QString&)>& make)
{
    QString path = QString::fromStdString(scratch().path(name));
    if (!QFileInfo::exists(path))
        make(path);
    return path;
}

QString recordingOf(Shape shape, size_t count, const QString& ending)
{
    return madeOnce(
        QString("shape%1-%2.%3").arg(static_cast<int>(shape)).arg(count).arg(ending),
        [&](const QString& path) { writeSignal(path.toStdString(), signalOf(samplesOf(shape, count), "g")); });
}

QString recordingWithTachometer(size_t count)
{
    return madeOnce(QString("tachometer-%1.csv").arg(count), [&](const QString& path) {
        writeRows(path, "Time [s],x [g],tacho [V]", count, [](double seconds, double value) {
            const double pulse = std::tanh(4 * std::sin(2 * std::numbers::pi * seconds * simulation::shaftRpm / 60));
            return QByteArray::number(seconds, 'f', 8) + ',' + QByteArray::number(value) + ',' +
                   QByteArray::number(pulse);
        });
    });
}

QString unevenRecording(size_t count)
{
    return madeOnce(QString("uneven-%1.csv").arg(count), [&](const QString& path) {
        writeRows(path, "Time [s],x [g]", count, [](double seconds, double value) {
            const double jitter = 0.2 * std::sin(1e4 * seconds) / simulation::rateHz;
            return QByteArray::number(seconds + jitter, 'f', 8) + ',' + QByteArray::number(value);
        });
    });
}

QString labelledFolder(size_t files, size_t samples)
{
    return madeOnce(QString("labelled-%1-%2").arg(files).arg(samples), [&](const QString& path) {
        const QStringList labels{"healthy", "outer", "inner", "tooth", "imbalance"};
        for (uint32_t file = 0; file < files; ++file) {
            const auto condition = static_cast<int>(file % labels.size());
            const QString folder = path + '/' + labels[condition];
            QDir().mkpath(folder);
            // Stretch 0 is that of samplesOf(), which must not be among the references.
            writeSignal(
                QString("%1/%2.wav").arg(folder).arg(file).toStdString(),
                signalOf(simulation::record(static_cast<simulation::Condition>(condition), samples, file + 1), "g"));
        }
    });
}

QString cwruFolder()
{
    if (qEnvironmentVariableIsEmpty("MODESCOPE_DATA"))
        throw Missing("MODESCOPE_DATA is not set");
    return QFileInfo(QString::fromStdString(dataFile("cwru"))).absoluteFilePath();
}

} // namespace modescope::bench
