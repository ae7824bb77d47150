#include "present/print_style.h"

#include <algorithm>
#include <array>

namespace modescope {
namespace {

/// In the order of the choices of "size". Any other width is the choice after them.
constexpr std::array presetWidths{twoColumnsMm, oneColumnMm};

double presetNumber(const PrintStyle& style)
{
    return static_cast<double>(std::ranges::find(presetWidths, style.widthMm) - presetWidths.begin());
}

void applyPreset(PrintStyle& style, double number)
{
    if (const auto index = static_cast<size_t>(number); index < presetWidths.size())
        style.widthMm = presetWidths[index];
}

} // namespace

const Parameters<PrintStyle>& printParameters()
{
    static const Parameters<PrintStyle> parameters{
        {.key = "size",
         .label = Message::tr("Size"),
         .help = Message::tr("A journal's two columns are 180 mm wide, and one is 85 mm."),
         .field = {presetNumber, applyPreset, true},
         .choices = {{"two-columns", Message::tr("Two columns")},
                     {"one-column", Message::tr("One column")},
                     {"custom", Message::tr("Custom")}}},
        {.key = "width",
         .label = Message::tr("Width (mm)"),
         .help = Message::tr("The width on paper, in millimetres."),
         .field = Field<PrintStyle>::of<&PrintStyle::widthMm>(),
         .minimum = 30,
         .maximum = 1200,
         .step = 5},
        {.key = "height",
         .label = Message::tr("Height (mm)"),
         .help = Message::tr("The height on paper, in millimetres. By default what suits the figure."),
         .field = Field<PrintStyle>::of<&PrintStyle::heightMm>(),
         .maximum = 1200,
         .step = 5,
         .zeroIsAutomatic = true},
        {.key = "dpi",
         .label = Message::tr("Resolution (dpi)"),
         .help = Message::tr("Dots to the inch, of a PNG file and on the clipboard."),
         .field = Field<PrintStyle>::of<&PrintStyle::dpi>(),
         .minimum = 50,
         .maximum = 2400,
         .step = 50},
        {.key = "font-size",
         .label = Message::tr("Font size (pt)"),
         .help = Message::tr("The size of the text on paper, in points. Lines and markers grow with it."),
         .field = Field<PrintStyle>::of<&PrintStyle::fontPoints>(),
         .minimum = 4,
         .maximum = 48,
         .step = 0.5},
        {.key = "colours",
         .label = Message::tr("Colours"),
         .help = Message::tr("In grey, classes differ by marker and dash."),
         .field = Field<PrintStyle>::of<&PrintStyle::colours>(),
         .choices = {{"colour", Message::tr("Colour")}, {"grey", Message::tr("Greyscale")}}},
        {.key = "letters",
         .label = Message::tr("Panel letters"),
         .help = Message::tr("Names the panels (a), (b) and so on, if there are several."),
         .field = Field<PrintStyle>::of<&PrintStyle::letters>(),
         .choices = {{"on", Message::tr("On")}, {"off", Message::tr("Off")}}}};
    return parameters;
}

} // namespace modescope
