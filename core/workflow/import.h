#pragma once

#include "io/recording.h"
#include "present/figure.h"

#include <QStringList>

namespace modescope {

/// What a file looks like under a spec. Of a table, only the first rows are read, so this is quick at any size.
struct ImportPreview {
    bool isTable = false;
    QList<QStringList> rows;            ///< A table's first lines as cells, or else the channels' first samples.
    std::optional<Recording> recording; ///< Calibrated. Nothing if it cannot be read so.
    QString problem;                    ///< Why not.
    std::shared_ptr<const Figure> plot;
};

[[nodiscard]] ImportPreview previewImport(const std::string& path, const ImportSpec& spec,
                                          const Progress& progress = {});

/// A file that was tried with a spec.
struct Import {
    std::string path;
    ImportSpec spec;
    std::optional<Recording> recording; ///< Not calibrated. Nothing if it is a table that cannot be read so.
    /// The same for files that one instrument wrote with one setup, whatever the spec.
    QString shape;

    /// Whether it leaves something open: a table's layout or rate, or the encoding of its names.
    [[nodiscard]] bool hasQuestions() const;
};

/// Throws only if no other spec could help.
[[nodiscard]] Import tryImport(const std::string& path, const ImportSpec& spec, const Progress& progress = {});

struct Imports {
    std::vector<Import> tried;
    int unlike = 0;
    QStringList refusals;
};

/// Tries each path with its spec. A bad file costs only itself.
[[nodiscard]] Imports tryImports(const std::vector<Import>& files, const Progress& progress = {});

/// The same, keeping those that have the shape and can be read.
[[nodiscard]] Imports importAlike(QStringList paths, const QString& shape, const ImportSpec& spec,
                                  const Progress& progress = {});

/// The files beside `path` that have its ending, without it, in the order that people count them.
[[nodiscard]] QStringList filesBeside(const QString& path);

} // namespace modescope
