#pragma once

#include "base/parameter.h"

#include <QStringList>

namespace modescope {

struct Conditions;
struct ImportSpec;
struct Machine;

/// A command of modescope-cli, to be run in one folder. Flags are named without their dashes.
class CommandLine {
public:
    CommandLine() = default;
    CommandLine(const QString& command, QString folder) : m_parts{command}, m_folder(std::move(folder)) {}

    void add(std::string_view flag);
    void add(std::string_view flag, const std::string& value);
    /// Counted from the folder. Without a flag, it stands by itself.
    void addPath(std::string_view flag, const std::string& path);

    // Of these, only what is not at its default.
    void add(const ImportSpec& spec);
    void add(const Conditions& conditions);
    void add(const Machine& machine);
    template <typename Settings>
    void add(const Parameters<Settings>& parameters, const Settings& settings)
    {
        for (const Parameter<Settings>& parameter : parameters) {
            if (parameter.text(settings) != parameter.text({}))
                add(parameter.key, parameter.text(settings));
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_parts.isEmpty(); }
    /// Quoted for a POSIX shell.
    [[nodiscard]] QString text() const;

private:
    QStringList m_parts; ///< Quoted. A flag and its value are one.
    QString m_folder;
};

} // namespace modescope
