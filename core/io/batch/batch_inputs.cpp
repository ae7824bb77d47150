#include "io/batch/batch_inputs.h"

#include "io/batch/row_json.h"
#include "io/counting_order.h"
#include "io/files.h"
#include "io/open_recording.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace modescope {
namespace {

bool isOwnTable(const QString& path)
{
    static const QByteArray heading = tableKeys().first(6).join(',').toUtf8();
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && file.read(heading.size()) == heading;
}

bool isRecording(const QFileInfo& file)
{
    static const std::vector<std::string> endings = recordingEndings();
    // Some loggers name a file by a number or a time alone, such as 2004.02.12.10.32.39.
    static const QRegularExpression endsInNumber(QStringLiteral(R"((^[^.]*|\.)\d+$)"));
    const std::string ending = file.suffix().toLower().toStdString();
    return (std::ranges::count(endings, ending) > 0 || file.fileName().contains(endsInNumber)) &&
           !(ending == "csv" && file.isFile() && isOwnTable(file.filePath()));
}

void requireFewEnough(size_t count)
{
    if (count > mostBatchRows)
        throw Error(Message::tr("There are more than %1 recordings. Take fewer at a time.").arg(mostBatchRows));
}

void addFolder(const std::string& folder, BatchInputs& inputs, const Progress& progress)
{
    QStringList recordings, results;
    // A link that leads nowhere is listed too, so that it gets a row with its error.
    for (QDirIterator entry(QDir::cleanPath(QString::fromStdString(folder)),
                            QDir::Files | QDir::System | QDir::Dirs | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         entry.hasNext();) {
        progress.throwIfCancelled();
        const QFileInfo file = entry.nextFileInfo();
        if (file.isDir()) {
            if (!file.isReadable())
                throw Error(Message::tr("The folder %1 cannot be read. Check its permissions, or name the others.")
                                .arg(file.filePath().toStdString()));
        } else if (isBatchInput(file.filePath().toStdString())) {
            results += file.filePath();
        } else if (isRecording(file)) {
            recordings += file.filePath();
        } else {
            ++inputs.passedOver;
        }
        requireFewEnough(static_cast<size_t>(recordings.size()));
    }
    if (recordings.isEmpty() && results.isEmpty()) {
        throw Error(Message::tr("%1 holds no recordings that can be listed. Choose a folder with files that end in %2, "
                                "or name the files themselves.")
                        .arg(folder, joined(recordingEndings())));
    }
    std::vector<std::string>& list = recordings.isEmpty() ? inputs.results : inputs.recordings;
    std::ranges::transform(inCountingOrder(recordings.isEmpty() ? results : recordings), std::back_inserter(list),
                           &QString::toStdString);
}

} // namespace

std::vector<std::string> BatchInputs::all() const
{
    std::vector<std::string> files = results;
    files.insert(files.end(), recordings.begin(), recordings.end());
    return files;
}

bool isBatchInput(const std::string& path)
{
    return fileEnding(path) == "jsonl" || infoOf(path).isDir();
}

BatchInputs listInputs(const std::vector<std::string>& given, const Progress& progress)
{
    BatchInputs inputs;
    for (const std::string& path : given) {
        if (infoOf(path).isDir())
            addFolder(path, inputs, progress);
        else
            (isBatchInput(path) ? inputs.results : inputs.recordings).push_back(path);
        requireFewEnough(inputs.recordings.size());
    }
    return inputs;
}

} // namespace modescope
