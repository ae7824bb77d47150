#pragma once

class QMenu;
class QWidget;

namespace modescope {

/// The one that the user chose, or else the system's. Windows that exist keep theirs.
void applyLanguage();

void addLanguageMenu(QMenu& parent, QWidget& window);

} // namespace modescope
