#include "workflow/segments.h"

#include "analysis/decomposition.h"
#include "analysis/parallel.h"
#include "base/error.h"

namespace modescope {
namespace {

/// The features of each take some 40 kB.
constexpr size_t mostSegments = 100'000;

Signals sliced(Signals channels, Span span)
{
    for (Signal& channel : channels)
        channel = channel.slice(span);
    return channels;
}

} // namespace

Signals Segments::segment(size_t index) const
{
    return measure.applied(sliced(recording, {index * samplesEach(), samplesEach()}));
}

std::vector<SegmentFeatures> Segments::at(std::optional<double> shaftRpm) const
{
    std::vector<SegmentFeatures> marked = features;
    for (SegmentFeatures& segment : marked)
        segment.shaftRpm = shaftRpm;
    return marked;
}

Segments segmentsOf(const Signals& recording, const Measure& measure, const FeatureKinds& kinds, const Recipe& recipe,
                    const Progress& progress)
{
    Segments segments{recording, measure};
    const size_t length = segments.samplesEach();
    requireWholeSegment(recording.front(), length);
    const size_t count = recording.front().samples.size() / length;
    if (count > mostSegments) {
        throw Error(Message::tr("%1: more than %2 segments. Choose a span of at most %3 samples.")
                        .arg(recording.front().place(), mostSegments, mostSegments * length));
    }
    // Before the long work, and in order, so that the same fault is named on any number of threads.
    for (size_t index = 0; index < count; ++index) {
        for (const Measure::Channel& channel : measure.channels)
            requireAnalysable(recording[channel.index].slice({index * length, length}));
    }
    segments.features.resize(count);
    const Progress each = progress.part(1.0 / static_cast<double>(count));
    forEachIndex(count, [&](size_t index) {
        segments.features[index] = featuresOf(segments.segment(index), kinds, measure.applied(recipe), each);
    });
    return segments;
}

} // namespace modescope
