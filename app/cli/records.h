#pragma once

#include "analysis/fault_lines.h"
#include "analysis/shaft_speed.h"
#include "base/parameter.h"
#include "io/library/contents.h"

#include <QJsonArray>
#include <QJsonObject>

// What the commands' JSON records have in common.
namespace modescope::cli {

/// Null for empty text and for no number.
[[nodiscard]] QJsonValue json(const std::string& text);
[[nodiscard]] QJsonValue json(std::optional<double> number);
[[nodiscard]] QJsonValue json(size_t count);

[[nodiscard]] QJsonArray jsonArray(const std::vector<double>& numbers);

/// Those that apply.
template <typename Settings>
[[nodiscard]] QJsonObject json(const Settings& settings, const Parameters<Settings>& parameters)
{
    QJsonObject object;
    for (const Parameter<Settings>& parameter : parameters) {
        if (parameter.applies(settings)) {
            object[QString::fromUtf8(parameter.key)] =
                parameter.choices.empty() ? parameter.field.get(settings) : json(parameter.text(settings));
        }
    }
    return object;
}

[[nodiscard]] QJsonArray json(const std::vector<ReferenceId>& ids);

/// File, channel, span, rate, unit and shaft speed.
[[nodiscard]] QJsonObject json(const Signal& signal);

/// Each shaft's speed and bearings, each mesh, vane pass and mains, in Hz.
[[nodiscard]] QJsonObject json(const Machine& machine, double shaftHz);

/// [low, high], or null.
[[nodiscard]] QJsonValue json(const std::optional<FrequencyRange>& band);

/// The signal, with `rpm`, `given_rpm`, `rpm_refined` and `machine`, which are null without a speed.
[[nodiscard]] QJsonObject json(const Signal& signal, const Machine& machine, const std::optional<ShaftSpeed>& speed);

} // namespace modescope::cli
