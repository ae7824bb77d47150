#include "panels/spec_fields.h"

#include "panels/widgets.h"
#include "present/text.h"

#include <QCompleter>
#include <QLineEdit>

namespace modescope {

QLineEdit* SpecField::makeEditor() const
{
    auto* editor = new QLineEdit;
    editor->setPlaceholderText(placeholder);
    if (!completions.isEmpty())
        editor->setCompleter(new QCompleter(completions, editor));
    return editor;
}

std::vector<SpecField> specFields()
{
    return {
        {.name = Text::tr("Rate (Hz)"),
         .help = Text::tr("Samples per second. Clear it to go back to what the file states."),
         .placeholder = Text::tr("needed"),
         .show = [](const ImportSpec& spec,
                    const Channel& channel) { return numberText(spec.rateHz ? spec.rateHz : channel.rateHz); },
         .take =
             [](const QString& text, ImportSpec& spec) {
                 spec.rateHz = widgets::numberIn(text, lowestRateHz, highestRateHz);
                 return spec.rateHz || text.isEmpty() ? QString() : Text::tr("a number above 0, such as 12000");
             }},
        {.name = Text::tr("Scale"),
         .help = Text::tr("The samples are multiplied by this, such as a WAV file's full scale."),
         .show = [](const ImportSpec& spec, const Channel&) { return numberText(spec.scale, 10); },
         .take =
             [](const QString& text, ImportSpec& spec) {
                 spec.scale = text.isEmpty() ? 1.0 : widgets::numberIn(text, -1e30, 1e30).value_or(0.0);
                 return spec.scale != 0 ? QString() : Text::tr("a number other than 0");
             }},
        {.name = Text::tr("Unit"),
         .help = Text::tr("The unit of the samples after scaling. Clear it to go back to what the file states."),
         .placeholder = Text::tr("unknown"),
         .completions = {"g", "m/s²", "mm/s", "in/s", "µm", "mil", "V", "mV"},
         .show =
             [](const ImportSpec& spec, const Channel& channel) {
                 return QString::fromStdString(spec.unit.empty() ? channel.unit : spec.unit);
             },
         .take =
             [](const QString& text, ImportSpec& spec) {
                 spec.unit = text.toStdString();
                 return QString();
             }},
        {.name = Text::tr("Sensitivity"),
         .help = Text::tr("The sensor's, such as 100 mV/g. It turns the channels that are in volts into that unit."),
         .placeholder = Text::tr("none"),
         .show = [](const ImportSpec& spec, const Channel&) { return QString::fromStdString(spec.sensitivity); },
         .take =
             [](const QString& text, ImportSpec& spec) {
                 spec.sensitivity = text.toStdString();
                 return QString(); // calibrating says what is wrong with it
             }}};
}

QString invalidEntry(const QString& name, const QString& text, const QString& wanted)
{
    return Text::tr("%1 cannot be \"%2\". Give %3.").arg(name, text, wanted);
}

} // namespace modescope
