#include "io/project/json_field.h"
#include "io/project/project_json.h"

#include <QJsonArray>

namespace modescope {
namespace {

QJsonValue text(const std::string& value)
{
    return QString::fromStdString(value);
}

QJsonValue count(size_t value)
{
    return static_cast<qint64>(value);
}

QJsonValue position(size_t index)
{
    return count(index + 1);
}

template <typename Range, typename Write>
QJsonValue listOf(const Range& range, Write write)
{
    QJsonArray array;
    for (const auto& item : range)
        array.append(write(item));
    return array;
}

QJsonValue pathJson(const std::string& path, const QDir& folder)
{
    return path.empty() ? QJsonValue() : folder.relativeFilePath(QString::fromStdString(path));
}

QJsonObject stampJson(const FileStamp& file, const QDir& folder)
{
    return {{"path", pathJson(file.path, folder)}, {"sha256", textOrNull(file.sha256)}};
}

QJsonObject bearingJson(const Bearing& bearing)
{
    QJsonObject json{{"name", text(bearing.name)},
                     {"shaft", position(bearing.shaft)},
                     {"outer-race", bearing.outerRace},
                     {"inner-race", bearing.innerRace},
                     {"cage", bearing.cage},
                     {"ball", bearing.ball}};
    if (const auto& geometry = bearing.geometry) {
        json["geometry"] = QJsonObject{{"balls", geometry->balls},
                                       {"ball-diameter", geometry->ballDiameter},
                                       {"pitch-diameter", geometry->pitchDiameter},
                                       {"contact-angle", geometry->contactDegrees}};
    }
    return json;
}

QJsonObject recordingJson(const ProjectRecording& recording, const QDir& folder)
{
    const Conditions& conditions = recording.conditions;
    QJsonObject json = stampJson(recording.file, folder);
    json["import"] = toJson(recording.spec);
    json["conditions"] = QJsonObject{{"machine", text(conditions.machine)},
                                     {"point", text(conditions.point)},
                                     {"rpm", numberOrNull(conditions.shaftRpm)},
                                     {"load", text(conditions.load)},
                                     {"date", text(conditions.date)}};
    json["machine"] = machineJson(recording.machine);
    json["tachometer"] =
        QJsonObject{{"channel", recording.tachometerChannel ? position(*recording.tachometerChannel) : QJsonValue()},
                    {"pulses", count(recording.pulsesPerTurn)}};
    json["channel"] = position(recording.channel);
    json["ticked"] = recording.ticked ? listOf(*recording.ticked, position) : QJsonValue();
    json["selection"] =
        QJsonObject{{"start", count(recording.selection.start)}, {"samples", count(recording.selection.count)}};
    json["overlaid"] = recording.isOverlaid;
    return json;
}

QJsonValue bandJson(const std::optional<FrequencyRange>& band)
{
    if (!band)
        return {};
    return QJsonObject{{"low", band->lowHz}, {"high", std::isinf(band->highHz) ? QJsonValue() : band->highHz}};
}

QJsonObject allSettingsJson(const ProjectSettings& settings, const QDir& folder)
{
    QJsonObject diagnosis = settingsJson(settings.recipe, diagnosisParameters());
    diagnosis.remove("preset"); // it follows from the others
    QJsonObject spectrum = settingsJson(settings.spectrum, spectrumParameters());
    spectrum["band"] = bandJson(settings.spectrum.band);
    spectrum["imfs"] = listOf(settings.spectrumImfs, position);
    QJsonObject faults = settingsJson(settings.bearings, bearingParameters());
    faults["band"] = bandJson(settings.bearings.band);
    QJsonObject gears = settingsJson(settings.gears, gearParameters());
    gears["averaged-shaft"] = position(settings.averagedShaft);
    QJsonObject evaluation = settingsJson(settings.evaluationPlan, evaluationParameters());
    const EvaluationSource& source = settings.evaluationSource;
    evaluation["source"] = QJsonObject{{"path", pathJson(source.path.toStdString(), folder)},
                                       {"channels", source.channels},
                                       {"rate", numberOrNull(source.rateHz)},
                                       {"load", source.load}};
    return {{"selection-only", settings.selectionOnly},
            {"decomposition", settingsJson(settings.recipe, decompositionParameters())},
            {"diagnosis", diagnosis},
            {"hilbert", settingsJson(settings.hilbert, hilbertParameters())},
            {"sum", QJsonObject{{"imfs", listOf(settings.summedImfs, position)}, {"residue", settings.sumsResidue}}},
            {"spectrum", spectrum},
            {"faults", faults},
            {"levels", settingsJson(settings.levels, levelParameters())},
            {"gears", gears},
            {"evaluation", evaluation}};
}

QJsonObject layoutJson(const ProjectLayout& layout)
{
    QJsonObject pages;
    for (const auto& [view, page] : layout.pages)
        pages[QString::fromStdString(view)] = position(page);
    return {{"view", text(layout.view)}, {"pages", pages}, {"panel-widths", listOf(layout.panelWidths, count)}};
}

} // namespace

QJsonObject machineJson(const Machine& machine)
{
    const auto stageJson = [](const GearStage& stage) {
        return QJsonObject{{"driving", stage.drivingTeeth}, {"driven", stage.drivenTeeth}};
    };
    return {{"bearings", listOf(machine.bearings, bearingJson)},
            {"gears", listOf(machine.stages, stageJson)},
            {"vanes", machine.vanes},
            {"vane-shaft", position(machine.vaneShaft)},
            {"mains", machine.mainsHz}};
}

QJsonObject toJson(const Project& project, const QDir& folder)
{
    const auto oneJson = [&](const ProjectRecording& recording) { return recordingJson(recording, folder); };
    QJsonObject json{{"recordings", listOf(project.recordings, oneJson)},
                     {"current", position(project.current)},
                     {"saved-in", folder.absolutePath()},
                     {"library", pathJson(project.library, folder)},
                     {"settings", allSettingsJson(project.settings, folder)},
                     {"layout", layoutJson(project.layout)}};
    if (!project.recoveryOf.path.empty())
        json["recovery-of"] = stampJson(project.recoveryOf, folder);
    return json;
}

} // namespace modescope
