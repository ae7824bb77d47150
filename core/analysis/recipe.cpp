#include "analysis/recipe.h"

#include "analysis/method.h"

#include <limits>

namespace modescope {
namespace {

using Applies = bool (*)(const Recipe&);

template <auto Member>
Field<Recipe> field()
{
    return Field<Recipe>::of<Member>();
}

void addEnsembleParameters(RecipeParameters& list, Applies usesNoise)
{
    list.push_back({.key = "trials",
                    .label = Message::tr("Trials"),
                    .help = Message::tr("How many noisy copies are decomposed and averaged. More give steadier modes "
                                        "and take longer. An odd number is rounded up."),
                    .field = field<&Recipe::trials>(),
                    .minimum = 1,
                    .maximum = 100'000,
                    .step = 10,
                    .applies = usesNoise});
    list.push_back({.key = "noise",
                    .label = Message::tr("Added noise"),
                    .help = Message::tr("Standard deviation of the added noise, relative to the signal's. "
                                        "It keeps impacts and tones from mixing in one mode."),
                    .field = field<&Recipe::noise>(),
                    .maximum = 10,
                    .step = 0.05,
                    .applies = usesNoise});
    list.push_back({.key = "seed",
                    .label = Message::tr("Seed"),
                    .help = Message::tr("Chooses the noise. One seed always gives one result."),
                    .field = field<&Recipe::seed>(),
                    .maximum = std::numeric_limits<int>::max(),
                    .advanced = true,
                    .applies = usesNoise});
}

void addSiftingParameters(RecipeParameters& list)
{
    list.push_back({.key = "stop-rule",
                    .label = Message::tr("Stop sifting"),
                    .help = Message::tr("When a mode counts as finished: after a fixed number of sifts, once its "
                                        "extrema have settled (S-number), or once a sift changes little (Cauchy)."),
                    .field = field<&Recipe::stopRule>(),
                    .choices = {{"fixed", Message::tr("Fixed sifts")},
                                {"s-number", Message::tr("S-number")},
                                {"cauchy", Message::tr("Cauchy")}},
                    .advanced = true});
    list.push_back({.key = "sifts",
                    .label = Message::tr("Sifts"),
                    .help = Message::tr("How often the mean envelope is subtracted to get one mode. "
                                        "Ten split noise into octave bands."),
                    .field = field<&Recipe::sifts>(),
                    .minimum = 1,
                    .maximum = 1000,
                    .advanced = true,
                    .applies = [](const Recipe& recipe) { return recipe.stopRule == StopRule::FixedSifts; }});
    list.push_back({.key = "s-number",
                    .label = Message::tr("S-number"),
                    .help = Message::tr("For how many sifts in a row the number of extrema must stay the same."),
                    .field = field<&Recipe::sNumber>(),
                    .minimum = 1,
                    .maximum = 100,
                    .advanced = true,
                    .applies = [](const Recipe& recipe) { return recipe.stopRule == StopRule::SNumber; }});
    list.push_back({.key = "cauchy-limit",
                    .label = Message::tr("Cauchy limit"),
                    .help = Message::tr("Sifting ends when one sift removes less than this share of the energy."),
                    .field = field<&Recipe::cauchyLimit>(),
                    .minimum = 0.0001,
                    .maximum = 1,
                    .step = 0.01,
                    .advanced = true,
                    .applies = [](const Recipe& recipe) { return recipe.stopRule == StopRule::Cauchy; }});
}

constexpr double mostImfs = 30;

} // namespace

const RecipeParameters& decompositionParameters()
{
    static const RecipeParameters parameters = [] {
        RecipeParameters list;
        list.push_back({.key = "method",
                        .label = Message::tr("Method"),
                        .help = Message::tr("EMD splits the signal into modes, from fast to slow. EEMD averages many "
                                            "EMDs of noisy copies, which separates them more cleanly."),
                        .field = field<&Recipe::decomposition>(),
                        .choices = {{"eemd", Message::tr("EEMD")}, {"emd", Message::tr("EMD")}}});
        list.push_back({.key = "imfs",
                        .label = Message::tr("IMFs"),
                        .help = Message::tr("How many modes (intrinsic mode functions) to extract. "
                                            "By default, as many as the length supports."),
                        .field = field<&Recipe::imfs>(),
                        .maximum = mostImfs,
                        .zeroIsAutomatic = true});
        addEnsembleParameters(list, [](const Recipe& r) { return r.decomposition == DecompositionMethod::Eemd; });
        addSiftingParameters(list);
        return list;
    }();
    return parameters;
}

const RecipeParameters& diagnosisParameters()
{
    static const RecipeParameters parameters = [] {
        std::vector<Choice> methods;
        for (const DiagnosisMethod* method : diagnosisMethods())
            methods.push_back(method->name());
        RecipeParameters list;
        list.push_back({.key = "method",
                        .label = Message::tr("Method"),
                        .help = Message::tr("How segments are compared with the references. The statistical distance "
                                            "(SD) compares the amplitude densities of their EEMD modes."),
                        .field = field<&Recipe::method>(),
                        .choices = methods});
        list.push_back({.key = "imfs",
                        .label = Message::tr("IMFs compared"),
                        .help = Message::tr("How many modes are compared, from the fastest on. "
                                            "A short segment may support fewer."),
                        .field = field<&Recipe::comparedImfs>(),
                        .minimum = 1,
                        .maximum = mostImfs});
        addEnsembleParameters(list, [](const Recipe&) { return true; });
        addSiftingParameters(list);
        list.push_back({.key = "bandwidth",
                        .label = Message::tr("Bandwidth"),
                        .help = Message::tr("How much each density is smoothed, as a multiple of Silverman's rule."),
                        .field = field<&Recipe::bandwidth>(),
                        .minimum = 0.1,
                        .maximum = 10,
                        .step = 0.1,
                        .advanced = true});
        list.push_back({.key = "grid-span",
                        .label = Message::tr("Grid span"),
                        .help = Message::tr("How far to either side of zero the densities are compared cell by cell, "
                                            "in typical standard deviations of the references."),
                        .field = field<&Recipe::gridSpan>(),
                        .minimum = 1,
                        .maximum = 50,
                        .advanced = true});
        list.push_back({.key = "grid-cells",
                        .label = Message::tr("Grid cells"),
                        .help = Message::tr("Into how many cells that span is divided."),
                        .field = field<&Recipe::gridCells>(),
                        .minimum = 8,
                        .maximum = 1024,
                        .step = 8,
                        .advanced = true});
        return list;
    }();
    return parameters;
}

std::string describe(const Recipe& recipe, const RecipeParameters& parameters)
{
    std::string text;
    for (const auto& parameter : parameters) {
        if (parameter.applies(recipe))
            text += (text.empty() ? "" : " ") + std::string(parameter.key) + '=' + parameter.text(recipe);
    }
    return text;
}

} // namespace modescope
