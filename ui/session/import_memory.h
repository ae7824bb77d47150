#pragma once

#include "io/import_spec.h"

#include <QString>

/// The choices that were made for earlier files, by their shape. They are kept in the user's settings,
/// and are only ever offered, never applied unasked.
namespace modescope::importMemory {

struct Offer {
    ImportSpec spec;
    QString fileName; ///< That they were made for.
};

[[nodiscard]] std::optional<Offer> find(const QString& shape);
void remember(const QString& shape, const Offer& offer);

} // namespace modescope::importMemory
