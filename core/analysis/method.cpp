#include "analysis/method.h"

#include "analysis/sd_method.h"

namespace modescope {

const std::vector<const DiagnosisMethod*>& diagnosisMethods()
{
    static const std::vector<const DiagnosisMethod*> methods{&sd::method()};
    return methods;
}

const DiagnosisMethod& methodOf(const Recipe& recipe)
{
    return *diagnosisMethods().at(static_cast<size_t>(recipe.method));
}

} // namespace modescope
