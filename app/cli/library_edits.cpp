#include "analysis/decomposition.h"
#include "io/library/library.h"
#include "library_parts.h"
#include "present/descriptions.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"
#include "workflow/reference_set.h"

namespace modescope::cli {
namespace {

struct Arguments {
    std::string library;
    bool json = false;
    std::vector<std::string> labels, ids;
    std::string to;
    bool no = false;
    std::map<SpanField, std::string> details;
    std::optional<size_t> segmentSamples;
};

Picked pickedBy(const Arguments& arguments)
{
    if (arguments.labels.empty() == arguments.ids.empty())
        throw UsageError(Text::tr("Say which references, with either --label or --id."));
    Picked picked{.labels = arguments.labels};
    for (const std::string& text : arguments.ids) {
        bool isId = false;
        picked.ids.push_back(QByteArray::fromStdString(text).toLongLong(&isId));
        if (!isId)
            throw UsageError(
                Text::tr("--id needs a number from the library's list, not \"%1\".").arg(QString::fromStdString(text)));
    }
    return picked;
}

/// Returns the ids of the references that it concerned.
std::vector<ReferenceId> editPicked(const Arguments& arguments,
                                    const std::function<void(Library&, const Picked&)>& change)
{
    const Picked picked = pickedBy(arguments);
    Library library(arguments.library);
    std::vector<ReferenceId> ids;
    library.edit([&] {
        ids = library.contents().idsOf(picked);
        change(library, picked);
    });
    return ids;
}

ExitCode change(const Arguments& arguments, const std::function<void(Library&, const Picked&)>& how)
{
    const std::vector<ReferenceId> ids = editPicked(arguments, how);
    report(arguments.library, arguments.json, {{"changed", json(ids)}},
           Text::tr("Changed %n reference(s) in %1.", nullptr, static_cast<int>(ids.size()))
               .arg(QString::fromStdString(arguments.library)));
    return Success;
}

ExitCode remove(const Arguments& arguments)
{
    const std::vector<ReferenceId> ids = editPicked(arguments, &Library::remove);
    report(arguments.library, arguments.json, {{"removed", json(ids)}},
           Text::tr("Removed %n reference(s) from %1.", nullptr, static_cast<int>(ids.size()))
               .arg(QString::fromStdString(arguments.library)));
    return Success;
}

ExitCode relabel(const Arguments& arguments)
{
    return change(arguments, [&](Library& library, const Picked& picked) { library.relabel(picked, arguments.to); });
}

template <bool IsEnabled>
ExitCode setEnabled(const Arguments& arguments)
{
    return change(arguments, [](Library& library, const Picked& picked) { library.setEnabled(picked, IsEnabled); });
}

ExitCode markHealthy(const Arguments& arguments)
{
    return change(arguments, [&](Library& library, const Picked& picked) {
        for (const std::string& label : picked.labels)
            library.markHealthy(label, !arguments.no);
    });
}

ExitCode annotate(const Arguments& arguments)
{
    if (arguments.details.empty())
        throw UsageError(Text::tr("Say what to change, such as --load or --notes."));
    return change(arguments, [&](Library& library, const Picked& picked) {
        library.annotate(picked, [&](Conditions& conditions, std::string& notes) {
            for (const auto& [field, text] : arguments.details)
                setField(field, text, conditions, notes);
        });
    });
}

ExitCode resegment(const Arguments& arguments)
{
    if (!arguments.segmentSamples)
        throw UsageError(Text::tr("Give the new length with --segment."));
    const ProgressBar bar;
    Library library(arguments.library);
    library.resegment(*arguments.segmentSamples, bar.progress().part(0.05));
    const LibraryContents contents = library.contents();
    report(arguments.library, arguments.json,
           {{"segment_samples", json(contents.segmentSamples)}, {"references", json(contents.references.size())}},
           QString::fromStdString(contents.path) + ": " + librarySummary(contents));
    prepareReferences(arguments.library, contents.allIds(), bar.progress().part(0.95));
    return Success;
}

} // namespace

void addLibraryEdits(const Options& group)
{
    const auto arguments = std::make_shared<Arguments>();
    const auto command = [&](const char* name, const QString& summary, const QStringList& examples,
                             ExitCode (*action)(const Arguments&)) {
        Options options = libraryCommand(group, name, summary, examples, arguments->library,
                                         [arguments, action] { return action(*arguments); });
        addJsonFlag(options, arguments->json);
        return options;
    };
    const auto picking = [&](const Options& options) {
        options.texts("--label", "TEXT", arguments->labels, Text::tr("All references of this class. May be repeated."));
        options.texts("--id", "N", arguments->ids, Text::tr("This reference. May be repeated."));
        return options;
    };

    picking(command("remove", Text::tr("Remove classes, or single references."),
                    {"library remove motor.mslib --label \"inner race\"", "library remove motor.mslib --id 3 --id 4"},
                    remove));
    picking(command("relabel", Text::tr("Rename a class, merge classes, or move references to another."),
                    {"library relabel motor.mslib --label IR --to \"inner race\"",
                     "library relabel motor.mslib --label IR007 --label IR014 --to IR",
                     "library relabel motor.mslib --id 3 --to ball"},
                    relabel))
        .text("--to", "TEXT", arguments->to, Text::tr("The label that they get."), Options::Required);
    picking(command("disable", Text::tr("Switch references off. They are kept, but do not compete."),
                    {"library disable motor.mslib --id 3"}, setEnabled<false>));
    picking(command("enable", Text::tr("Switch references on again."), {"library enable motor.mslib --id 3"},
                    setEnabled<true>));

    const Options marking = command("healthy", Text::tr("Mark a class as the machine in good condition."),
                                    {"library healthy motor.mslib --label \"as new\""}, markHealthy);
    marking.texts("--label", "TEXT", arguments->labels, Text::tr("The class."), Options::Required);
    marking.flag("--no", arguments->no, Text::tr("It is not, whatever its label says."));

    const Options annotating = picking(
        command("annotate", Text::tr("Correct what is known of references. Empty text clears a value."),
                {"library annotate motor.mslib --id 3 --load \"75 %\" --notes \"after the repair\""}, annotate));
    for (const auto& [flag, field] : {std::pair{"--machine", SpanField::Machine},
                                      {"--point", SpanField::Point},
                                      {"--rpm", SpanField::Speed},
                                      {"--load", SpanField::Load},
                                      {"--date", SpanField::Date},
                                      {"--notes", SpanField::Notes}})
        annotating.custom(
            flag, "TEXT", fieldName(field),
            [&details = arguments->details, key = field](const std::string& text) { details[key] = text; });

    command("resegment", Text::tr("Cut all spans into segments of another length. No samples are lost."),
            {"library resegment motor.mslib --segment 10000"}, resegment)
        .count("--segment", arguments->segmentSamples, shortestSignal, longestDecomposition,
               Text::tr("Samples in a segment."));
}

} // namespace modescope::cli
