#include "application.h"
#include "commands.h"
#include "figure_output.h"
#include "present/arrangement.h"
#include "present/text.h"
#include "records.h"
#include "spectrum_flags.h"
#include "subject_flags.h"
#include "terminal.h"
#include "workflow/figure_kinds.h"

namespace modescope::cli {
namespace {

struct Arguments {
    SubjectFlags subject;
    std::string kind;
    std::optional<size_t> panel;
    std::optional<Range> range;
    FigureOutput output;
};

const FigureKind* findKind(std::string_view key)
{
    const auto found = std::ranges::find(figureKinds(), key, &FigureKind::key);
    return found == figureKinds().end() ? nullptr : &*found;
}

std::vector<std::string> kindKeys()
{
    std::vector<std::string> keys;
    keys.reserve(figureKinds().size());
    for (const FigureKind& kind : figureKinds())
        keys.emplace_back(kind.key);
    return keys;
}

/// Read ahead of the parser, since a kind has the flags of the command that computes it, and some share a name.
const FigureKind* askedKind()
{
    return findKind(valueAheadOfParser("--kind").value_or(QString()).toStdString());
}

void addFlagsOf(const FigureKind& kind, const Options& options, ProjectSettings& settings)
{
    switch (kind.source) {
    case FigureKind::Recorded: return;
    case FigureKind::Hilbert: options.settings(hilbertParameters(), settings.hilbert); [[fallthrough]];
    case FigureKind::Modes: return options.settings(decompositionParameters(), settings.recipe);
    case FigureKind::Spectrum: addSpectrumFlags(options, settings.spectrum, false); [[fallthrough]];
    case FigureKind::SomeModes: return addImfFlags(options, settings.spectrumImfs, settings.recipe);
    case FigureKind::Bearings: return addBearingFlags(options, settings.bearings);
    case FigureKind::Diagnosis: return options.settings(diagnosisParameters(), settings.recipe);
    case FigureKind::Gears:
        options.custom("--shaft", "N", Text::tr("The shaft of an average. By default 1, the tachometer's."),
                       [&settings](const std::string& text) {
                           settings.averagedShaft = parseFlagCount("--shaft", text, 1, mostGearStages + 1) - 1;
                       });
        return options.settings(gearParameters(), settings.gears);
    }
}

Range parseRange(const std::string& text)
{
    const size_t colon = text.find(':');
    const Range range = colon == std::string::npos ? Range()
                                                   : Range{parseFlagNumber("--range", text.substr(0, colon)),
                                                           parseFlagNumber("--range", text.substr(colon + 1))};
    if (!(range.width() > 0))
        throw UsageError(Text::tr("--range needs two numbers, the lower first, such as 0:500."));
    return range;
}

Figure chosenPart(Figure figure, const Arguments& arguments)
{
    if (arguments.panel > figure.panels.size())
        throw UsageError(Text::tr("--panel must be from 1 to %1 for this figure.").arg(figure.panels.size()));
    if (arguments.panel)
        figure = panelAlone(figure, *arguments.panel - 1);
    if (!arguments.range)
        return figure;
    const Panel first = figure.panels.front();
    const Range limits = first.limits();
    const Range view{std::max(arguments.range->low, limits.low), std::min(arguments.range->high, limits.high)};
    if (view.width() < 1e-9 * limits.width()) {
        throw UsageError(Text::tr("--range must lie between %1 and %2.")
                             .arg(numberText(limits.low, 6), quantityText(limits.high, first.x.unit, 6)));
    }
    for (Panel& panel : figure.panels) {
        if (panel.x.title == first.x.title && panel.heatMap.has_value() == first.heatMap.has_value())
            panel.xView = view;
    }
    return figure;
}

ExitCode draw(const Arguments& arguments)
{
    const FigureKind* kind = findKind(arguments.kind);
    if (!kind)
        throw UsageError(translated(unknownChoice("--kind", arguments.kind, kindKeys())));
    SubjectFlags subject = arguments.subject;
    if (kind->spectrum) {
        subject.settings.spectrum.kind = *kind->spectrum;
        requireEffect(subject.settings.spectrum);
    }
    const Reading& reading = subject.reading;
    arguments.output.require(reading.files);
    const ProgressBar bar;
    return reading.forEachFile(bar.progress(), [&](const std::string& file, const Progress& progress) {
        Study study(subject.open(file, progress.part(0.1)), progress.part(0.1));
        arguments.output.save(chosenPart(kind->draw(study, progress.part(0.8)), arguments), subject.inputs());
        if (reading.json)
            print(QJsonObject{{"file", json(file)}, {"output", json(arguments.output.pattern())}});
    });
}

} // namespace

void addFigureCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options = program.command(
        "figure",
        Text::tr("Draw a figure of a recording for a paper, or write its data. With --kind, --help lists that kind's "
                 "settings."),
        {"figure 105.mat --channel DE --rate 12000 --samples 5000 --kind imfs --method emd --imfs 5 --output imfs.pdf",
         "figure pump.wav --kind envelope --rpm 1480 --bearing 6205 --size one-column --colours grey --output "
         "envelope.svg",
         "figure pump.wav --kind sd-curves --library pump.mslib --dpi 600 --output curves.png"},
        [arguments] { return draw(*arguments); });
    options.text("--kind", "KIND", arguments->kind, QString::fromStdString(joined(kindKeys())) + '.',
                 Options::Required);
    arguments->output.addTo(options, "--output", Text::tr("Where to draw it. A CSV file gets its data."),
                            Options::Required);
    options.count("--panel", arguments->panel, 1, 1000, Text::tr("Only this panel, counted row by row."));
    options.custom("--range", "LOW:HIGH", Text::tr("What the first panel, and those like it, show of their x axis."),
                   [&range = arguments->range](const std::string& text) { range = parseRange(text); });
    arguments->subject.addTo(options);
    if (const FigureKind* kind = askedKind())
        addFlagsOf(*kind, options, arguments->subject.settings);
}

} // namespace modescope::cli
