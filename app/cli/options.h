#pragma once

#include "analysis/recipe.h"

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
    void recipe(const RecipeParameters& parameters, Recipe& target) const;

    /// The flags added to the result stand under this heading in the help.
    [[nodiscard]] Options under(const QString& heading) const;

private:
    CLI::App* m_app;
    std::string m_heading;
};

/// Parses the arguments, without the program's name, and runs the command that they name.
[[nodiscard]] int run(const QStringList& arguments, const std::function<void(const Options&)>& addCommands);

/// Throws a UsageError unless `text` is a finite number.
[[nodiscard]] double parseFlagNumber(const std::string& name, const std::string& text);

} // namespace modescope::cli
