#include "spectrum_flags.h"

#include "io/machine_text.h"
#include "present/text.h"

namespace modescope::cli {

void addSpectrumFlags(const Options& options, SpectrumSettings& settings, bool withKind)
{
    const Options envelope = options.under(Text::tr("ENVELOPES"));
    for (const Parameter<SpectrumSettings>& parameter : spectrumParameters()) {
        if (parameter.key == "prewhiten") // a flag with no value
            envelope.flag("--prewhiten", settings.prewhiten, translated(parameter.help));
        else if (withKind || parameter.key != "kind")
            options.setting(parameter, settings);
    }
    envelope.custom("--band", "LOW:HIGH", Text::tr("The band in Hz, or \"all\". By default the kurtogram chooses it."),
                    [&settings](const std::string& text) { settings.band = parseBand(text); });
}

void addImfFlags(const Options& options, std::vector<size_t>& imfs, Recipe& recipe)
{
    const Options modes = options.under(Text::tr("MODES"));
    modes.custom("--imf", "K", Text::tr("Take this IMF, or the sum of several such as 1,3-5, instead of the signal."),
                 [&imfs](const std::string& text) { imfs = parseImfs(text); });
    modes.settings(decompositionParameters(), recipe);
}

void addBearingFlags(const Options& options, BearingSettings& settings)
{
    options.settings(bearingParameters(), settings);
    options.under(Text::tr("SETTINGS"))
        .custom("--band", "LOW:HIGH", Text::tr("Search only this band, in Hz. By default many are searched."),
                [&settings](const std::string& text) { settings.band = parseBand(text); });
}

void requireEffect(const SpectrumSettings& settings)
{
    const auto refuse = [](std::string_view flag) {
        throw UsageError(Text::tr("--%1 has no effect with these settings. Remove it, or choose another --kind or "
                                  "--quantity.")
                             .arg(QString::fromUtf8(flag)));
    };
    if (settings.band && !settings.isEnvelope())
        refuse("band");
    for (const Parameter<SpectrumSettings>& parameter : spectrumParameters()) {
        if (!parameter.applies(settings) && parameter.text(settings) != parameter.text({}))
            refuse(parameter.key);
    }
}

} // namespace modescope::cli
