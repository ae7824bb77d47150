#pragma once

#include "session/computation.h"

#include <QImage>
#include <QWidget>

namespace modescope {

struct Drawing;

/// Pictures of sheets of one size.
struct Proofs {
    std::vector<QImage> images;
    QSizeF sizeMm;
    QString caption;

    /// Sharp enough for any screen.
    void add(const Drawing& drawing);
};

/// Beside the dialog's settings go the latest proofs, one under another and at their real size as far as the width
/// allows, or why there are none.
void layOutWithPreview(QWidget& dialog, QLayout* settings, Computation<Proofs>& proofs, QWidget* buttons);

} // namespace modescope
