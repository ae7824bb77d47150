#include "io/project/json_field.h"
#include "io/project/project_json.h"
#include "io/recording.h"

#include <QRegularExpression>

namespace modescope {
namespace {

constexpr double largest = std::numeric_limits<double>::max();
constexpr auto imfCount = static_cast<size_t>(mostImfs);
constexpr size_t mostShafts = mostGearStages + 1;

/// Where the project is, and where it was saved.
struct Folders {
    QDir now, then;
};

/// A file outside the project's folder may have moved with it, or stayed behind.
std::string pathFrom(const JsonField& field, const Folders& folders)
{
    const QString path = QString::fromStdString(field.text());
    if (path.isEmpty())
        return {};
    const QString moved = QDir::cleanPath(folders.now.absoluteFilePath(path));
    const bool hasStayed = path.startsWith("../") && !QFileInfo::exists(moved);
    return (hasStayed ? QDir::cleanPath(folders.then.absoluteFilePath(path)) : moved).toStdString();
}

FileStamp stampFrom(const JsonField& json, const Folders& folders)
{
    static const QRegularExpression digits(QStringLiteral(R"(\A([0-9a-f]{64})?\z)"));
    FileStamp file{pathFrom(json["path"], folders), json["sha256"].text()};
    if (file.path.empty())
        throw json["path"].refusal(Message::tr("It must name a file."));
    if (!digits.match(QString::fromStdString(file.sha256)).hasMatch())
        throw json["sha256"].refusal(Message::tr("It must be 64 hexadecimal digits in lower case."));
    return file;
}

ImportSpec specFrom(const JsonField& json)
{
    // importSpecFrom() passes over what it cannot use, which here would silently change the samples.
    ImportSpec spec = importSpecFrom(json.object());
    const QJsonObject understood = toJson(spec);
    for (const QString& key : understood.keys()) {
        const JsonField field = json[key.toStdString()];
        if (field.isGiven() && json.object().value(key) != understood.value(key))
            throw field.refusal(Message::tr("No file can be read with this value."));
    }
    if (spec.scale == 0)
        throw json["scale"].refusal(Message::tr("It must not be 0."));
    spec.rateHz = json["rate"].numberIfGiven(lowestRateHz, highestRateHz);
    std::ignore = json["header-row"].countOr(0, mostSamples);
    std::ignore = json["time-column"].countOr(0, mostChannels);
    return spec;
}

Bearing bearingFrom(const JsonField& json)
{
    const auto multiple = [&](const char* key) { return json[key].number(0.01, 2000); };
    Bearing bearing{.name = json["name"].text(),
                    .outerRace = multiple("outer-race"),
                    .innerRace = multiple("inner-race"),
                    .cage = multiple("cage"),
                    .ball = multiple("ball"),
                    .shaft = json["shaft"].index(mostShafts)};
    if (const JsonField geometry = json["geometry"]; geometry.isGiven()) {
        bearing.geometry =
            BearingGeometry{geometry["balls"].number(3, 1000), geometry["ball-diameter"].number(0, largest),
                            geometry["pitch-diameter"].number(0, largest), geometry["contact-angle"].number(0, 90)};
    }
    return bearing;
}

ProjectRecording recordingFrom(const JsonField& json, const Folders& folders)
{
    const JsonField tachometer = json["tachometer"];
    const JsonField selection = json["selection"];
    ProjectRecording recording{.file = stampFrom(json, folders),
                               .spec = specFrom(json["import"]),
                               .machine = machineFrom(json["machine"]),
                               .pulsesPerTurn = tachometer["pulses"].countOr(0, mostPulsesPerTurn),
                               .channel = json["channel"].index(mostChannels),
                               .selection = {selection["start"].countOr(0, mostSamples),
                                             selection["samples"].countOr(mostSamples, mostSamples)},
                               .isOverlaid = json["overlaid"].flag()};
    const JsonField conditions = json["conditions"];
    // A file or a tachometer may give a speed beyond what can be typed.
    recording.conditions = {
        conditions["machine"].text(), conditions["point"].text(), conditions["rpm"].numberIfGiven(1e-9, 1e12),
        conditions["load"].text(),    conditions["date"].text(),  recording.machine.slowestOrder()};
    if (tachometer["channel"].isGiven())
        recording.tachometerChannel = tachometer["channel"].index(mostChannels);
    if (json["ticked"].isGiven()) {
        const std::vector<size_t> ticked = json["ticked"].indices(mostChannels);
        recording.ticked.emplace(ticked.begin(), ticked.end());
    }
    return recording;
}

std::optional<FrequencyRange> bandFrom(const JsonField& json)
{
    if (!json.isGiven())
        return std::nullopt;
    const double lowHz = json["low"].number(0, largest);
    return FrequencyRange{lowHz, json["high"].numberIfGiven(lowHz, largest).value_or(wholeBand.highHz)};
}

ProjectSettings settingsFrom(const JsonField& json, const Folders& folders)
{
    const std::vector<size_t> summed = json["sum"]["imfs"].indices(imfCount);
    const JsonField source = json["evaluation"]["source"];
    ProjectSettings settings{.selectionOnly = json["selection-only"].flag(),
                             .summedImfs = {summed.begin(), summed.end()},
                             .sumsResidue = json["sum"]["residue"].flag(),
                             .spectrum = {.band = bandFrom(json["spectrum"]["band"])},
                             .spectrumImfs = json["spectrum"]["imfs"].indices(imfCount),
                             .bearings = {.band = bandFrom(json["faults"]["band"])},
                             .averagedShaft = json["gears"]["averaged-shaft"].index(mostShafts),
                             .evaluationSource = {QString::fromStdString(pathFrom(source["path"], folders)),
                                                  QString::fromStdString(source["channels"].text()),
                                                  source["rate"].numberIfGiven(lowestRateHz, highestRateHz),
                                                  QString::fromStdString(source["load"].text())}};
    json["decomposition"].readInto(settings.recipe, decompositionParameters());
    json["diagnosis"].readInto(settings.recipe, diagnosisParameters());
    json["hilbert"].readInto(settings.hilbert, hilbertParameters());
    json["spectrum"].readInto(settings.spectrum, spectrumParameters());
    json["faults"].readInto(settings.bearings, bearingParameters());
    json["levels"].readInto(settings.levels, levelParameters());
    json["gears"].readInto(settings.gears, gearParameters());
    json["evaluation"].readInto(settings.evaluationPlan, evaluationParameters());
    return settings;
}

ProjectLayout layoutFrom(const JsonField& json)
{
    constexpr size_t mostParts = 100;
    constexpr size_t mostPixels = 100'000;
    ProjectLayout layout{.view = json["view"].text()};
    for (const QString& view : json["pages"].object().keys())
        layout.pages[view.toStdString()] = json["pages"][view.toStdString()].index(mostParts);
    for (const JsonField& width : json["panel-widths"].items(mostParts))
        layout.panelWidths.push_back(width.count(0, mostPixels));
    return layout;
}

} // namespace

Machine machineFrom(const JsonField& json)
{
    Machine machine{.vanes = static_cast<int>(json["vanes"].countOr(0, mostVanes)),
                    .vaneShaft = json["vane-shaft"].index(mostShafts),
                    .mainsHz = json["mains"].numberIfGiven(0, highestMainsHz).value_or(0.0)};
    for (const JsonField& bearing : json["bearings"].items(mostBearings))
        machine.bearings.push_back(bearingFrom(bearing));
    for (const JsonField& stage : json["gears"].items(mostGearStages)) {
        machine.stages.push_back({static_cast<int>(stage["driving"].count(1, mostTeeth)),
                                  static_cast<int>(stage["driven"].count(1, mostTeeth))});
    }
    try {
        requireConsistent(machine);
    } catch (const Error& error) {
        throw json.refusal(error.message());
    }
    return machine;
}

Project projectFrom(const QJsonObject& json, const QDir& folder)
{
    const JsonField root(json);
    const Folders folders{folder, folder.absoluteFilePath(QString::fromStdString(root["saved-in"].text()))};
    Project project{.library = pathFrom(root["library"], folders),
                    .settings = settingsFrom(root["settings"], folders),
                    .layout = layoutFrom(root["layout"])};
    std::set<std::string> paths;
    for (const JsonField& entry : root["recordings"].items(mostProjectRecordings)) {
        project.recordings.push_back(recordingFrom(entry, folders));
        if (!paths.insert(project.recordings.back().file.path).second)
            throw entry["path"].refusal(Message::tr("An earlier recording has the same path."));
    }
    project.current = root["current"].index(std::max<size_t>(project.recordings.size(), 1));
    if (root["recovery-of"].isGiven())
        project.recoveryOf = stampFrom(root["recovery-of"], folders);
    return project;
}

} // namespace modescope
