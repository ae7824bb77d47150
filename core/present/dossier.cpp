#include "present/dossier.h"

#include "analysis/levels.h"
#include "present/language.h"
#include "present/text.h"

#include <QDate>

namespace modescope {
namespace {

QString nameOf(Severity severity)
{
    return translated(reportParameters().front().choices[static_cast<size_t>(severity)].label);
}

Report::Fact severityFact(const Dossier& dossier, Severity analysts)
{
    const QString name = Text::tr("Severity");
    if (analysts != Severity::Unrated) {
        const QString level =
            dossier.zone ? ' ' + Text::tr("By the overall level: %1").arg(dossier.zoneText) : QString();
        return {name, nameOf(analysts), Text::tr("Rated by the analyst.") + level, true, analysts};
    }
    if (!dossier.zone)
        return {name, Text::tr("Not rated"), dossier.zoneText};
    const auto severity = static_cast<Severity>(static_cast<int>(*dossier.zone) + 1);
    return {name, nameOf(severity), Text::tr("By the overall level: %1").arg(dossier.zoneText), true,
            dossier.zoneUnderstates ? Severity::Unrated : severity};
}

Report::Fact actionFact(const Dossier& dossier, const std::optional<std::string>& analysts)
{
    const QString name = Text::tr("Recommended action");
    if (!analysts)
        return {name, dossier.suggestedAction,
                Text::tr("Suggested by Modescope from the findings, not by the analyst.")};
    const QString text = QString::fromStdString(*analysts).trimmed();
    return {name, text.isEmpty() ? Text::tr("None given.") : text};
}

CommandLine withChoices(CommandLine command, const ReportChoices& choices)
{
    for (const auto& [flag, text] :
         {std::pair{"asset", choices.asset}, {"author", choices.author}, {"comment", choices.comment}}) {
        if (!text.empty())
            command.add(flag, text);
    }
    if (choices.action)
        command.add("action", *choices.action);
    if (!choices.logo.empty())
        command.addPath("logo", choices.logo);
    command.add(reportParameters(), choices);
    QStringList leftOut;
    for (const ReportSection section : choices.leftOut)
        leftOut += QString::fromUtf8(reportSections()[static_cast<size_t>(section)].key);
    if (!leftOut.isEmpty())
        command.add("without", leftOut.join(',').toStdString());
    if (currentLanguage() != "en")
        command.add("language", currentLanguage().toStdString());
    command.add("output", "report.pdf");
    return command;
}

void addCommand(Report::Blocks& blocks, const CommandLine& command, const ReportChoices& choices)
{
    if (command.isEmpty())
        return;
    blocks.emplace_back(Report::Paragraph{Text::tr("In the folder of the data, this command makes the report again:")});
    blocks.emplace_back(Report::Paragraph{withChoices(command, choices).text(), Report::Paragraph::Command});
}

} // namespace

const std::vector<Choice>& reportSections()
{
    static const std::vector<Choice> sections{{"recordings", Message::tr("Recordings")},
                                              {"trend", Message::tr("Trend")},
                                              {"spectra", Message::tr("Waveform and spectrum")},
                                              {"bearings", Message::tr("Bearings")},
                                              {"gears", Message::tr("Gears")},
                                              {"modes", Message::tr("Modes")},
                                              {"densities", Message::tr("Densities")},
                                              {"sd-curves", Message::tr("SD curves")},
                                              {"matches", Message::tr("Ranked matches")},
                                              {"indicators", Message::tr("Indicators")},
                                              {"warnings", Message::tr("Warnings about the data")},
                                              {"provenance", Message::tr("Provenance")}};
    return sections;
}

const Parameters<ReportChoices>& reportParameters()
{
    static const Parameters<ReportChoices> parameters{
        {.key = "severity",
         .label = Message::tr("Severity"),
         .help = Message::tr("Your own rating. Otherwise it is the zone of the overall level, if there is one."),
         .field = Field<ReportChoices>::of<&ReportChoices::severity>(),
         .choices = {{"level", Message::tr("By the overall level")},
                     {"low", Message::tr("Low")},
                     {"moderate", Message::tr("Moderate")},
                     {"high", Message::tr("High")},
                     {"critical", Message::tr("Critical")}}},
        {.key = "paper",
         .label = Message::tr("Paper"),
         .help = Message::tr("The size of the pages."),
         .field = Field<ReportChoices>::of<&ReportChoices::paper>(),
         .choices = {{"a4", Message::tr("A4")}, {"letter", Message::tr("Letter")}}}};
    return parameters;
}

QString settingText(const Message& label, const std::vector<Choice>& choices, double value, bool zeroIsAutomatic)
{
    QString text = zeroIsAutomatic && value == 0 ? Text::tr("automatic") : numberText(value, 10);
    if (!choices.empty())
        text = translated(choices[static_cast<size_t>(value)].label);
    return Text::tr("%1: %2").arg(translated(label), text);
}

Report reportOf(const Dossier& dossier, const ReportChoices& choices)
{
    const auto textOf = [](const std::string& text) { return QString::fromStdString(text).trimmed(); };
    Report report;
    report.title = dossier.title;
    report.asset = textOf(choices.asset).isEmpty() ? dossier.asset : textOf(choices.asset);
    report.byline = QDate::currentDate().toString(Qt::ISODate);
    if (!textOf(choices.author).isEmpty())
        report.byline = textOf(choices.author) + " · " + report.byline;
    report.logo = choices.logo;
    report.paper = choices.paper;

    const bool isNamed = !report.asset.isEmpty();
    Report::Facts facts{{Text::tr("Asset"), isNamed ? report.asset : Text::tr("Not named"), {}, isNamed}};
    facts.insert(facts.end(), dossier.findings.begin(), dossier.findings.end());
    facts.push_back(severityFact(dossier, choices.severity));
    facts.push_back(actionFact(dossier, choices.action));
    const QString comment = textOf(choices.comment);
    facts.push_back({Text::tr("Analyst's comment"), comment.isEmpty() ? Text::tr("None given.") : comment});
    report.firstPage = {facts};
    report.firstPage.insert(report.firstPage.end(), dossier.overview.begin(), dossier.overview.end());

    for (const auto& [section, blocks] : dossier.sections) {
        if (choices.leftOut.contains(section))
            continue;
        report.sections.push_back({translated(reportSections()[static_cast<size_t>(section)].label), blocks});
        if (section == ReportSection::Provenance)
            addCommand(report.sections.back().blocks, dossier.command, choices);
    }
    return report;
}

} // namespace modescope
