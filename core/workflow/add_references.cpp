#include "workflow/add_references.h"

#include "analysis/band_space.h"
#include "analysis/decomposition.h"
#include "base/error.h"
#include "dsp/statistics.h"
#include "io/files.h"
#include "io/recording.h"
#include "workflow/segments.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

void requireSegmentLength(const LibraryContents& library, size_t segmentSamples)
{
    if (library.segmentSamples != 0 && segmentSamples != library.segmentSamples) {
        throw Error(
            Message::tr("The library %1 has segments of %2 samples, not %3. Use that length, or change the library's.")
                .arg(library.path, library.segmentSamples, segmentSamples));
    }
}

/// A position must mean one sensor in all spans, so the library's channels come first, with none left out between.
Signals inLibraryOrder(const Signals& span, const LibraryContents& library)
{
    const LibrarySpan& richest =
        *std::ranges::max_element(library.spans, {}, [](const LibrarySpan& s) { return s.channels.size(); });
    std::vector<ChannelPair> pairs = pairedChannels(span, richest);
    std::ranges::sort(pairs, {}, &ChannelPair::theirs);
    Signals ordered;
    for (const auto [ours, theirs] : pairs) {
        if (theirs != ordered.size()) {
            throw Error(Message::tr("%1: the references of %2 have the channel %3 before %4. Add that channel too, or "
                                    "start another library.")
                            .arg(span[ours].origin.file, library.path, richest.channels[ordered.size()].name,
                                 richest.channels[theirs].name));
        }
        ordered.push_back(span[ours]);
    }
    for (size_t index = 0; index < span.size(); ++index) {
        if (std::ranges::count(pairs, index, &ChannelPair::ours) == 0)
            ordered.push_back(span[index]);
    }
    return ordered;
}

void takeSamples(LibraryEntry& entry, const Signals& channels)
{
    entry.span.rateHz = channels.front().rateHz;
    entry.span.origin = channels.front().origin;
    entry.span.samples = channels.front().samples.size();
    entry.span.channels.clear();
    entry.samples.clear();
    for (const Signal& channel : channels) {
        entry.span.channels.push_back({channel.origin.channel, channel.unit});
        entry.samples.push_back(channel.samples);
    }
}

LibraryEntry entryFor(const Signals& span, size_t segmentSamples, const Addition& addition,
                      const LibraryContents& library)
{
    requireFewChannels(span);
    LibraryEntry entry{
        .libraryClass = {checkedLabel(addition.label), -1, addition.marksHealthy ? std::optional(true) : std::nullopt},
        .span = {.conditions = span.front().conditions,
                 .notes = addition.notes,
                 .added = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString()},
        .segmentSamples = segmentSamples};
    takeSamples(entry, span);
    fitInto(entry, library);
    Signals channels = entry.channels();
    requireWholeSegment(channels.front(), segmentSamples);
    if (addition.isTypicalOnly) {
        const size_t start = typicalSegment(channels, segmentSamples).start - channels.front().origin.start;
        for (Signal& channel : channels)
            channel = channel.slice({start, segmentSamples});
        takeSamples(entry, channels);
    }
    for (size_t start = 0; start + segmentSamples <= entry.span.samples; start += segmentSamples) {
        for (const Signal& channel : channels)
            requireAnalysable(channel.slice({start, segmentSamples}));
        entry.references.push_back({.start = start});
    }
    if (Origin& origin = entry.span.origin; !origin.simulated)
        origin.file = absolutePath(origin.file);
    return entry;
}

/// Throws unless all of the additions fit the library, and each of their spans the others.
std::vector<LibraryEntry> entriesFor(const std::vector<Addition>& additions, LibraryContents library)
{
    std::vector<Signals> all;
    for (const Addition& addition : additions)
        std::ranges::copy(addition.spans, std::back_inserter(all));
    const size_t segmentSamples = additions.front().segmentSamples.value_or(
        library.segmentSamples != 0 ? library.segmentSamples : defaultSegmentSamples(all));
    requireSegmentLength(library, segmentSamples);
    std::vector<LibraryEntry> entries;
    size_t references = 0;
    for (const Addition& addition : additions) {
        for (const Signals& span : addition.spans) {
            entries.push_back(entryFor(span, segmentSamples, addition, library));
            library.spans.push_back(entries.back().span);
            requireRoom(library, references += entries.back().references.size());
        }
    }
    return entries;
}

void requireNew(Library& library, const LibraryContents& contents, const LibraryEntry& entry)
{
    for (const Reference& reference : entry.references) {
        if (const Reference* twin = twinOf(library, contents, entry, reference.start)) {
            throw Error(Message::tr("%1: the library %2 has these samples already, as \"%3\" (reference %4). "
                                    "Choose another span, or remove that reference first.")
                            .arg(entry.channels().front().slice({reference.start, entry.segmentSamples}).place(),
                                 contents.path, contents.classOf(*twin).label, twin->id));
        }
    }
}

} // namespace

size_t defaultSegmentSamples(const std::vector<Signals>& spans)
{
    auto samples = static_cast<double>(usualSegmentSamples);
    for (const Signals& span : spans) {
        if (const auto rpm = span.front().conditions.slowestRpm())
            samples = std::max(samples, std::ceil(3 * 60 * span.front().rateHz / *rpm));
    }
    for (const Signals& span : spans)
        samples = std::min(samples, static_cast<double>(span.front().samples.size()));
    return static_cast<size_t>(samples);
}

Span typicalSegment(const Signals& recording, size_t segmentSamples, const Progress& progress)
{
    Measure measure{{}, recording.front().rateHz, segmentSamples};
    for (size_t index = 0; index < recording.size(); ++index)
        measure.channels.push_back({index});
    const Segments segments = segmentsOf(recording, measure, {BandFeatures}, {}, progress);
    std::vector<Example> examples;
    examples.reserve(segments.features.size());
    for (const SegmentFeatures& features : segments.features)
        examples.push_back({.features = features});
    const BandSpace space(examples, {segmentSamples, Recipe().bandTop});
    std::vector<Signature> signatures;
    signatures.reserve(segments.features.size());
    for (const SegmentFeatures& features : segments.features)
        signatures.push_back(space.signatureOf(features));

    // A median, so that a run-up or a knock does not pull it away.
    Signature middle = signatures.front();
    std::vector<double> column(signatures.size());
    for (size_t band = 0; band < middle.bands.size(); ++band) {
        std::ranges::transform(signatures, column.begin(), [band](const Signature& one) { return one.bands[band]; });
        middle.bands[band] = median(column);
    }
    const BandSpace::Point centre = space.place(middle);
    std::ranges::transform(signatures, column.begin(),
                           [&](const Signature& one) { return distanceBetween(space.place(one), centre); });
    return {segments.start(static_cast<size_t>(std::ranges::min_element(column) - column.begin())), segmentSamples};
}

void createLibrary(const std::string& path)
{
    if (QFileInfo::exists(QString::fromStdString(path)))
        throw Error(Message::tr("%1 exists already and is left as it is. Choose another name.").arg(path));
    requireWritable(path, {});
    Library(path, Library::CreateIfMissing).edit([] {});
}

AddedIds addReferences(Library& library, const std::vector<Addition>& additions)
{
    AddedIds ids;
    library.edit([&] {
        const LibraryContents contents = library.contents();
        const std::vector<LibraryEntry> entries = entriesFor(additions, contents);
        for (const LibraryEntry& entry : entries)
            requireNew(library, contents, entry);
        for (const LibraryEntry& entry : entries)
            ids.push_back(library.insert(entry));
    });
    return ids;
}

AddedIds addReferences(const std::string& path, const std::vector<Addition>& additions)
{
    // So that a refused addition leaves no empty library behind.
    if (!QFileInfo::exists(QString::fromStdString(path))) {
        std::ignore = entriesFor(additions, {.path = path});
        requireWritable(path, {});
    }
    Library library(path, Library::CreateIfMissing);
    return addReferences(library, additions);
}

AddedIds addReferences(const std::string& path, const Addition& addition)
{
    return addReferences(path, std::vector<Addition>(1, addition));
}

void fitInto(LibraryEntry& entry, const LibraryContents& library)
{
    if (library.spans.empty())
        return;
    const double rateHz = entry.span.rateHz;
    const double libraryHz = library.spans.front().rateHz;
    if (rateHz < libraryHz && !isSameRate(rateHz, libraryHz)) {
        throw Error(Message::tr("%1 is sampled at %2 Hz, but the library %3 at %4 Hz. A reference must not be slower. "
                                "Check the rate, or start another library.")
                        .arg(entry.span.origin.file, rateHz, library.path, libraryHz));
    }
    Signals channels = inLibraryOrder(entry.channels(), library);
    for (size_t index = 0; index < channels.size(); ++index) {
        std::ignore = factorInto(channels[index], library.unit(index), library.path);
        if (!isSameRate(rateHz, libraryHz)) {
            channels[index] = atRate(channels[index], libraryHz);
            entry.span.recordedRateHz = entry.span.recordedRateHz.value_or(rateHz);
        }
    }
    takeSamples(entry, channels);
}

const Reference* twinOf(Library& library, const LibraryContents& contents, const LibraryEntry& entry, size_t start)
{
    const std::vector<Samples> segment = entry.segment(start);
    if (const auto id = library.find(segment))
        return contents.find(*id);
    const size_t ours = entry.span.origin.start + start;
    for (const Reference& reference : contents.references) {
        const Origin& origin = contents.spanOf(reference).origin;
        const size_t theirs = origin.start + reference.start;
        const size_t first = std::max(ours, theirs);
        const size_t end = std::min(ours, theirs) + entry.segmentSamples;
        // A logger may write each day's recording under one name, so the samples decide.
        if (first + shortestSignal <= end && origin.file == entry.span.origin.file &&
            std::ranges::equal(
                segment.front().slice({first - ours, end - first}),
                library.signalsOf(contents, reference).front().samples.slice({first - theirs, end - first})))
            return &reference;
    }
    return nullptr;
}

void requireRoom(const LibraryContents& library, size_t moreReferences)
{
    if (library.references.size() + moreReferences > mostReferences) {
        throw Error(Message::tr("The library %1 would have more than %2 references. Add a shorter span.")
                        .arg(library.path, mostReferences));
    }
}

} // namespace modescope
