#pragma once

#include "base/parameter.h"

#include <QJsonObject>

#include <optional>

namespace modescope {

/// A value of a JSON document that knows its place. Each getter throws an Error that names the place, unless the value
/// is of that kind and range.
class JsonField {
public:
    explicit JsonField(QJsonValue value, std::string place = {}) : m_value(std::move(value)), m_place(std::move(place))
    {
    }

    /// Neither absent nor null.
    [[nodiscard]] bool isGiven() const { return !m_value.isUndefined() && !m_value.isNull(); }

    // These take what is not given for empty, or false.
    [[nodiscard]] QJsonObject object() const;
    [[nodiscard]] JsonField operator[](std::string_view key) const;
    [[nodiscard]] std::vector<JsonField> items(size_t most) const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool flag() const;

    [[nodiscard]] double number(double minimum, double maximum) const;
    [[nodiscard]] std::optional<double> numberIfGiven(double minimum, double maximum) const;
    [[nodiscard]] size_t count(size_t minimum, size_t maximum) const;
    [[nodiscard]] size_t countOr(size_t usual, size_t maximum) const { return isGiven() ? count(0, maximum) : usual; }
    /// One of `among` things. The document counts from 1, as users do, and the result from 0. The first if not given.
    [[nodiscard]] size_t index(size_t among) const { return isGiven() ? count(1, among) - 1 : 0; }
    [[nodiscard]] std::vector<size_t> indices(size_t among) const;

    /// Parameters that are not given stay as they are.
    template <typename Settings>
    void readInto(Settings& settings, const Parameters<Settings>& parameters) const;

    [[nodiscard]] Error refusal(const Message& why) const;

private:
    void require(QJsonValue::Type type, const Message& kind) const;

    QJsonValue m_value;
    std::string m_place;
};

template <typename Settings>
void JsonField::readInto(Settings& settings, const Parameters<Settings>& parameters) const
{
    for (const Parameter<Settings>& parameter : parameters) {
        const JsonField field = (*this)[parameter.key];
        if (!field.isGiven())
            continue;
        const bool isChoice = !parameter.choices.empty();
        const std::string choice = isChoice ? field.text() : std::string();
        const double value = isChoice ? 0.0 : field.number(parameter.minimum, parameter.maximum);
        try {
            isChoice ? parameter.setChoice(settings, choice) : parameter.setNumber(settings, value);
        } catch (const Error& error) {
            throw refusal(error.message());
        }
    }
}

[[nodiscard]] QJsonValue textOrNull(const std::string& text);
[[nodiscard]] QJsonValue numberOrNull(std::optional<double> number);

/// All of them, whether they apply or not, as JsonField::readInto() reads them.
template <typename Settings>
[[nodiscard]] QJsonObject settingsJson(const Settings& settings, const Parameters<Settings>& parameters)
{
    QJsonObject object;
    for (const Parameter<Settings>& parameter : parameters) {
        object[QString::fromUtf8(parameter.key)] = parameter.choices.empty()
                                                       ? QJsonValue(parameter.field.get(settings))
                                                       : QJsonValue(QString::fromStdString(parameter.text(settings)));
    }
    return object;
}

} // namespace modescope
