#pragma once

#include "support/real_data.h"

#include <array>

/// The twelve conditions of the first paper's bearing experiment.
namespace modescope::test::cwru {

struct Condition {
    const char* label;
    int unloaded; ///< The number of its record.
    int loaded;   ///< With 1 hp; 0 for none.
};

inline constexpr std::array<Condition, 12> conditions{{{"healthy", 97, 0},
                                                       {"ball, 0.007 in", 118, 119},
                                                       {"ball, 0.014 in", 185, 186},
                                                       {"ball, 0.021 in", 222, 223},
                                                       {"ball, 0.028 in", 3005, 3006},
                                                       {"inner race, 0.007 in", 105, 106},
                                                       {"inner race, 0.014 in", 169, 170},
                                                       {"inner race, 0.021 in", 209, 210},
                                                       {"inner race, 0.028 in", 3001, 3002},
                                                       {"outer race, 0.007 in", 130, 131},
                                                       {"outer race, 0.014 in", 197, 198},
                                                       {"outer race, 0.021 in", 234, 235}}};

[[nodiscard]] inline QString file(int number)
{
    return QString::fromStdString(dataFile(QString("cwru/%1.mat").arg(number)));
}

} // namespace modescope::test::cwru
