#pragma once

#include "base/progress.h"
#include "io/library/contents.h"
#include "io/library/undo_log.h"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>

namespace modescope {

class Database;

/// A span with all that belongs to it. Ids are assigned when it is stored.
struct LibraryEntry {
    LibraryClass libraryClass; ///< The style counts only if the label is new. A negative one takes the first free.
    LibrarySpan span;
    std::vector<Samples> samples; ///< By channel.
    size_t segmentSamples = 0;
    std::vector<Reference> references;

    /// All channels of the segment that begins there.
    [[nodiscard]] std::vector<Samples> segment(size_t start) const;
    [[nodiscard]] Signals channels() const;
    /// Into segments of another length. One is switched off if any part of it was.
    void recut(size_t length);
};

/// A reference library in one SQLite file. An object belongs to one thread; several programs may share the file.
class Library {
public:
    enum Mode { MustExist, CreateIfMissing };
    /// Throws if the file is no library or is of a newer format, and then leaves it untouched.
    explicit Library(const std::string& path, Mode mode = MustExist);
    ~Library();

    [[nodiscard]] LibraryContents contents();
    /// Changes with every edit, but not when features are cached or the file is copied.
    [[nodiscard]] std::string fingerprint();

    /// A reference's samples, in their own units. Throws if they are not the ones that were stored.
    [[nodiscard]] Signals signalsOf(const LibraryContents& contents, const Reference& reference);

    /// Makes the changes that `work` makes whole or not at all, while other writers wait.
    void edit(const std::function<void()>& work);

    /// Returns the ids of the references stored. One whose samples the library has already is passed over.
    std::vector<ReferenceId> insert(const LibraryEntry& entry);
    /// The reference that has exactly these samples, if any.
    [[nodiscard]] std::optional<ReferenceId> find(const std::vector<Samples>& segment);

    /// A span, with these of its references. The second makes sure that their samples are the ones that were stored.
    [[nodiscard]] LibraryEntry entryOf(const LibraryContents& contents, size_t spanIndex,
                                       std::vector<Reference> references);
    [[nodiscard]] LibraryEntry checkedEntryOf(const LibraryContents& contents, size_t spanIndex,
                                              std::vector<Reference> references);

    // Each of these is whole or absent, and throws if an id or a label is unknown. A span of which only some references
    // are picked is split. A class goes with its last span.
    void remove(const Picked& picked);
    /// This also renames a class, and merges classes.
    void relabel(const Picked& picked, const std::string& label);
    void setEnabled(const Picked& picked, bool isEnabled);
    void markHealthy(const std::string& label, bool isHealthy);
    void annotate(const Picked& picked, const std::function<void(Conditions&, std::string& notes)>& change);
    /// A span that is then too short for a segment is kept for later.
    void resegment(size_t length, const Progress& progress = {});

    /// As edit(), with the way back.
    [[nodiscard]] UndoLog undoably(const std::function<void()>& work);
    /// Returns the way back from that. Throws if what other programs have changed since stands in the way.
    UndoLog undo(const UndoLog& log);

    [[nodiscard]] std::map<ReferenceId, Samples> cachedFeatures(const std::string& key);
    /// Does nothing if the library is read-only or busy.
    void cacheFeatures(const std::map<std::string, std::map<ReferenceId, std::vector<double>>>& byKey);

private:
    [[nodiscard]] std::vector<Samples> readSamples(const LibrarySpan& span, Span part);
    int64_t insertClass(const LibraryClass& libraryClass);
    int64_t insertSpan(const LibraryEntry& entry);
    /// Without a span's id, the span is stored with its first new reference.
    std::vector<ReferenceId> insertReferences(const LibraryEntry& entry, std::optional<int64_t> spanId);
    [[nodiscard]] size_t storedSegmentSamples();
    /// Returns the ids of spans that hold what is picked and nothing else.
    std::vector<int64_t> isolate(const Picked& picked);
    std::vector<int64_t> split(const LibraryEntry& entry, const std::set<ReferenceId>& picked);

    std::unique_ptr<Database> m_database;
};

} // namespace modescope
