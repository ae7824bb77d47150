#pragma once

#include "base/parameter.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace CLI {
class App;
}

namespace modescope::cli {

enum ExitCode { Success = 0, Failure = 1, BadUsage = 2 };

/// A mistake in the command itself, as opposed to one in a file.
struct UsageError : std::runtime_error {
    explicit UsageError(const QString& text) : std::runtime_error(text.toStdString()) {}
};

/// The flags of one command. Only its source knows CLI11, which is slow to compile and reads numbers by the locale.
/// The targets must live as long as the command; those that the action holds do.
class Options {
public:
    enum Need { Optional, Required };

    explicit Options(CLI::App& app) : m_app(&app) {}

    /// A command that only holds other commands.
    [[nodiscard]] Options group(const char* name, const QString& summary) const;
    /// `action` runs after a successful parse, on as many threads as were asked for.
    [[nodiscard]] Options command(const char* name, const QString& summary, const QStringList& examples,
                                  std::function<ExitCode()> action) const;

    void flag(const char* name, bool& target, const QString& help) const;
    /// A name without dashes is a positional argument.
    void text(const char* name, const char* placeholder, std::string& target, const QString& help,
              Need need = Optional) const;
    void texts(const char* name, const char* placeholder, std::vector<std::string>& target, const QString& help,
               Need need = Optional) const;
    void number(const char* name, const char* placeholder, std::optional<double>& target, double minimum,
                double maximum, const QString& help) const;
    void count(const char* name, std::optional<size_t>& target, size_t minimum, size_t maximum,
               const QString& help) const;
    /// What `take` throws is a mistake of usage.
    void custom(const std::string& name, const std::string& placeholder, const QString& help,
                const std::function<void(const std::string&)>& take) const;
    template <typename Settings>
    void setting(const Parameter<Settings>& parameter, Settings& target) const;
    /// A flag for each parameter. They take effect in the order of the list.
    template <typename Settings>
    void settings(const Parameters<Settings>& parameters, Settings& target) const;

    /// The flags added to the result stand under this heading in the help.
    [[nodiscard]] Options under(const QString& heading) const;

private:
    /// Without choices, it takes a number. `usual` is empty if the help says what the default is.
    void setting(std::string_view key, const Message& help, const std::vector<std::string>& choices, bool isWhole,
                 const std::string& usual, const std::function<void(const std::string&)>& take) const;

    CLI::App* m_app;
    std::string m_heading;
};

/// Parses the arguments, without the program's name, and runs the command that they name.
[[nodiscard]] int run(const QStringList& arguments, const std::function<void(const Options&)>& addCommands);

/// Throws a UsageError unless `text` is a finite number.
[[nodiscard]] double parseFlagNumber(const std::string& name, const std::string& text);
[[nodiscard]] size_t parseFlagCount(const std::string& name, const std::string& text, size_t minimum, size_t maximum);

template <typename Settings>
void Options::setting(const Parameter<Settings>& parameter, Settings& target) const
{
    setting(parameter.key, parameter.help, parameter.choiceKeys(), parameter.field.isWhole,
            parameter.zeroIsAutomatic ? std::string() : parameter.text({}),
            [&parameter, &target](const std::string& text) {
                if (parameter.choices.empty())
                    parameter.setNumber(target, parseFlagNumber("--" + std::string(parameter.key), text));
                else
                    parameter.setChoice(target, text);
            });
}

template <typename Settings>
void Options::settings(const Parameters<Settings>& parameters, Settings& target) const
{
    for (const Parameter<Settings>& parameter : parameters)
        setting(parameter, target);
}

} // namespace modescope::cli
