#include "io/library/library.h"

#include "base/error.h"
#include "io/files.h"
#include "io/library/schema.h"
#include "io/library/sql_values.h"

#include <QCryptographicHash>
#include <QSqlRecord>
#include <QtEndian>

#include <algorithm>

namespace modescope {
namespace {

/// Samples are stored in blocks, so that one segment can be read without the rest of its span.
constexpr size_t blockSamples = 16'384;
/// Trying out settings would otherwise make a library grow without end.
constexpr int mostCachedRecipes = 12;

using Access = Database::Access;

using namespace sql;

QByteArray toBytes(std::span<const double> values)
{
    QByteArray bytes(static_cast<qsizetype>(values.size_bytes()), Qt::Uninitialized);
    qToLittleEndian<double>(values.data(), std::ssize(values), bytes.data());
    return bytes;
}

std::vector<double> fromBytes(const QByteArray& bytes)
{
    std::vector<double> values(static_cast<size_t>(bytes.size()) / sizeof(double));
    if (!values.empty()) // it calls memcpy, which takes no null pointer
        qFromLittleEndian<double>(bytes.data(), std::ssize(values), values.data());
    return values;
}

QByteArray sha256Of(const std::vector<Samples>& channels)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Samples& samples : channels)
        hash.addData(toBytes(samples));
    return hash.result();
}

QByteArray md5Of(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

Error damaged(const std::string& path)
{
    return Error(
        Message::tr("%1 is damaged, or another program has just changed it. Try again, or restore it from a backup.")
            .arg(path));
}

LibrarySpan spanFrom(const QSqlQuery& row)
{
    const auto string = [&](const char* name) { return row.value(name).toString().toStdString(); };
    // A library of an earlier format is read as it is, since it may be read-only.
    const auto number = [&](const char* name) {
        return row.record().contains(name) && !row.isNull(name) ? std::optional(row.value(name).toDouble())
                                                                : std::nullopt;
    };
    return {.id = row.value("id").toLongLong(),
            .samples = row.value("samples").toULongLong(),
            .rateHz = row.value("rate_hz").toDouble(),
            .origin = {string("source_file"), string("name"), row.value("source_start").toULongLong(),
                       row.value("simulated").toBool()},
            .conditions = {string("machine"), string("point"), number("shaft_rpm"), string("load"), string("date")},
            .notes = string("notes"),
            .added = string("added"),
            .recordedRateHz = number("recorded_rate_hz")};
}

} // namespace

std::vector<Samples> LibraryEntry::segment(size_t start) const
{
    std::vector<Samples> channels = samples;
    for (Samples& channel : channels)
        channel = channel.slice({start, segmentSamples});
    return channels;
}

Signals LibraryEntry::channels() const
{
    Signals all = span.outline();
    for (size_t channel = 0; channel < all.size(); ++channel)
        all[channel].samples = samples[channel];
    return all;
}

Library::Library(const std::string& path, Mode mode)
{
    if (mode == MustExist && !infoOf(path).exists())
        throw Error(
            Message::tr("The library %1 does not exist. Check its name, or add a reference to create it.").arg(path));
    m_database = std::make_unique<Database>(path);
    m_database->run("PRAGMA foreign_keys = ON");
    m_database->run("PRAGMA trusted_schema = OFF");
    // A library is passed on to others, and a span that was removed from it must not go along.
    m_database->run("PRAGMA secure_delete = ON");
    m_database->transaction(Access::Read, [&] { std::ignore = hasLibrarySchema(*m_database); });
}

Library::~Library() = default;

std::string Library::fingerprint()
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    m_database->transaction(Access::Read, [&] {
        if (!hasLibrarySchema(*m_database))
            return;
        // The segments have the checksums of their samples.
        for (const QString table : {"settings", "classes", "spans", "channels", "segments"}) {
            m_database->forEach("SELECT * FROM " + table + " ORDER BY rowid", {}, [&](const QSqlQuery& row) {
                for (int column = 0, columns = row.record().count(); column < columns; ++column)
                    hash.addData(row.value(column).toByteArray().toHex() + (row.isNull(column) ? ';' : ','));
            });
        }
    });
    return hash.result().toHex().toStdString();
}

LibraryContents Library::contents()
{
    LibraryContents contents{.path = m_database->path()};
    m_database->transaction(Access::Read, [&] {
        if (!hasLibrarySchema(*m_database))
            return;
        std::map<qlonglong, size_t> classIndices, spanIndices;
        const auto indexIn = [&](const std::map<qlonglong, size_t>& indices, const QVariant& id) {
            const auto found = indices.find(id.toLongLong());
            if (found == indices.end())
                throw damaged(contents.path);
            return found->second;
        };
        m_database->forEach("SELECT id, label, style, healthy FROM classes ORDER BY id", {}, [&](const QSqlQuery& row) {
            classIndices[row.value(0).toLongLong()] = contents.classes.size();
            contents.classes.push_back({row.value(1).toString().toStdString(), std::max(0, row.value(2).toInt()),
                                        row.value(3) == 0 ? std::nullopt : std::optional(row.value(3).toInt() > 0)});
        });
        m_database->forEach(
            "SELECT * FROM spans JOIN channels ON span_id = id ORDER BY id, channel", {}, [&](const QSqlQuery& row) {
                if (spanIndices.try_emplace(row.value("id").toLongLong(), contents.spans.size()).second) {
                    contents.spans.push_back(spanFrom(row));
                    contents.spans.back().classIndex = indexIn(classIndices, row.value("class_id"));
                }
                contents.spans.back().channels.push_back(
                    {row.value("name").toString().toStdString(), row.value("unit").toString().toStdString()});
            });
        m_database->forEach(
            "SELECT id, span_id, start, enabled FROM segments ORDER BY id", {}, [&](const QSqlQuery& row) {
                contents.references.push_back({row.value(0).toLongLong(), indexIn(spanIndices, row.value(1)),
                                               row.value(2).toULongLong(), row.value(3).toBool()});
            });
        if (contents.spans.empty())
            return;
        contents.segmentSamples = storedSegmentSamples();
        if (contents.segmentSamples == 0)
            throw damaged(contents.path);
    });
    return contents;
}

size_t Library::storedSegmentSamples()
{
    return m_database->value("SELECT value FROM settings WHERE key = 'segment_samples'").toULongLong();
}

std::vector<Samples> Library::readSamples(const LibrarySpan& span, Span part)
{
    const size_t firstBlock = part.start / blockSamples;
    const Span inBlocks{part.start - firstBlock * blockSamples, part.count};
    std::vector<Samples> channels;
    for (size_t channel = 0; channel < span.channels.size(); ++channel) {
        QByteArray bytes;
        m_database->forEach(
            "SELECT data FROM sample_blocks WHERE span_id = ? AND channel = ? AND block BETWEEN ? AND ? ORDER BY block",
            {integer(span.id), integer(channel), integer(firstBlock), integer((part.end() - 1) / blockSamples)},
            [&](const QSqlQuery& row) { bytes += row.value(0).toByteArray(); });
        const Samples blocks(fromBytes(bytes));
        if (inBlocks.count > blocks.size() || inBlocks.end() > blocks.size())
            throw damaged(m_database->path());
        channels.push_back(blocks.slice(inBlocks));
    }
    return channels;
}

Signals Library::signalsOf(const LibraryContents& contents, const Reference& reference)
{
    LibraryEntry part;
    part.span = contents.spanOf(reference);
    part.samples = readSamples(part.span, {reference.start, contents.segmentSamples});
    if (find(part.samples) != reference.id)
        throw damaged(contents.path);
    part.span.origin.start += reference.start;
    return part.channels();
}

LibraryEntry Library::entryOf(const LibraryContents& contents, size_t spanIndex, std::vector<Reference> references)
{
    const LibrarySpan& span = contents.spans[spanIndex];
    const auto fits = [&](const Reference& r) {
        return r.start < span.samples && contents.segmentSamples <= span.samples - r.start;
    };
    if (!std::ranges::all_of(references, fits))
        throw damaged(contents.path);
    return {contents.classes[span.classIndex], span, readSamples(span, {0, span.samples}), contents.segmentSamples,
            std::move(references)};
}

LibraryEntry Library::checkedEntryOf(const LibraryContents& contents, size_t spanIndex,
                                     std::vector<Reference> references)
{
    LibraryEntry entry = entryOf(contents, spanIndex, std::move(references));
    for (const Reference& reference : entry.references) {
        if (find(entry.segment(reference.start)) != reference.id)
            throw damaged(contents.path);
    }
    return entry;
}

void Library::edit(const std::function<void()>& work)
{
    m_database->transaction(Access::Write, [&] {
        updateLibrarySchema(*m_database);
        work();
    });
}

std::optional<ReferenceId> Library::find(const std::vector<Samples>& segment)
{
    const QVariant id = m_database->value("SELECT id FROM segments WHERE sha256 = ?", {sha256Of(segment)});
    return id.isNull() ? std::nullopt : std::optional<ReferenceId>(id.toLongLong());
}

int64_t Library::insertClass(const LibraryClass& libraryClass)
{
    m_database->run(R"(INSERT OR IGNORE INTO classes (label, style) SELECT ?, style
                       FROM (SELECT ? AS style, 0 AS rank UNION SELECT 0, 1 UNION SELECT style + 1, 1 FROM classes)
                       WHERE style >= 0 AND style NOT IN (SELECT style FROM classes) ORDER BY rank, style LIMIT 1)",
                    {text(libraryClass.label), libraryClass.style});
    if (libraryClass.markedHealthy)
        m_database->run("UPDATE classes SET healthy = ? WHERE label = ?",
                        {*libraryClass.markedHealthy ? 1 : -1, text(libraryClass.label)});
    return m_database->value("SELECT id FROM classes WHERE label = ?", {text(libraryClass.label)}).toLongLong();
}

int64_t Library::insertSpan(const LibraryEntry& entry)
{
    const LibrarySpan& span = entry.span;
    const Conditions& conditions = span.conditions;
    const QVariant id =
        m_database
            ->run(
                R"(INSERT INTO spans (recorded_rate_hz, class_id, samples, rate_hz, machine, point, shaft_rpm, load, date, notes,
                     source_file, source_start, simulated, added) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
                {numberOrNull(span.recordedRateHz), integer(insertClass(entry.libraryClass)),
                 integer(entry.samples.front().size()), span.rateHz, text(conditions.machine), text(conditions.point),
                 numberOrNull(conditions.shaftRpm), text(conditions.load), text(conditions.date), text(span.notes),
                 text(span.origin.file), integer(span.origin.start), span.origin.simulated, text(span.added)})
            .lastInsertId();
    for (size_t channel = 0; channel < span.channels.size(); ++channel) {
        m_database->run("INSERT INTO channels VALUES (?, ?, ?, ?)",
                        {id, integer(channel), text(span.channels[channel].name), text(span.channels[channel].unit)});
        const Samples& samples = entry.samples[channel];
        for (size_t first = 0; first < samples.size(); first += blockSamples) {
            const Samples block = samples.slice({first, std::min(blockSamples, samples.size() - first)});
            m_database->run("INSERT INTO sample_blocks VALUES (?, ?, ?, ?)",
                            {id, integer(channel), integer(first / blockSamples), toBytes(block)});
        }
    }
    return id.toLongLong();
}

std::vector<ReferenceId> Library::insertReferences(const LibraryEntry& entry, std::optional<int64_t> spanId)
{
    m_database->run(R"(INSERT INTO settings VALUES ('segment_samples', ?)
                       ON CONFLICT (key) DO UPDATE SET value = excluded.value WHERE value != excluded.value)",
                    {integer(entry.segmentSamples)});
    std::vector<ReferenceId> ids;
    for (const Reference& reference : entry.references) {
        const std::vector<Samples> segment = entry.segment(reference.start);
        if (find(segment))
            continue;
        if (!spanId)
            spanId = insertSpan(entry);
        const QSqlQuery query =
            m_database->run("INSERT INTO segments VALUES (NULL, ?, ?, ?, ?)",
                            {integer(*spanId), integer(reference.start), reference.enabled, sha256Of(segment)});
        ids.push_back(query.lastInsertId().toLongLong());
    }
    return ids;
}

std::vector<ReferenceId> Library::insert(const LibraryEntry& entry)
{
    std::vector<ReferenceId> ids;
    edit([&] {
        ids = insertReferences(entry, entry.references.empty() ? std::optional(insertSpan(entry)) : std::nullopt);
    });
    return ids;
}

std::map<ReferenceId, Samples> Library::cachedFeatures(const std::string& key)
{
    std::map<ReferenceId, Samples> features;
    m_database->forEach("SELECT segment_id, data, md5 FROM segment_cache JOIN recipes ON recipe_id = id WHERE key = ?",
                        {text(key)}, [&](const QSqlQuery& row) {
                            const QByteArray bytes = row.value(1).toByteArray();
                            if (md5Of(bytes) == row.value(2).toByteArray())
                                features[row.value(0).toLongLong()] = Samples(fromBytes(bytes));
                        });
    return features;
}

void Library::cacheFeatures(const std::map<std::string, std::map<ReferenceId, std::vector<double>>>& byKey)
{
    const auto write = [&](const std::string& key, const auto& features) {
        m_database->run(R"(INSERT INTO recipes (key, used) VALUES (?, (SELECT coalesce(max(used), 0) + 1 FROM recipes))
                           ON CONFLICT (key) DO UPDATE SET used = excluded.used)",
                        {text(key)});
        m_database->run("DELETE FROM recipes WHERE id NOT IN (SELECT id FROM recipes ORDER BY used DESC LIMIT ?)",
                        {mostCachedRecipes});
        for (const auto& [id, values] : features) {
            const QByteArray bytes = toBytes(values);
            m_database->run(R"(INSERT OR REPLACE INTO segment_cache SELECT segments.id, recipes.id, ?, ?
                               FROM segments, recipes WHERE segments.id = ? AND key = ?)",
                            {md5Of(bytes), bytes, integer(id), text(key)});
        }
    };
    m_database->setPatience(500);
    try {
        m_database->transaction(Access::Write, [&] {
            for (const auto& [key, features] : byKey)
                write(key, features);
        });
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the features will be computed again
    }
    m_database->setPatience(Database::usualPatience);
}

} // namespace modescope
