#include "records.h"

#include "io/machine_text.h"

namespace modescope::cli {

QJsonValue json(const std::string& text)
{
    return text.empty() ? QJsonValue() : QString::fromStdString(text);
}

QJsonValue json(std::optional<double> number)
{
    return number ? *number : QJsonValue();
}

QJsonValue json(size_t count)
{
    return static_cast<qint64>(count);
}

QJsonArray jsonArray(const std::vector<double>& numbers)
{
    QJsonArray array;
    std::ranges::copy(numbers, std::back_inserter(array));
    return array;
}

QJsonArray json(const std::vector<ReferenceId>& ids)
{
    QJsonArray array;
    for (const ReferenceId id : ids)
        array += static_cast<qint64>(id);
    return array;
}

QJsonObject json(const Signal& signal)
{
    return {{"file", json(signal.origin.file)},
            {"channel", json(signal.origin.channel)},
            {"start", json(signal.origin.start)},
            {"samples", json(signal.samples.size())},
            {"rate_hz", signal.rateHz},
            {"unit", json(signal.unit)},
            {"rpm", json(signal.conditions.shaftRpm)},
            {"simulated", signal.origin.simulated}};
}

QJsonObject json(const Machine& machine, double shaftHz)
{
    QJsonArray shafts, meshes, bearings;
    for (size_t shaft = 0; shaft < machine.shafts(); ++shaft)
        shafts += shaftHz * machine.shaftOrder(shaft);
    for (size_t stage = 0; stage < machine.stages.size(); ++stage)
        meshes += shaftHz * machine.meshOrder(stage);
    for (const Bearing& bearing : machine.bearings) {
        const auto hz = [&](BearingPart part) { return shaftHz * machine.faultOrder(bearing, part); };
        bearings += QJsonObject{{"bearing", json(bearingText(bearing))}, {"shaft", json(bearing.shaft + 1)},
                                {"bpfo_hz", hz(BearingPart::OuterRace)}, {"bpfi_hz", hz(BearingPart::InnerRace)},
                                {"ftf_hz", hz(BearingPart::Cage)},       {"bsf_hz", hz(BearingPart::Ball) / 2}};
    }
    return {{"shafts_hz", shafts},
            {"meshes_hz", meshes},
            {"bearings", bearings},
            {"vane_pass_hz", machine.vanes > 0 ? shaftHz * machine.vaneOrder() : QJsonValue()},
            {"mains_hz", machine.mainsHz > 0 ? machine.mainsHz : QJsonValue()}};
}

QJsonValue json(const std::optional<FrequencyRange>& band)
{
    return band ? QJsonArray{band->lowHz, band->highHz} : QJsonValue();
}

QJsonObject json(const Signal& signal, const Machine& machine, const std::optional<ShaftSpeed>& speed)
{
    QJsonObject object = json(signal);
    object["rpm"] = speed ? speed->rpm() : QJsonValue();
    object["given_rpm"] = speed ? *signal.conditions.shaftRpm : QJsonValue();
    object["rpm_refined"] = speed ? speed->isRefined : QJsonValue();
    object["machine"] = speed ? json(machine, speed->hz) : QJsonValue();
    return object;
}

} // namespace modescope::cli
