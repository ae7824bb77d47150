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

/// Shows the latest proofs one under another, at their real size as far as its width allows, or why there are none.
class PaperPreview : public QWidget {
    Q_OBJECT
public:
    explicit PaperPreview(Computation<Proofs>& proofs);
};

} // namespace modescope
