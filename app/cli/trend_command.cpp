#include "batch_flags.h"
#include "commands.h"
#include "figure_output.h"
#include "io/batch/row_json.h"
#include "present/language.h"
#include "present/text.h"
#include "present/trend_views.h"
#include "terminal.h"
#include "workflow/trend.h"

namespace modescope::cli {
namespace {

struct Arguments {
    BatchFlags flags;
    TrendSettings settings;
    std::string output;
    FigureOutput figures;
};

QStringList sentencesOf(const Trend& trend)
{
    const TrendWords words = trendWords(trend);
    return QStringList{asSentence(words.verdict), words.reason, words.basis} + trend.cautions;
}

void printTrend(const Trend& trend)
{
    if (!trend.name.isEmpty())
        print(trend.name);
    const QList<QStringList> table = trendTable(trend);
    printTable(table, QByteArray(trendTextColumns, 'l') + QByteArray(table.front().size() - trendTextColumns, 'r'));
    print(QString());
    for (const QString& sentence : sentencesOf(trend))
        print(sentence);
    print(QString());
}

void printRecords(const std::vector<Trend>& trends, const BatchRows& rows)
{
    std::vector<std::pair<size_t, size_t>> places(rows.size());
    for (size_t series = 0; series < trends.size(); ++series) {
        const Trend& trend = trends[series];
        for (size_t point = 0; point < trend.points.size(); ++point)
            places[trend.points[point].input] = {series, point};
        printNote((trend.name.isEmpty() ? QString() : trend.name + ": ") + sentencesOf(trend).join(' '));
    }
    for (size_t input = 0; input < rows.size(); ++input) {
        const auto [series, point] = places[input];
        print(rows[input].hasFailed() ? toJson(rows[input]) : trendRecord(trends[series], point, series + 1));
    }
}

void saveFigures(const std::vector<Trend>& trends, const FigureOutput& output, const std::vector<std::string>& inputs)
{
    for (size_t series = 0; series < trends.size(); ++series) {
        const std::string prefix = trends.size() > 1 ? std::to_string(series + 1) + '-' : std::string();
        output.save(indicatorsFigure(trends[series]), inputs, prefix + "indicators");
        output.save(linesFigure(trends[series]), inputs, prefix + "lines");
        output.save(waterfallFigure(trends[series]), inputs, prefix + "waterfall");
    }
}

void writeOut(const BatchRows& rows, const Arguments& arguments, const std::vector<std::string>& kept)
{
    const std::vector<Trend> trends = trendsOf(rows, arguments.settings);
    if (arguments.flags.reading.json) {
        printRecords(trends, rows);
    } else {
        std::ranges::for_each(trends, printTrend);
        for (const BatchRow& row : rows)
            std::ranges::for_each(row.warnings, [&](const QString& warning) {
                const QString file = QString::fromStdString(row.file);
                printNote(warning.contains(file) ? warning : file + ": " + warning);
            });
    }
    if (!arguments.output.empty() && !trends.empty())
        writeTrends(arguments.output, trends, rows);
    if (arguments.figures.isWanted())
        saveFigures(trends, arguments.figures, kept);
}

ExitCode followTrend(const Arguments& arguments)
{
    const BatchFlags& flags = arguments.flags;
    BatchInputs inputs = listInputs(flags.reading.files);
    const std::vector<std::string> kept = flags.protectedWith(inputs);
    if (!arguments.output.empty())
        requireOutput(arguments.output, {"csv"}, kept);
    arguments.figures.require({});

    const ProgressBar bar;
    return BatchFlags::withRows(std::move(inputs), flags.settings(), bar.progress(),
                                [&](const BatchRows& rows) { writeOut(rows, arguments, kept); });
}

} // namespace

void addTrendCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options = program.command(
        "trend", Text::tr("Follow one machine over time, and raise an alarm on a sustained rise above its baseline."),
        {"trend pump7/ --rpm 1480 --bearing 6205 --figures pump7.png",
         "trend acc_*.csv --rate 25600 --channel 1 --baseline 10 --output life.csv", "trend part-*.jsonl"},
        [arguments] { return followTrend(*arguments); });
    options.text("--output", "FILE.csv", arguments->output, Text::tr("Write a row for each file, from the earliest."));
    arguments->figures.addTo(options, "--figures", Text::tr("Draw FILE-indicators, FILE-lines and FILE-waterfall."));
    options.under(Text::tr("THE ALARM")).settings(trendParameters(), arguments->settings);
    arguments->flags.addTo(options);
}

} // namespace modescope::cli
