#pragma once

#include "present/command_line.h"
#include "present/report.h"

#include <map>
#include <set>

namespace modescope {

enum class Zone;

/// In the order of a report.
enum class ReportSection {
    Recordings,
    Trend,
    Spectra,
    Bearings,
    Gears,
    Modes,
    Densities,
    Curves,
    Matches,
    Indicators,
    Warnings,
    Provenance
};

/// By ReportSection.
[[nodiscard]] const std::vector<Choice>& reportSections();

/// What the analyst adds and chooses.
struct ReportChoices {
    std::string asset; ///< Empty for the dossier's.
    std::string author;
    std::string logo;
    std::string comment;
    std::optional<std::string> action;     ///< Nothing for the suggested one.
    Severity severity = Severity::Unrated; ///< The analyst's, which goes before that of the level.
    Paper paper = Paper::A4;
    std::set<ReportSection> leftOut;

    bool operator==(const ReportChoices&) const = default;
};

/// Severity and paper.
[[nodiscard]] const Parameters<ReportChoices>& reportParameters();

/// All that was found, before the analyst has had a say.
struct Dossier {
    QString title;
    QString asset; ///< Empty if nobody named it.
    Report::Facts findings;
    std::optional<Zone> zone;
    QString zoneText;             ///< What the zone rests on, or why there is none.
    bool zoneUnderstates = false; ///< It is low, yet damage was found. It then gets no reassuring colour.
    QString suggestedAction;
    Report::Blocks overview; ///< For the rest of the first page.
    std::map<ReportSection, Report::Blocks> sections;
    CommandLine command;             ///< Empty if none can give it again.
    std::vector<std::string> inputs; ///< The files that saving must never replace.
};

[[nodiscard]] Report reportOf(const Dossier& dossier, const ReportChoices& choices);

/// "Trials: 100"
[[nodiscard]] QString settingText(const Message& label, const std::vector<Choice>& choices, double value,
                                  bool zeroIsAutomatic);

/// The parameters that apply, or with `all` every one.
template <typename Settings>
[[nodiscard]] QString settingsText(const Parameters<Settings>& parameters, const Settings& settings, bool all = false)
{
    QStringList parts;
    for (const Parameter<Settings>& p : parameters) {
        if (all || p.applies(settings))
            parts += settingText(p.label, p.choices, p.field.get(settings), p.zeroIsAutomatic);
    }
    return parts.join(" · ");
}

} // namespace modescope
