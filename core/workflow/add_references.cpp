#include "workflow/add_references.h"

#include "analysis/decomposition.h"
#include "base/error.h"
#include "io/files.h"
#include "workflow/reference_set.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

constexpr size_t mostReferences = 100'000;

void requireLabel(const std::string& label)
{
    const QString text = QString::fromStdString(label);
    const bool hasControl = std::ranges::any_of(text, [](QChar c) { return c.category() == QChar::Other_Control; });
    if (text.trimmed().isEmpty() || hasControl || static_cast<size_t>(text.size()) > longestLabel)
        throw Error(
            Message::tr("A label must be one line of 1 to %1 characters, such as \"inner race\".").arg(longestLabel));
}

void requireSegmentLength(const LibraryContents& library, size_t segmentSamples)
{
    if (library.segmentSamples != 0 && segmentSamples != library.segmentSamples) {
        throw Error(
            Message::tr("The library %1 has segments of %2 samples, not %3. Use that length, or start another library.")
                .arg(library.path, library.segmentSamples, segmentSamples));
    }
}

LibraryEntry entryFor(const Signal& span, size_t segmentSamples, const Addition& addition)
{
    requireWholeSegment(span, segmentSamples);
    LibraryEntry entry{.libraryClass = {QString::fromStdString(addition.label).trimmed().toStdString(), -1},
                       .span = {.rateHz = span.rateHz,
                                .unit = span.unit,
                                .origin = span.origin,
                                .conditions = span.conditions,
                                .notes = addition.notes,
                                .added = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString()},
                       .samples = span.samples,
                       .segmentSamples = segmentSamples};
    if (!span.origin.simulated)
        entry.span.origin.file = QFileInfo(QString::fromStdString(span.origin.file)).absoluteFilePath().toStdString();
    for (size_t start = 0; start + segmentSamples <= span.samples.size(); start += segmentSamples) {
        requireAnalysable(span.slice({start, segmentSamples}));
        entry.references.push_back({.start = start});
    }
    return entry;
}

/// Throws unless all of the addition fits the library, and each of its spans the others.
std::vector<LibraryEntry> entriesFor(const Addition& addition, LibraryContents library)
{
    const size_t segmentSamples = addition.segmentSamples.value_or(
        library.segmentSamples != 0 ? library.segmentSamples : defaultSegmentSamples(addition.spans));
    requireSegmentLength(library, segmentSamples);
    std::vector<LibraryEntry> entries;
    size_t references = library.references.size();
    for (const Signal& span : addition.spans) {
        std::ignore = requireComparable(span, library);
        entries.push_back(entryFor(span, segmentSamples, addition));
        library.spans.push_back(entries.back().span);
        references += entries.back().references.size();
    }
    if (references > mostReferences) {
        throw Error(Message::tr("The library %1 would have more than %2 references. Add a shorter span.")
                        .arg(library.path, mostReferences));
    }
    return entries;
}

void requireNew(Library& library, const LibraryEntry& entry, const Signal& span)
{
    for (const Reference& reference : entry.references) {
        const Signal segment = span.slice({reference.start, entry.segmentSamples});
        if (const auto id = library.find(segment.samples)) {
            const LibraryContents contents = library.contents();
            const Reference& twin = *std::ranges::find(contents.references, *id, &Reference::id);
            throw Error(Message::tr("%1: the library %2 has these samples already, as \"%3\" (reference %4). "
                                    "Choose another span, or remove that reference first.")
                            .arg(segment.place(), contents.path, contents.classOf(twin).label, *id));
        }
    }
}

} // namespace

size_t defaultSegmentSamples(const std::vector<Signal>& spans)
{
    auto samples = static_cast<double>(usualSegmentSamples);
    for (const Signal& span : spans) {
        if (span.conditions.shaftRpm)
            samples = std::max(samples, std::ceil(3 * 60 * span.rateHz / *span.conditions.shaftRpm));
    }
    for (const Signal& span : spans)
        samples = std::min(samples, static_cast<double>(span.samples.size()));
    return static_cast<size_t>(samples);
}

void createLibrary(const std::string& path)
{
    if (QFileInfo::exists(QString::fromStdString(path)))
        throw Error(Message::tr("%1 exists already and is left as it is. Choose another name.").arg(path));
    requireWritable(path, {});
    Library(path, Library::CreateIfMissing).edit([] {});
}

std::vector<std::vector<ReferenceId>> addReferences(const std::string& path, const Addition& addition)
{
    requireLabel(addition.label);
    // So that a refused addition leaves no empty library behind.
    if (!QFileInfo::exists(QString::fromStdString(path))) {
        std::ignore = entriesFor(addition, {.path = path});
        requireWritable(path, {});
    }
    Library library(path, Library::CreateIfMissing);
    std::vector<std::vector<ReferenceId>> ids;
    library.edit([&] {
        const std::vector<LibraryEntry> entries = entriesFor(addition, library.contents());
        for (size_t index = 0; index < entries.size(); ++index)
            requireNew(library, entries[index], addition.spans[index]);
        for (const LibraryEntry& entry : entries)
            ids.push_back(library.insert(entry));
    });
    return ids;
}

void restoreReferences(const std::string& path, const std::vector<LibraryEntry>& entries)
{
    Library library(path);
    library.edit([&] {
        const LibraryContents contents = library.contents();
        for (const LibraryEntry& entry : entries) {
            requireSegmentLength(contents, entry.segmentSamples);
            std::ignore =
                requireComparable({entry.samples, entry.span.rateHz, entry.span.unit, entry.span.origin}, contents);
            library.insert(entry);
        }
    });
}

} // namespace modescope
