#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// lupdate is told to read this as Q_DECLARE_TR_FUNCTIONS, and so collects every Message::tr("...").
#define MODESCOPE_DECLARE_TR(Class)                                                                                    \
    static Class tr(const char* pattern)                                                                               \
    {                                                                                                                  \
        return Class(pattern);                                                                                         \
    }

namespace modescope {

/// Text for the user from code that knows no Qt. The English pattern is the id under which it is translated.
class Message {
public:
    MODESCOPE_DECLARE_TR(Message)

    Message() = default;

    /// Appends the values of %1, %2, ...: text, numbers or other messages.
    template <typename... Values>
    [[nodiscard]] Message arg(const Values&... values) const
    {
        Message result = *this;
        (result.add(values), ...);
        return result;
    }

    [[nodiscard]] const char* pattern() const { return m_pattern; }

    using Translator = std::string (*)(const char* pattern);
    /// Fills the pattern in one pass, so a "%2" in a file's name stays as it is. English without a translator.
    [[nodiscard]] std::string text(Translator translate = nullptr) const;

private:
    explicit Message(const char* pattern) : m_pattern(pattern) {}

    void add(std::string_view text) { m_arguments.emplace_back(std::string(text)); }
    void add(const Message& message) { m_arguments.emplace_back(std::vector{message}); }
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    void add(Number number)
    {
        m_arguments.emplace_back(static_cast<double>(number));
    }

    const char* m_pattern = "";
    // A vector, because a Message cannot hold one of its own kind directly.
    std::vector<std::variant<std::string, double, std::vector<Message>>> m_arguments;
};

/// Up to `digits` significant digits, with a decimal point and no grouping, whatever the locale.
[[nodiscard]] std::string plainNumber(double value, int digits = 10);

/// "a, b, c"
[[nodiscard]] std::string joined(const std::vector<std::string>& parts);

} // namespace modescope
