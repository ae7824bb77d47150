#include "present/command_line.h"

#include "base/signal.h"
#include "io/import_spec.h"
#include "io/machine_text.h"

#include <QDir>
#include <QRegularExpression>

namespace modescope {
namespace {

/// The shortest text that reads back as the same number.
std::string exactly(double value)
{
    return QByteArray::number(value, 'g', QLocale::FloatingPointShortest).toStdString();
}

QString quoted(QString word)
{
    static const QRegularExpression plain(QStringLiteral(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)"));
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

} // namespace

void CommandLine::add(std::string_view flag)
{
    m_parts += "--" + QString::fromUtf8(flag);
}

void CommandLine::add(std::string_view flag, const std::string& value)
{
    const QString name = "--" + QString::fromUtf8(flag);
    const QString text = QString::fromStdString(value);
    m_parts += name + (text.startsWith('-') ? '=' : ' ') + quoted(text);
}

void CommandLine::addPath(std::string_view flag, const std::string& path)
{
    QString relative = QDir(m_folder).relativeFilePath(QFileInfo(QString::fromStdString(path)).absoluteFilePath());
    if (relative.isEmpty() || relative.startsWith('-'))
        relative.prepend("./");
    if (flag.empty())
        m_parts += quoted(relative);
    else
        add(flag, relative.toStdString());
}

void CommandLine::add(const ImportSpec& spec)
{
    const QJsonObject given = toJson(spec);
    const QJsonObject usual = toJson(ImportSpec());
    for (const QString& key : given.keys()) {
        const QJsonValue value = given[key];
        if (value == usual[key])
            continue;
        if (value.isBool())
            add(key.toStdString());
        else if (value.isDouble())
            add(key.toStdString(), exactly(value.toDouble()));
        else
            add(key.toStdString(), value == "\t" ? "tab" : value.toString().toStdString());
    }
}

void CommandLine::add(const Conditions& conditions)
{
    if (conditions.shaftRpm)
        add("rpm", exactly(*conditions.shaftRpm));
    for (const auto& [flag, text] : {std::pair{"machine", conditions.machine},
                                     {"point", conditions.point},
                                     {"load", conditions.load},
                                     {"date", conditions.date}}) {
        if (!text.empty())
            add(flag, text);
    }
}

void CommandLine::add(const Machine& machine)
{
    for (const Bearing& bearing : machine.bearings) {
        const char* unnamed = bearing.geometry ? "geometry" : "multiples";
        add(bearing.name.empty() ? unnamed : "bearing", bearingText(bearing));
    }
    if (!machine.stages.empty())
        add("gears", gearStagesText(machine.stages));
    if (machine.vanes > 0)
        add("vanes", vanesText(machine));
    if (machine.mainsHz > 0)
        add("mains", exactly(machine.mainsHz));
}

QString CommandLine::text() const
{
    // Broken here, since a line that the page breaks could not be pasted.
    constexpr qsizetype lineLength = 88;
    QStringList lines{"modescope-cli"};
    for (const QString& part : m_parts) {
        if (lines.back().size() + part.size() > lineLength)
            lines += " ";
        lines.back() += ' ' + part;
    }
    return lines.join(" \\\n");
}

} // namespace modescope
