#include "workflow/figure_kinds.h"

#include "analysis/sd_method.h"
#include "io/files.h"
#include "io/library/library.h"
#include "present/check_report.h"
#include "present/gear_views.h"
#include "present/mode_views.h"
#include "present/spectrum_figures.h"
#include "workflow/check_library.h"
#include "workflow/evidence.h"
#include "workflow/spectra.h"
#include "workflow/study.h"

namespace modescope {
namespace {

Decomposition modesOf(const Study& study, const Progress& progress)
{
    return decompose(study.signal(), study.subject().settings.recipe, progress);
}

Figure drawModes(Study& study, const Progress& progress)
{
    const Subject& subject = study.subject();
    std::optional<ReferenceSet> references;
    if (!subject.library.empty()) {
        const LibraryContents library = Library(subject.library).contents();
        requireReferences(library);
        references = loadReferences(library, termsFor({study.signal()}, library).references, subject.settings.recipe,
                                    {SdMethod}, progress.part(0.2));
    }
    return showModes(modesOf(study, progress.part(0.8)), references ? &*references : nullptr, study.marks());
}

Figure drawRebuilt(Study& study, const Progress& progress)
{
    const std::vector<size_t>& imfs = study.subject().settings.spectrumImfs;
    if (imfs.empty())
        throw Error(Message::tr("Name the IMFs to sum, such as 1,2."));
    return rebuiltFigure(study.signal(), rebuild(modesOf(study, progress), imfs));
}

FigureKind spectral(std::string_view key, SpectrumKind kind)
{
    const auto draw = [kind](Study& study, const Progress& progress) {
        const Subject& subject = study.subject();
        const std::vector<size_t>& imfs = subject.settings.spectrumImfs;
        SpectrumSettings settings = subject.settings.spectrum;
        settings.kind = kind;
        return spectrumFigure(imfs.empty() ? spectrumOf(study.signal(), subject.machine, settings, progress)
                                           : spectrumOfImfs(modesOf(study, progress), imfs, subject.machine, settings));
    };
    return {key, FigureKind::Spectrum, draw, kind};
}

Figure drawAverage(Study& study, const Progress& progress)
{
    const GearAnalysis analysis = study.gears(progress);
    const size_t shaft = study.subject().settings.averagedShaft;
    Figure figure = shaft < analysis.shafts.size() ? averageFigure(analysis, shaft) : Figure();
    if (figure.panels.empty()) {
        throw Error(Message::tr("%1 has no average of shaft %2. Give its gears, and a span of at least four turns.")
                        .arg(study.signal().place(), shaft + 1));
    }
    return figure;
}

Figure drawDensities(Study& study, const Progress& progress)
{
    if (study.subject().library.empty())
        return showDensities(study.segmentModes(progress));
    const DiagnosisResult& result = study.diagnosis(progress);
    return showDensities(result, result.telltaleSegment(), result.rivals());
}

Figure drawMap(Study& study, const Progress& progress)
{
    if (study.subject().library.empty())
        std::ignore = study.diagnosis(); // says what is missing
    const CheckedLibrary checked = checkLibrary(Library(study.subject().library).contents(), progress.part(0.5));
    return mapFigure(checked.check, checked.library(), placeOnMap(study.compared(), checked, progress.part(0.5)),
                     QString::fromStdString(fileName(study.signal().origin.file)));
}

} // namespace

const std::vector<FigureKind>& figureKinds()
{
    using enum FigureKind::Source;
    static const std::vector<FigureKind> kinds{
        {"signal", Recorded, [](Study& s, const Progress&) { return signalFigure(s.signal(), s.marks()); }},
        {"imfs", Modes, [](Study& s, const Progress& p) { return imfsFigure(modesOf(s, p)); }},
        {"modes", Modes, drawModes},
        {"rebuilt", SomeModes, drawRebuilt},
        {"hilbert", Hilbert,
         [](Study& s, const Progress& p) {
             return hilbertFigure(hilbertSpectrum(modesOf(s, p), s.subject().settings.hilbert));
         }},
        spectral("spectrum", SpectrumKind::Amplitude),
        spectral("density", SpectrumKind::Density),
        spectral("envelope", SpectrumKind::Envelope),
        spectral("squared-envelope", SpectrumKind::SquaredEnvelope),
        spectral("cepstrum", SpectrumKind::Cepstrum),
        spectral("spectrogram", SpectrumKind::Spectrogram),
        spectral("kurtogram", SpectrumKind::Kurtogram),
        {"faults", Bearings, [](Study& s, const Progress& p) { return evidenceFigure(s.faults(p).bearings); }},
        {"orders", Gears, [](Study& s, const Progress& p) { return orderFigure(s.gears(p)); }},
        {"average", Gears, drawAverage},
        {"pdfs", Diagnosis, drawDensities},
        {"sd-curves", Diagnosis, &Study::sdCurves},
        {"curves", Diagnosis, [](Study& s, const Progress& p) { return showCurves(s.diagnosis(p), std::nullopt); }},
        {"bands", Diagnosis,
         [](Study& s, const Progress& p) {
             const DiagnosisResult& result = s.diagnosis(p);
             return showSpectra(result, result.rivals());
         }},
        {"fpe", Diagnosis,
         [](Study& s, const Progress& p) {
             const DiagnosisResult& result = s.diagnosis(p);
             return showOrders(result, result.telltaleSegment());
         }},
        {"map", Recorded, drawMap}};
    return kinds;
}

} // namespace modescope
