#pragma once

#include "panels/letter_width.h"
#include "panels/widgets.h"

namespace modescope {

/// For a button of the side panel whose text ends in a file's name, which is shortened to fit.
inline void setSideText(QAbstractButton& button, const QString& text)
{
    button.setText(
        widgets::withoutMnemonic(button.fontMetrics().elidedText(text, Qt::ElideRight, 35 * letterWidth(button))));
    button.setStatusTip(text);
}

} // namespace modescope
