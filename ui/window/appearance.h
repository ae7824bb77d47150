#pragma once

#include <Qt>

namespace modescope {

/// Gives the application its name, icon, language and look. To be called once, before any window is made.
void setUpApplication();

/// To the application and its main windows. A window calls it once it is built, since under a style sheet each widget
/// would be styled anew whenever its parent gets a parent.
void applyColourScheme();

/// The user's choice, which is remembered. Unknown follows the system.
[[nodiscard]] Qt::ColorScheme chosenColourScheme();
void chooseColourScheme(Qt::ColorScheme scheme);

} // namespace modescope
