#include "base/message.h"

#include <array>
#include <charconv>

namespace modescope {
namespace {

/// The translator is asked for the decimal mark as for a pattern.
std::string shownNumber(double value, Message::Translator translate)
{
    std::string text = plainNumber(value);
    if (const size_t mark = text.find('.'); translate && mark != std::string::npos)
        text.replace(mark, 1, translate("."));
    return text;
}

} // namespace

std::string Message::text(Translator translate) const
{
    const std::string pattern = translate ? translate(m_pattern) : m_pattern;
    std::string result;
    for (size_t at = 0; at < pattern.size(); ++at) {
        const auto index = static_cast<size_t>(pattern[at + 1] - '1');
        if (pattern[at] != '%' || index >= m_arguments.size()) {
            result += pattern[at];
            continue;
        }
        const auto& argument = m_arguments[index];
        if (const auto* words = std::get_if<std::string>(&argument))
            result += *words;
        else if (const auto* number = std::get_if<double>(&argument))
            result += shownNumber(*number, translate);
        else
            result += std::get<std::vector<Message>>(argument).front().text(translate);
        ++at;
    }
    return result;
}

std::string plainNumber(double value, int digits)
{
    std::array<char, 32> buffer{};
    char* const first = buffer.data();
    return {first, std::to_chars(first, first + buffer.size(), value, std::chars_format::general, digits).ptr};
}

std::string joined(const std::vector<std::string>& parts)
{
    std::string result;
    for (const std::string& part : parts)
        result += (result.empty() ? "" : ", ") + part;
    return result;
}

} // namespace modescope
