#pragma once

#include "support/signals.h"

namespace modescope::test {

/// One sift as docs/methods.md defines it, written for clarity and sharing nothing with the product:
/// two separate splines, solved for their second derivatives in long double.
[[nodiscard]] Values plainSift(const Values& x);

} // namespace modescope::test
