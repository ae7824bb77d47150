#include "io/project/json_field.h"

#include <QJsonArray>

namespace modescope {

QJsonObject JsonField::object() const
{
    if (isGiven())
        require(QJsonValue::Object, Message::tr("an object"));
    return m_value.toObject();
}

JsonField JsonField::operator[](std::string_view key) const
{
    return JsonField(object().value(QString::fromUtf8(key)), (m_place.empty() ? "" : m_place + '.') + std::string(key));
}

std::vector<JsonField> JsonField::items(size_t most) const
{
    if (isGiven())
        require(QJsonValue::Array, Message::tr("a list"));
    const QJsonArray array = m_value.toArray();
    if (static_cast<size_t>(array.size()) > most)
        throw Error(Message::tr("%1 can have at most %2 entries, not %3.").arg(m_place, most, array.size()));
    std::vector<JsonField> fields;
    fields.reserve(static_cast<size_t>(array.size()));
    for (qsizetype at = 0; at < array.size(); ++at)
        fields.emplace_back(array[at], m_place + '[' + std::to_string(at + 1) + ']');
    return fields;
}

std::string JsonField::text() const
{
    if (isGiven())
        require(QJsonValue::String, Message::tr("text"));
    return m_value.toString().toStdString();
}

bool JsonField::flag() const
{
    if (isGiven())
        require(QJsonValue::Bool, Message::tr("true or false"));
    return m_value.toBool();
}

double JsonField::number(double minimum, double maximum) const
{
    require(QJsonValue::Double, Message::tr("a number"));
    const double value = m_value.toDouble();
    if (!(value >= minimum && value <= maximum))
        throw Error(outOfRange(m_place, minimum, maximum, false, value));
    return value;
}

std::optional<double> JsonField::numberIfGiven(double minimum, double maximum) const
{
    return isGiven() ? std::optional(number(minimum, maximum)) : std::nullopt;
}

size_t JsonField::count(size_t minimum, size_t maximum) const
{
    const auto low = static_cast<double>(minimum);
    const auto high = static_cast<double>(maximum);
    const double value = number(low, high);
    if (value != std::floor(value))
        throw Error(outOfRange(m_place, low, high, true, value));
    return static_cast<size_t>(value);
}

std::vector<size_t> JsonField::indices(size_t among) const
{
    std::vector<size_t> found;
    for (const JsonField& item : items(among))
        found.push_back(item.count(1, among) - 1);
    return found;
}

Error JsonField::refusal(const Message& why) const
{
    return Error(Message::tr("%1: %2").arg(m_place, why));
}

void JsonField::require(QJsonValue::Type type, const Message& kind) const
{
    if (m_value.type() != type)
        throw Error(Message::tr("%1 must be %2.").arg(m_place, kind));
}

QJsonValue textOrNull(const std::string& text)
{
    return text.empty() ? QJsonValue() : QString::fromStdString(text);
}

QJsonValue numberOrNull(std::optional<double> number)
{
    return number ? *number : QJsonValue();
}

} // namespace modescope
