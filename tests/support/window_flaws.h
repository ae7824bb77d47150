#pragma once

#include <QStringList>

class QWidget;

namespace modescope::test {

/// What a user would stumble on in what the window shows now: a control with no accessible name, text that is cut off,
/// or a size beyond a screen of 1366 × 768.
[[nodiscard]] QStringList flawsOf(QWidget& window);

} // namespace modescope::test
