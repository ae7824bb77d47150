#pragma once

#include <Qt>

namespace modescope {

/// Gives the application its name, icon, language and look. To be called once, before any window is made.
void setUpApplication();

/// The user's choice, which is remembered. Unknown follows the system.
[[nodiscard]] Qt::ColorScheme chosenColourScheme();
void chooseColourScheme(Qt::ColorScheme scheme);

} // namespace modescope
