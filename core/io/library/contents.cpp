#include "io/library/contents.h"

#include "base/error.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace modescope {

std::string checkedLabel(const std::string& label)
{
    const QString text = QString::fromStdString(label);
    const bool hasControl = std::ranges::any_of(text, [](QChar c) { return c.category() == QChar::Other_Control; });
    if (text.trimmed().isEmpty() || hasControl || static_cast<size_t>(text.size()) > longestLabel)
        throw Error(
            Message::tr("A label must be one line of 1 to %1 characters, such as \"inner race\".").arg(longestLabel));
    return text.trimmed().toStdString();
}

bool LibraryClass::isHealthy() const
{
    // Words that may begin a label, and then words that must be all of it but for a number, since "normal" may as well
    // begin "normal load, inner race". Either stands first, so no negation can.
    static const QRegularExpression words(
        R"(^(health|healthy|baseline|gutzustand|normalzustand|健康)"
        R"(|(gesund|intakt|unbesch(ä|ae)digt|schadens?frei|fehlerfrei)(e[rs]?)?)(?!\p{L}))"
        R"(|^(normal|good|ok|gut|neuwertig|in[ _-]ordnung|i\.? ?o|(ohne|kein)[ _-](befund|schaden|fehler))"
        R"(|(轴承|齿轮|设备|状态)?(正常|健康|良好|完好|无故障|无异常|基线)(轴承|齿轮|状态|工况|运行|数据|样本)?))"
        R"([\W_]*(\d[\d.]*\s?[^\s\p{Han}]*(转|号|马力)?)?$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return markedHealthy ? *markedHealthy : words.match(QString::fromStdString(label)).hasMatch();
}

Signals LibrarySpan::outline() const
{
    Signals outline;
    for (const LibraryChannel& channel : channels) {
        outline.push_back({{}, rateHz, channel.unit, origin, conditions});
        outline.back().origin.channel = channel.name;
    }
    return outline;
}

const Reference* LibraryContents::find(ReferenceId id) const
{
    const auto found = std::ranges::lower_bound(references, id, {}, &Reference::id);
    return found != references.end() && found->id == id ? &*found : nullptr;
}

std::vector<ReferenceId> LibraryContents::allIds() const
{
    std::vector<ReferenceId> ids(references.size());
    std::ranges::transform(references, ids.begin(), &Reference::id);
    return ids;
}

std::vector<ReferenceId> LibraryContents::idsOf(const Picked& picked) const
{
    for (const std::string& label : picked.labels) {
        if (std::ranges::count(classes, label, &LibraryClass::label) == 0)
            throw Error(Message::tr("%1 has no class \"%2\". List the library to see its labels.").arg(path, label));
    }
    std::set<ReferenceId> ids;
    for (const ReferenceId id : picked.ids) {
        if (!find(id))
            throw Error(Message::tr("%1 has no reference %2. List the library to see its ids.").arg(path, id));
        ids.insert(id);
    }
    for (const Reference& reference : references) {
        if (std::ranges::count(picked.labels, classOf(reference).label) > 0)
            ids.insert(reference.id);
    }
    return {ids.begin(), ids.end()};
}

std::vector<std::vector<Reference>> LibraryContents::referencesBySpan() const
{
    std::vector<std::vector<Reference>> bySpan(spans.size());
    for (const Reference& reference : references)
        bySpan[reference.spanIndex].push_back(reference);
    for (std::vector<Reference>& ofSpan : bySpan)
        std::ranges::sort(ofSpan, {}, &Reference::start);
    return bySpan;
}

std::string LibraryContents::unit(size_t channel) const
{
    for (const LibrarySpan& span : spans) {
        if (channel < span.channels.size() && !span.channels[channel].unit.empty())
            return span.channels[channel].unit;
    }
    return {};
}

const LibrarySpan& LibraryContents::leanestSpan() const
{
    return *std::ranges::min_element(spans, {}, [](const LibrarySpan& span) { return span.channels.size(); });
}

LibraryContents LibraryContents::only(const std::vector<ReferenceId>& ids) const
{
    LibraryContents kept{path, segmentSamples};
    std::map<size_t, size_t> classIndices, spanIndices;
    for (const Reference& reference : references) {
        if (std::ranges::binary_search(ids, reference.id)) {
            kept.references.push_back(reference);
            spanIndices[reference.spanIndex] = classIndices[spanOf(reference).classIndex] = 0;
        }
    }
    for (auto& [before, after] : classIndices) {
        after = kept.classes.size();
        kept.classes.push_back(classes[before]);
    }
    for (auto& [before, after] : spanIndices) {
        after = kept.spans.size();
        kept.spans.push_back(spans[before]);
        kept.spans.back().classIndex = classIndices[spans[before].classIndex];
    }
    for (Reference& reference : kept.references)
        reference.spanIndex = spanIndices[reference.spanIndex];
    return kept;
}

} // namespace modescope
