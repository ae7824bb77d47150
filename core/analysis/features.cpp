#include "analysis/features.h"

#include "analysis/ar_svm_method.h"
#include "analysis/band_levels.h"
#include "analysis/sd_method.h"

namespace modescope {
namespace {

struct Source {
    /// Raise its version whenever the same segment and recipe would give other features.
    const char* name;
    std::string (*settings)(const Recipe&);
    std::vector<double> (*compute)(const Signal&, const Recipe&, const Progress&);
};

constexpr std::array sources{
    Source{"bands version=2", [](const Recipe& recipe) { return "top=" + plainNumber(recipe.bandTop); },
           [](const Signal& segment, const Recipe& recipe, const Progress&) {
               return bandFeatures(segment.samples, recipe.bandTop);
           }},
    Source{"densities version=2", sd::featureSettings, sd::features},
    Source{"models version=2", arSvm::featureSettings, arSvm::features},
};

} // namespace

std::string featureKey(FeatureKind kind, const Recipe& recipe)
{
    return sources[kind].name + (' ' + sources[kind].settings(recipe));
}

std::string featuresKey(const FeatureKinds& kinds, const Recipe& recipe)
{
    std::string key;
    for (const FeatureKind kind : kinds)
        key += featureKey(kind, recipe) + ';';
    return key;
}

SegmentFeatures featuresOf(const Signals& segment, const FeatureKinds& kinds, const Recipe& recipe,
                           const Progress& progress)
{
    SegmentFeatures features;
    for (const Signal& channel : segment) {
        const Progress share = progress.part(1.0 / static_cast<double>(segment.size()));
        auto& byKind = features.channels.emplace_back();
        // Next to an EEMD, the others take no time.
        for (const FeatureKind kind : kinds)
            byKind[kind] = Samples(sources[kind].compute(channel, recipe, share.part(kind == DensityFeatures ? 1 : 0)));
        share.advance(kinds.contains(DensityFeatures) ? 0 : 1);
    }
    return features;
}

std::vector<double> packed(const SegmentFeatures& features, FeatureKind kind)
{
    std::vector<double> row;
    for (const auto& channel : features.channels) {
        row.push_back(static_cast<double>(channel[kind].size()));
        row.insert(row.end(), channel[kind].begin(), channel[kind].end());
    }
    return row;
}

bool unpack(const Samples& row, FeatureKind kind, SegmentFeatures& features)
{
    std::vector<Span> spans;
    for (size_t at = 0; at < row.size(); at = spans.back().end()) {
        if (!(row[at] >= 0 && row[at] < static_cast<double>(row.size() - at)))
            return false;
        spans.push_back({at + 1, static_cast<size_t>(row[at])});
    }
    if (spans.size() != features.channels.size())
        return false;
    for (size_t channel = 0; channel < spans.size(); ++channel)
        features.channels[channel][kind] = row.slice(spans[channel]);
    return true;
}

} // namespace modescope
