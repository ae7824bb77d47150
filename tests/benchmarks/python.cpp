#include "benchmarks/python.h"

#include <QProcess>

namespace modescope::bench {
namespace {

class Interpreter {
public:
    Interpreter()
    {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(qEnvironmentVariable("PYTHON", "python3"), {MODESCOPE_SOURCE_DIR "/tests/benchmarks/peers.py"});
    }
    Q_DISABLE_COPY_MOVE(Interpreter)

    ~Interpreter()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

    QString ask(const QString& line)
    {
        m_process.write(line.toUtf8() + '\n');
        while (!m_process.canReadLine()) {
            if (!m_process.waitForReadyRead(-1))
                throw Missing("PYTHON names no Python with NumPy");
        }
        return QString::fromUtf8(m_process.readLine()).trimmed();
    }

private:
    QProcess m_process;
};

} // namespace

QString askPython(const QStringList& functionAndArguments)
{
    static Interpreter interpreter;
    const QString reply = interpreter.ask(functionAndArguments.join('\t'));
    QString text = reply.section('\t', 1);
    if (reply.startsWith("missing"))
        throw Missing(text.toStdString());
    if (reply.startsWith("failed"))
        throw std::runtime_error(text.toStdString());
    return text;
}

Job pythonJob(const QStringList& functionAndArguments)
{
    return [=] { return askPython(functionAndArguments).toDouble(); };
}

Prepare pythonOn(Shape shape, const QString& function, const QStringList& arguments)
{
    return [=](size_t size) { return pythonJob(QStringList{function, recordingOf(shape, size, "npy")} + arguments); };
}

} // namespace modescope::bench
