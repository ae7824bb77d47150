#include "options.h"

#include "analysis/parallel.h"
#include "present/language.h"
#include "present/text.h"
#include "terminal.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

#include <ranges>

namespace modescope::cli {
namespace {

double parseInRange(const std::string& name, const std::string& text, double minimum, double maximum, bool whole)
{
    const double value = parseFlagNumber(name, text);
    if (value < minimum || value > maximum || (whole && value != std::floor(value)))
        throw UsageError(translated(outOfRange(name, minimum, maximum, whole, value)));
    return value;
}

CLI::Option* headed(CLI::Option* option, const std::string& heading)
{
    return heading.empty() ? option : option->group(heading);
}

CLI::App& addCommand(CLI::App& parent, const char* name, const QString& summary)
{
    CLI::App& app = *parent.add_subcommand(name, summary.toStdString());
    app.get_help_ptr()->group(parent.get_help_ptr()->get_group()); // or it would stand under an English heading
    return app;
}

/// The application has acted on it already.
void addLanguageFlag(const Options& options)
{
    std::vector<std::string> codes;
    std::ranges::transform(languageCodes(), std::back_inserter(codes), &QString::toStdString);
    options.custom(
        "--language", CLI::detail::join(codes, "|"),
        Text::tr("The language of messages, figures and reports. By default the system's, and with --json English."),
        [codes](const std::string& code) {
            if (std::ranges::count(codes, code) == 0)
                throw Error(unknownChoice("--language", code, codes));
        });
}

/// CLI11 words its refusals in English. These are the ones that the commands can meet.
std::string refusalText(const CLI::App* /*app*/, const CLI::Error& error)
{
    const std::initializer_list<std::pair<const char*, QString>> refusals{
        {"^A subcommand is required", Text::tr("A subcommand is required")},
        {"^(.+) is required$", Text::tr("%1 is required")},
        {"The following arguments? (?:was|were) not expected: (.*)", Text::tr("This was not expected: %1")},
        {"^(.+): \\d+ required .* missing", Text::tr("%1 needs a value")},
        {"^(.+): At [Mm]ost 1 required", Text::tr("%1 can be given only once")}};
    QString text = error.what();
    for (const auto& [pattern, wording] : refusals) {
        if (const auto found = QRegularExpression(pattern).match(text); found.hasMatch()) {
            text = found.hasCaptured(1) ? wording.arg(found.captured(1)) : wording;
            break;
        }
    }
    return (text + '\n' + Text::tr("Run with --help for more information.") + '\n').toStdString();
}

/// Commands inherit these.
void translateOwnWords(CLI::App& app)
{
    app.option_defaults()->group(Text::tr("OPTIONS").toStdString());
    app.group(Text::tr("SUBCOMMANDS").toStdString());
    app.set_help_flag("-h,--help", Text::tr("Print this help.").toStdString());
    app.failure_message(refusalText);
    for (const auto& [key, label] : {std::pair{"OPTIONS", Text::tr("OPTIONS")},
                                     {"SUBCOMMAND", Text::tr("SUBCOMMAND")},
                                     {"POSITIONALS", Text::tr("POSITIONALS")},
                                     {"REQUIRED", Text::tr("REQUIRED")}})
        app.get_formatter()->label(key, label.toStdString());
}

} // namespace

double parseFlagNumber(const std::string& name, const std::string& text)
{
    bool isNumber = false;
    const double value = QByteArray::fromStdString(text).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value)) {
        throw UsageError(Text::tr("%1 needs a number such as 12000 or 0.2, not \"%2\".")
                             .arg(QString::fromStdString(name), QString::fromStdString(text)));
    }
    return value;
}

size_t parseFlagCount(const std::string& name, const std::string& text, size_t minimum, size_t maximum)
{
    return static_cast<size_t>(
        parseInRange(name, text, static_cast<double>(minimum), static_cast<double>(maximum), true));
}

Options Options::group(const char* name, const QString& summary) const
{
    return Options(*addCommand(*m_app, name, summary).require_subcommand(1));
}

Options Options::command(const char* name, const QString& summary, const QStringList& examples,
                         std::function<ExitCode()> action) const
{
    CLI::App* app = &addCommand(*m_app, name, summary);
    app->footer((Text::tr("Examples:") + "\n  modescope-cli " + examples.join("\n  modescope-cli ")).toStdString());
    const auto threads = std::make_shared<std::optional<size_t>>();
    app->callback([threads, action = std::move(action)] {
        ExitCode code = Success;
        withThreads(threads->value_or(threadCount()), [&] { code = action(); });
        if (code != Success)
            throw CLI::RuntimeError(code);
    });
    Options options(*app);
    options.count("--threads", *threads, 1, 1024,
                  Text::tr("How many threads to use; all cores by default. It never changes a result."));
    addLanguageFlag(options);
    return options;
}

Options Options::under(const QString& heading) const
{
    Options options = *this;
    options.m_heading = heading.toStdString();
    return options;
}

void Options::flag(const char* name, bool& target, const QString& help) const
{
    headed(m_app->add_flag(name, target, help.toStdString()), m_heading);
}

void Options::text(const char* name, const char* placeholder, std::string& target, const QString& help, Need need) const
{
    headed(m_app->add_option(name, target, help.toStdString()), m_heading)
        ->type_name(placeholder)
        ->required(need == Required);
}

void Options::texts(const char* name, const char* placeholder, std::vector<std::string>& target, const QString& help,
                    Need need) const
{
    // As typed: CLI11 would otherwise read a file named "[a,b]" as a list.
    CLI::Option* option = m_app->add_option(
        name,
        [&target](const CLI::results_t& words) {
            target = words;
            return true;
        },
        help.toStdString());
    headed(option, m_heading)->type_name(placeholder)->required(need == Required)->take_all();
    if (option->get_positional())
        option->expected(1, -1);
}

void Options::custom(const std::string& name, const std::string& placeholder, const QString& help,
                     const std::function<void(const std::string&)>& take) const
{
    const auto takeOrRefuse = [take](const std::string& text) {
        try {
            take(text);
        } catch (const Error& error) {
            throw UsageError(translated(error.message()));
        }
    };
    headed(m_app->add_option_function<std::string>(name, takeOrRefuse, help.toStdString()), m_heading)
        ->type_name(placeholder);
}

void Options::number(const char* name, const char* placeholder, std::optional<double>& target, double minimum,
                     double maximum, const QString& help) const
{
    custom(name, placeholder, help,
           [=, &target](const std::string& text) { target = parseInRange(name, text, minimum, maximum, false); });
}

void Options::count(const char* name, std::optional<size_t>& target, size_t minimum, size_t maximum,
                    const QString& help) const
{
    custom(name, "N", help,
           [=, &target](const std::string& text) { target = parseFlagCount(name, text, minimum, maximum); });
}

void Options::setting(std::string_view key, const Message& help, const std::vector<std::string>& choices, bool isWhole,
                      const std::string& usual, const std::function<void(const std::string&)>& take) const
{
    QString fullHelp = translated(help);
    if (!usual.empty())
        fullHelp += ' ' + Text::tr("Default: %1.").arg(QString::fromStdString(usual));
    const char* number = isWhole ? "N" : "X";
    under(m_heading.empty() ? Text::tr("SETTINGS") : QString::fromStdString(m_heading))
        .custom("--" + std::string(key), choices.empty() ? number : CLI::detail::join(choices, "|"), fullHelp,
                [take](const std::string& text) {
                    try {
                        take(text);
                    } catch (const Error& error) {
                        throw UsageError("--" + translated(error.message()));
                    }
                });
}

int run(const QStringList& arguments, const std::function<void(const Options&)>& addCommands)
{
    CLI::App app(
        Text::tr("Modescope tells what is wrong with a rotating machine from a vibration recording.").toStdString(),
        "modescope-cli");
    translateOwnWords(app);
    app.set_version_flag("--version", "Modescope " MODESCOPE_VERSION, Text::tr("Print the version.").toStdString());
    addLanguageFlag(Options(app));
    app.require_subcommand(0, 1);
    app.footer(Text::tr("Each command has its own --help, with examples. Try: modescope-cli example").toStdString());
    app.get_formatter()->enable_footer_formatting(false);
    addCommands(Options(app));
    try {
        std::vector<std::string> reversed;
        for (const QString& argument : arguments | std::views::reverse)
            reversed.push_back(argument.toStdString());
        app.parse(reversed);
        if (app.get_subcommands().empty()) {
            printNote(QString::fromStdString(app.help()));
            return BadUsage;
        }
        finishOutput();
        return Success;
    } catch (const CLI::RuntimeError& failure) {
        return failure.get_exit_code();
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Success : BadUsage;
    } catch (const UsageError& error) {
        printError(error.what());
        return BadUsage;
    } catch (const std::exception&) {
        printError(currentFailure());
        return Failure;
    }
}

} // namespace modescope::cli
