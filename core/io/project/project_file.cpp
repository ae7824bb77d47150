#include "io/project/project_file.h"

#include "io/files.h"
#include "io/project/checksum.h"
#include "io/project/project_json.h"

#include <QJsonDocument>
#include <QLockFile>

namespace modescope {
namespace {

const char* const formatName = "modescope-project";
constexpr int formatVersion = 1;
constexpr qint64 mostMegabytes = 64;
constexpr qint64 mostBytes = mostMegabytes << 20;

Error foreign(const std::string& path)
{
    return Error(Message::tr("%1 is not a Modescope project. Choose a .msproj file that Modescope saved.").arg(path));
}

Error damaged(const std::string& path, const Message& why)
{
    return Error(Message::tr("%1 is damaged. %2 Correct that in a text editor, or restore a backup.").arg(path, why));
}

QJsonObject parse(const QByteArray& bytes, const std::string& path)
{
    QJsonParseError error;
    QJsonObject json = QJsonDocument::fromJson(bytes, &error).object();
    // The keys are sorted, so the format's name may be just what a cut file has lost.
    if (error.error != QJsonParseError::NoError && bytes.trimmed().startsWith('{')) {
        throw damaged(path, Message::tr("Line %1: %2.")
                                .arg(bytes.left(error.offset).count('\n') + 1, error.errorString().toStdString()));
    }
    if (json.value("format").toString() != QLatin1String(formatName))
        throw foreign(path);
    const double version = json.value("version").toDouble();
    if (version > formatVersion) {
        throw Error(Message::tr("%1 is from a newer Modescope: its format is version %2, and this one reads up to %3. "
                                "Update Modescope to open it.")
                        .arg(path, version, formatVersion));
    }
    if (version != formatVersion)
        throw damaged(path, Message::tr("It states no version."));
    return json;
}

FileStamp write(const std::string& path, const Project& project)
{
    const QDir folder = infoOf(path).absoluteDir();
    QJsonObject json = toJson(project, folder);
    json["format"] = formatName;
    json["version"] = formatVersion;
    const QByteArray bytes = QJsonDocument(json).toJson();
    // A good file must never give way to one that cannot be opened.
    try {
        if (bytes.size() > mostBytes)
            throw Error(Message::tr("It would be larger than %1 MB.").arg(mostMegabytes));
        std::ignore = projectFrom(json, folder);
    } catch (const Error& error) {
        throw Error(Message::tr("%1 was not saved. %2 Change that, and save again.").arg(path, error.message()));
    }
    writeAtomically(path, [&](QIODevice& file) { file.write(bytes); });
    return {absolutePath(path), sha256Of(bytes)};
}

/// Holds off other writers while it lives.
class WriteLock {
public:
    WriteLock(const std::string& path, const std::vector<std::string>& inputs)
        : m_file(QString::fromStdString(path + ".lock"))
    {
        using namespace std::chrono_literals;
        requireWritable(path, inputs);
        m_file.setStaleLockTime(10s);
        if (m_file.tryLock(20s))
            return;
        throw Error((m_file.error() == QLockFile::LockFailedError
                         ? Message::tr("%1 is being written by another program. Try again in a moment.")
                         : Message::tr("%1 cannot be written. Choose another place, or free some space."))
                        .arg(path));
    }

private:
    QLockFile m_file;
};

} // namespace

StoredProject readProject(const std::string& path)
{
    const QFileInfo info = infoOf(path);
    if (info.exists() && (!info.isFile() || info.size() == 0))
        throw foreign(path);
    // In one piece, since a writer may put another file in its place at any time.
    QFile file(info.filePath());
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Message::tr("%1 cannot be opened: %2. Check the name, the folder and its permissions.")
                        .arg(path, file.errorString().toStdString()));
    }
    if (file.size() > mostBytes) {
        throw Error(Message::tr("%1 is larger than the %2 MB that a project can have. Choose a .msproj file that "
                                "Modescope saved.")
                        .arg(path, mostMegabytes));
    }
    const QByteArray bytes = file.readAll();
    const QJsonObject json = parse(bytes, path);
    try {
        return {projectFrom(json, info.absoluteDir()), {absolutePath(path), sha256Of(bytes)}};
    } catch (const Error& error) {
        throw damaged(path, error.message());
    }
}

FileStamp writeProject(const FileStamp& target, const Project& project)
{
    const WriteLock lock(target.path, project.inputs());
    if (target.sha256.empty() && infoOf(target.path).exists())
        throw Error(Message::tr("%1 exists already, and was left as it is. Choose another name.").arg(target.path));
    if (stateOf(target) == FileState::Changed) {
        throw Error(Message::tr("%1 was changed by another program, and was left as it is. Save your version with "
                                "Save Project As, or open the file again.")
                        .arg(target.path));
    }
    return write(target.path, project);
}

FileStamp overwriteProject(const std::string& path, const Project& project)
{
    const WriteLock lock(path, project.inputs());
    return write(path, project);
}

void editProject(const std::string& path, const std::function<void(Project&)>& edit)
{
    const WriteLock lock(path, {});
    Project project = infoOf(path).exists() ? readProject(path).project : Project();
    edit(project);
    write(path, project);
}

} // namespace modescope
