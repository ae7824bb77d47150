#include "workflow/batch_dossier.h"

#include "present/batch_views.h"
#include "present/language.h"
#include "present/level_views.h"
#include "present/text.h"
#include "present/trend_views.h"
#include "workflow/analysis_flags.h"
#include "workflow/trend.h"

#include <QFileInfo>
#include <QJsonArray>

#include <ranges>

namespace modescope {
namespace {

using Paragraph = Report::Paragraph;

/// "import: rate 12000, unit g", of the values that are set.
QString flattened(const QJsonValue& value)
{
    QStringList parts;
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString text = entry.key() == "path" ? QFileInfo(entry->toString()).fileName() : flattened(entry.value());
        if (!text.isEmpty())
            parts += entry->isObject() || entry->isArray() ? entry.key() + " (" + text + ')' : entry.key() + ' ' + text;
    }
    for (const auto& element : value.toArray())
        parts += flattened(element);
    if (value.isObject() || value.isArray())
        return parts.join(", ");
    return value == false ? QString() : value.toVariant().toString();
}

class Summary {
public:
    Summary(const BatchRows& rows, const BatchRequest& request, const Progress& progress)
        : m_rows(rows), m_request(request), m_overview(rows), m_order(worstFirst(rows))
    {
        if (request.isOfOneMachine || std::ranges::any_of(rows, isNamed))
            m_trends = trendsOf(rows, request.trend, progress);
        if (!request.isOfOneMachine)
            std::erase_if(m_trends,
                          [](const Trend& t) { return !isNamed(t.points.front().row) || t.points.size() < 2; });
    }

    [[nodiscard]] Dossier dossier() const
    {
        Dossier dossier;
        dossier.title = Text::tr("Summary report");
        dossier.asset = asset();
        dossier.findings = findings();
        addZone(dossier);
        dossier.suggestedAction = action();
        dossier.overview = overview();
        dossier.sections = {{ReportSection::Recordings, recordings()},
                            {ReportSection::Trend, trends()},
                            {ReportSection::Warnings, warnings()},
                            {ReportSection::Provenance, provenance()}};
        dossier.command = command();
        dossier.inputs = m_request.inputs;
        dossier.inputs.push_back(m_request.settings.library);
        std::ranges::transform(m_rows, std::back_inserter(dossier.inputs), &BatchRow::path);
        return dossier;
    }

private:
    static bool isNamed(const BatchRow& row) { return !row.conditions.machine.empty(); }

    [[nodiscard]] QString nameOf(const BatchRow& row) const { return m_overview.cell(row, BatchColumn::File); }

    /// Without the analyst's folders.
    [[nodiscard]] QString sentencesOf(const BatchRow& row, const QStringList& sentences) const
    {
        QStringList ended;
        for (const QString& sentence : sentences)
            ended += asSentence(sentence);
        return ended.join(' ').replace(QString::fromStdString(row.file), nameOf(row));
    }

    [[nodiscard]] QString asset() const
    {
        QStringList machines;
        for (const BatchRow& row : m_rows) {
            if (!row.hasFailed())
                machines += QString::fromStdString(row.conditions.machine);
        }
        machines.removeDuplicates();
        if (machines.isEmpty() || machines.contains(QString()))
            return {};
        return machines.size() > 4 ? Text::tr("%1 machines").arg(machines.size()) : listed(machines);
    }

    static bool hasAlarm(const Trend& trend) { return trend.stateAt(trend.points.size() - 1) == Watch::Alarm; }

    [[nodiscard]] Report::Facts findings() const
    {
        Report::Facts facts{{Text::tr("Finding"), m_overview.summary(), m_overview.cautions().join(' '), true}};
        if (m_trends.size() == 1) {
            const TrendWords words = trendWords(m_trends.front());
            facts.insert(facts.begin(), {Text::tr("Trend"), words.verdict, words.reason, true});
        } else if (!m_trends.empty()) {
            const auto alarmed = std::ranges::count_if(m_trends, hasAlarm);
            facts.push_back(
                {Text::tr("Trend"), Text::tr("In alarm: %1 of %2 trends").arg(alarmed).arg(m_trends.size()), {}, true});
        }
        QStringList grades;
        for (const Confidence grade : {Confidence::Clear, Confidence::Likely, Confidence::Uncertain}) {
            const auto isOfGrade = [grade](const BatchRow& row) {
                return row.library && row.library->confidence == grade;
            };
            if (const auto count = std::ranges::count_if(m_rows, isOfGrade); count > 0)
                grades += Text::tr("%1: %2").arg(translated(modescope::nameOf(grade).label), QString::number(count));
        }
        facts.push_back({Text::tr("Confidence"),
                         grades.isEmpty() ? Text::tr("Not graded") : grades.join(Text::tr(", ")),
                         Text::tr("Only a comparison with a library has a grade.")});
        return facts;
    }

    void addZone(Dossier& dossier) const
    {
        const BatchRow& highest = *std::ranges::max_element(
            m_rows, {}, [](const BatchRow& row) { return std::pair(row.zone, row.velocityMmPerSecond); });
        dossier.zone = highest.zone;
        dossier.zoneUnderstates = highest.zone <= Zone::B && m_overview.count(Status::Alert) > 0;
        dossier.zoneText =
            highest.zone ? Text::tr("The highest is zone %1, in %2.").arg(zoneName(*highest.zone), nameOf(highest))
                         : Text::tr("The analyst has given no rating, and no overall level has a zone.");
    }

    [[nodiscard]] QString action() const
    {
        QStringList steps;
        if (m_overview.count(Status::Danger) > 0)
            steps += actionInZone(Zone::D);
        if (m_overview.count(Status::Alert) > 0)
            steps += Text::tr("Examine the recordings with an alert, from the top of the list.");
        if (std::ranges::any_of(m_trends, hasAlarm))
            steps += Text::tr("Find the cause of the rise, and measure more often until then.");
        if (m_overview.count(Status::Check) + m_overview.count(Status::Failed) > 0)
            steps += Text::tr("Have an analyst look at those that could not be read or decided.");
        if (!steps.isEmpty())
            return steps.join(' ');
        return m_overview.count(Status::NotJudged) > 0
                   ? Text::tr("None can be suggested for recordings that were not judged.")
                   : Text::tr("These recordings call for no repair. Keep measuring at the usual interval.");
    }

    [[nodiscard]] Report::Blocks overview() const
    {
        constexpr size_t mostRows = 8;
        Report::Table table{Text::tr("Those that call for attention first"),
                            {{columnName(BatchColumn::Status), columnName(BatchColumn::File), Text::tr("Finding")}},
                            "lll"};
        for (const size_t index : m_order | std::views::take(mostRows)) {
            const BatchRow& row = m_rows[index];
            if (row.status() >= Status::NoFinding)
                break;
            QStringList sentences = rowSentences(row).mid(0, 2);
            if (row.zone >= Zone::C)
                sentences.prepend(Text::tr("Zone %1").arg(zoneName(*row.zone)));
            table.rows += {statusName(row.status()), nameOf(row), sentencesOf(row, sentences)};
        }
        return table.rows.size() > 1 ? Report::Blocks{table} : Report::Blocks();
    }

    /// In two tables, since a page is too narrow for all columns.
    [[nodiscard]] Report::Blocks recordings() const
    {
        Report::Blocks blocks;
        for (const bool ofNumbers : {false, true}) {
            std::vector<BatchColumn> columns = m_overview.columns();
            std::erase_if(columns, [ofNumbers](BatchColumn column) {
                return column == BatchColumn::Remarks ||
                       (column != BatchColumn::File && holdsNumbers(column) != ofNumbers);
            });
            blocks.emplace_back(
                Report::Table{ofNumbers ? Text::tr("Their indicators") : Text::tr("All recordings, worst first"),
                              batchTable(m_rows, columns), QByteArray(ofNumbers ? 1 : std::ssize(columns), 'l')});
        }
        return blocks;
    }

    [[nodiscard]] Report::Blocks trends() const
    {
        if (m_trends.empty()) {
            return {Paragraph{
                Text::tr("Nothing to show. A trend needs several recordings that are known to be of one machine."),
                Paragraph::Muted}};
        }
        // Those in alarm come first, and a fleet's other trends are told in words alone.
        constexpr size_t mostDrawn = 12;
        std::vector<const Trend*> ordered;
        for (const bool alarmed : {true, false}) {
            for (const Trend& trend : m_trends) {
                if (hasAlarm(trend) == alarmed)
                    ordered.push_back(&trend);
            }
        }
        Report::Blocks blocks;
        for (size_t index = 0; index < ordered.size(); ++index) {
            const Trend& trend = *ordered[index];
            const TrendWords words = trendWords(trend);
            blocks.emplace_back(
                Paragraph{trend.name.isEmpty() ? words.verdict : Text::tr("%1: %2").arg(trend.name, words.verdict),
                          Paragraph::Lead});
            blocks.emplace_back(
                Paragraph{(QStringList{words.reason, words.basis} + trend.cautions).join(' ').trimmed()});
            if (index >= mostDrawn)
                continue;
            blocks.emplace_back(
                Report::Picture{Text::tr("Indicators, with the baseline shaded"), indicatorsFigure(trend)});
            if (Figure lines = linesFigure(trend); !lines.panels.empty())
                blocks.emplace_back(Report::Picture{Text::tr("The levels of the fault lines"), std::move(lines)});
            blocks.emplace_back(Report::Picture{Text::tr("The spectra, and their change"), waterfallFigure(trend)});
        }
        return blocks;
    }

    [[nodiscard]] Report::Blocks warnings() const
    {
        Report::Table table{
            Text::tr("Errors and warnings"), {{columnName(BatchColumn::File), columnName(BatchColumn::Remarks)}}, "ll"};
        for (const size_t index : m_order) {
            const BatchRow& row = m_rows[index];
            if (const QStringList said = rowRemarks(row); !said.isEmpty())
                table.rows += {nameOf(row), sentencesOf(row, said)};
        }
        return {table};
    }

    [[nodiscard]] Report::Blocks provenance() const
    {
        std::vector<QJsonObject> settings;
        Report::Table files{Text::tr("The files, and the spans that were analysed"),
                            {{columnName(BatchColumn::File), "SHA-256", Text::tr("Span"), Text::tr("Settings")}},
                            "lll"};
        for (const BatchRow& row : m_rows) {
            if (row.hasFailed())
                continue;
            const auto number = static_cast<size_t>(std::ranges::find(settings, row.settings) - settings.begin());
            if (number == settings.size())
                settings.push_back(row.settings);
            files.rows += {nameOf(row), QString::fromStdString(row.sha256),
                           Text::tr("%1 from %2").arg(countText(row.span.count), countText(row.span.start)),
                           countText(number + 1)};
        }
        Report::Facts facts;
        for (const QJsonObject& used : settings)
            facts.push_back({Text::tr("Settings %1").arg(facts.size() + 1), {}, flattened(used)});
        if (!m_trends.empty())
            facts.push_back({Text::tr("Trend"), {}, settingsText(trendParameters(), m_request.trend)});
        facts.push_back({Text::tr("Program"), "Modescope " MODESCOPE_VERSION});
        return {files, facts};
    }

    /// The window takes a rate and a channel only for files that leave them open, which no flag does.
    [[nodiscard]] bool hasCommand() const
    {
        const ReadingChoices& reading = m_request.settings.reading;
        return !m_request.settings.onlyFillsGaps || std::ranges::all_of(m_rows, [&](const BatchRow& row) {
            return row.hasFailed() || (reading.spec.rateHz.value_or(row.rateHz) == row.rateHz &&
                                       (reading.channels.empty() || row.hasOtherChannels));
        });
    }

    [[nodiscard]] CommandLine command() const
    {
        if (!hasCommand())
            return {};
        const BatchSettings& settings = m_request.settings;
        const QFileInfo first(QString::fromStdString(m_request.inputs.front()));
        CommandLine command("report", first.isDir() ? first.absoluteFilePath() : first.absolutePath());
        for (const std::string& input : m_request.inputs)
            command.addPath({}, input);
        addAnalysis(command, settings, m_request.catalogues);
        command.add(dateParameters(), settings.dates);
        if (m_request.isOfOneMachine)
            command.add("trend");
        command.add(trendParameters(), m_request.trend);
        return command;
    }

    const BatchRows& m_rows;
    const BatchRequest& m_request;
    BatchOverview m_overview;
    std::vector<size_t> m_order;
    std::vector<Trend> m_trends;
};

} // namespace

Dossier summaryOf(const BatchRows& rows, const BatchRequest& request, const Progress& progress)
{
    return Summary(rows, request, progress).dossier();
}

} // namespace modescope
