#include "commands.h"
#include "io/record_table.h"
#include "present/level_views.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"

#include <QJsonArray>

namespace modescope::cli {
namespace {

struct Arguments {
    Reading reading;
    LevelSettings settings;
    std::string output;
};

QJsonObject recordOf(const Levels& levels)
{
    QJsonObject record = json(levels.signal);
    record["settings"] = json(levels.settings, levelParameters());
    record["rms"] = levels.rms;
    record["peak"] = levels.peak;
    record["peak_to_peak"] = levels.peakToPeak;
    record["crest_factor"] = levels.crestFactor;
    record["kurtosis"] = levels.kurtosis;
    const auto& velocity = levels.velocity;
    record["velocity_rms_mm_s"] = velocity ? velocity->rmsMmPerSecond : QJsonValue();
    record["velocity_low_hz"] = velocity ? velocity->band.lowHz : QJsonValue();
    record["velocity_high_hz"] = velocity ? velocity->band.highHz : QJsonValue();
    record["zone"] = levels.zone ? zoneName(*levels.zone) : QJsonValue();
    const auto limits = zoneLimits(levels.settings);
    record["limits_mm_s"] = limits ? QJsonArray{(*limits)[0], (*limits)[1], (*limits)[2]} : QJsonValue();
    record["summary"] = zoneSentence(levels);
    return record;
}

ExitCode measure(const Arguments& arguments)
{
    const Reading& reading = arguments.reading;
    const LevelSettings settings = checkedLevels(arguments.settings);
    if (!arguments.output.empty())
        requireOutput(arguments.output, {"csv"}, reading.files);
    QList<QJsonObject> records;
    const auto measureFile = [&](const std::string& file, const Progress& progress) {
        const Levels levels = levelsOf(reading.signal(file, progress.part(0.7)), settings, progress.part(0.3));
        records += recordOf(levels);
        if (reading.json)
            return print(records.back());
        print(translated(levels.signal.place()));
        printTable(levelRows(levels), "ll");
        print(zoneSentence(levels));
    };
    const ProgressBar bar;
    const ExitCode code = reading.forEachFile(bar.progress(), measureFile, [&](const auto& file, const QString& error) {
        records += QJsonObject{{"file", json(file)}, {"error", error}};
    });
    if (!arguments.output.empty()) {
        writeRecords(arguments.output, records,
                     {"file", "channel", "rpm", "unit", "rms", "peak", "peak_to_peak", "crest_factor", "kurtosis",
                      "velocity_rms_mm_s", "velocity_low_hz", "velocity_high_hz", "zone", "error"});
    }
    return code;
}

} // namespace

LevelSettings checkedLevels(LevelSettings settings)
{
    const bool hasOwn = settings.ownB > 0 || settings.ownC > 0 || settings.ownD > 0;
    if (hasOwn && settings.zoning == Zoning::None)
        settings.zoning = Zoning::Own;
    if (hasOwn && settings.zoning != Zoning::Own)
        throw UsageError(Text::tr("Give either a group with --zones, or your own limits."));
    if (settings.zoning == Zoning::Own && !zoneLimits(settings))
        throw UsageError(Text::tr("Your own limits need --zone-b, --zone-c and --zone-d, each above the one before."));
    return settings;
}

void addLevelsCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options =
        program.command("levels", Text::tr("Measure the overall levels, and the velocity with its ISO 20816-3 zone."),
                        {"levels motor.csv --rpm 1480 --zones group2-rigid",
                         "levels pump*.wav --unit g --zone-b 2.5 --zone-c 4 --zone-d 6.6 --output levels.csv"},
                        [arguments] { return measure(*arguments); });
    arguments->reading.addTo(options);
    options.text("--output", "FILE.csv", arguments->output, Text::tr("Write a row for each file."));
    options.settings(levelParameters(), arguments->settings);
}

} // namespace modescope::cli
