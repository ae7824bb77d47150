#include "workflow/import.h"

#include "base/error.h"
#include "io/counting_order.h"
#include "io/open_recording.h"
#include "io/table/cells.h"
#include "present/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace modescope {
namespace {

constexpr size_t previewRows = 100;
constexpr size_t previewColumns = 32;

QList<QStringList> firstRows(const TextFile& text, std::optional<char> separator)
{
    const QByteArray bytes = text.read(0, text.size());
    const char newline = bytes.contains('\n') ? '\n' : '\r';
    QList<QStringList> rows;
    for (std::string_view rest = viewOf(bytes); !rest.empty() && static_cast<size_t>(rows.size()) < previewRows;) {
        CellCursor cursor(takeLine(rest, newline), {separator.value_or('\n')});
        rows.emplace_back();
        while (!cursor.atEnd() && static_cast<size_t>(rows.back().size()) < previewColumns)
            rows.back() += QString::fromStdString(cellText(cursor.takeText()));
    }
    return rows;
}

QList<QStringList> firstSamples(const Recording& recording)
{
    QList<QStringList> rows(previewRows + 1);
    for (const Channel& channel :
         std::span(recording.channels).first(std::min(recording.channels.size(), previewColumns))) {
        rows.front() += withUnit(QString::fromStdString(channel.name), QString::fromStdString(channel.unit));
        const Samples samples = channel.read({0, std::min(channel.samples, previewRows)}, {});
        for (size_t row = 0; row < previewRows; ++row)
            rows[static_cast<qsizetype>(row) + 1] += row < samples.size() ? numberText(samples[row], 6) : QString();
    }
    return rows;
}

Figure plotOf(const Channel& channel)
{
    constexpr size_t plottedSamples = 4000;
    const Samples samples = channel.read({0, std::min(channel.samples, plottedSamples)}, {});
    const QString name = QString::fromStdString(channel.name);
    return {.panels = {{.kind = Panel::Waveform,
                        .title = name,
                        .x = channel.rateHz ? Axis{Text::tr("Time"), "s"}
                                            : Axis{.title = Text::tr("Sample"), .wholeNumbers = true},
                        .y = {Text::tr("Amplitude"), QString::fromStdString(channel.unit)},
                        .traces = {{Series(samples, 0.0, 1 / channel.rateHz.value_or(1.0)), name}}}}};
}

/// The same for any numbers in place of those in the text.
QString digest(QString text)
{
    static const QRegularExpression numbers(QStringLiteral(R"( *[-+]?\d+(\.\d+)?([eE][-+]?\d+)?)"));
    return QString::fromLatin1(
        QCryptographicHash::hash(text.replace(numbers, "0").toUtf8(), QCryptographicHash::Md5).toHex());
}

} // namespace

ImportPreview previewImport(const std::string& path, const ImportSpec& spec, const Progress& progress)
{
    ImportPreview preview;
    std::optional<TextFile> head;
    try {
        preview.isTable = true; // a bad encoding must not hide the field that corrects it
        head = tableHead(path, spec.table);
        preview.isTable = head.has_value();
        const Recording file = head ? openTable(*head, spec, progress) : openRecording(path, spec, progress);
        preview.recording = file.calibrated(spec);
        preview.plot = std::make_shared<const Figure>(plotOf(preview.recording->channels.front()));
    } catch (const Error&) {
        preview.problem = currentFailure();
    }
    if (head)
        preview.rows = firstRows(*head, preview.recording ? preview.recording->table.value_or(TableSpec()).separator
                                                          : spec.table.separator);
    else if (preview.recording)
        preview.rows = firstSamples(*preview.recording);
    return preview;
}

bool Import::hasQuestions() const
{
    if (!recording)
        return true;
    const bool lacksRate = !spec.rateHz && std::ranges::any_of(recording->channels,
                                                               [](const Channel& channel) { return !channel.rateHz; });
    return (recording->table && lacksRate) || hasUnreadableLetters(*recording);
}

Import tryImport(const std::string& path, const ImportSpec& spec, const Progress& progress)
{
    Import import{path, spec};
    try {
        import.recording = openRecording(path, spec, progress);
        std::ignore = import.recording->calibrated(spec);
    } catch (const TableQuestion&) {
        import.recording.reset();
    }
    const auto head = !import.recording || import.recording->table ? tableHead(path, {}) : std::nullopt;
    if (head) {
        import.shape =
            digest(QString::fromUtf8(head->read(0, 1024)).trimmed().section(QRegularExpression("[\r\n]"), 0, 0));
    } else if (import.recording) {
        // An npy file's channels are named after the file.
        const std::string& format = import.recording->format;
        import.shape =
            digest(QString::fromStdString(format == "npy" ? format : format + import.recording->channels.front().name));
    }
    return import;
}

Imports tryImports(const std::vector<Import>& files, const Progress& progress)
{
    constexpr size_t mostFiles = 5000;
    if (files.size() > mostFiles)
        throw Error(
            Message::tr("The window opens at most %1 files at once. Use the command line for more.").arg(mostFiles));
    const double ownShare = files.size() == 1 ? 1.0 : 0.0; // not every reader tells how far it is
    Imports imports;
    for (const Import& file : files) {
        try {
            imports.tried.push_back(tryImport(file.path, file.spec, progress.part(ownShare)));
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception&) {
            imports.refusals += currentFailure();
        }
        progress.advance((1 - ownShare) / static_cast<double>(files.size()));
    }
    return imports;
}

Imports importAlike(QStringList paths, const QString& shape, const ImportSpec& spec, const Progress& progress)
{
    paths.removeDuplicates();
    std::vector<Import> files;
    for (const QString& path : std::as_const(paths))
        files.push_back({path.toStdString(), spec});
    Imports imports = tryImports(files, progress);
    imports.unlike = static_cast<int>(
        std::erase_if(imports.tried, [&](const Import& import) { return import.shape != shape || !import.recording; }));
    return imports;
}

QStringList filesBeside(const QString& path)
{
    // In names like 2004.02.12.10.32.39, the last number is no ending.
    const auto ending = [](const QFileInfo& file) {
        static const QRegularExpression digits(QStringLiteral(R"(^\d+$)"));
        return file.suffix().toLower().remove(digits);
    };
    const QFileInfo given(path);
    QStringList paths;
    for (const QFileInfo& file : given.absoluteDir().entryInfoList(QDir::Files)) {
        if (ending(file) == ending(given) && file.fileName() != given.fileName())
            paths += file.absoluteFilePath();
    }
    return inCountingOrder(paths);
}

} // namespace modescope
