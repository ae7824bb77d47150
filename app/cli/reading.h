#pragma once

#include "analysis/recipe.h"
#include "options.h"
#include "workflow/reading_choices.h"

namespace modescope::cli {

/// The flags of every command that reads a recording.
struct Reading : ReadingChoices {
    std::vector<std::string> files;
    bool json = false;

    void addTo(const Options& options, Options::Need filesNeed = Options::Required);
    /// All but the files.
    void addFlagsTo(const Options& options);

    /// For a command whose output holds one recording.
    void requireOneFile() const;
    void requireOneSpeed() const;

    /// With the flags applied. Prints the reader's notes.
    [[nodiscard]] Recording open(const std::string& file, const Progress& progress) const;
    /// The same, with the tachometer that gave the recording its speed, if one was named. A span of the one chosen
    /// channel past `longest` is refused unread.
    [[nodiscard]] std::pair<Recording, std::optional<Tachometer>>
    openWithTachometer(const std::string& file, const Progress& progress, std::optional<size_t> longest = {}) const;
    /// The one chosen channel. Throws if several were.
    [[nodiscard]] size_t channel(const Recording& recording) const;
    /// The chosen span of each chosen channel.
    [[nodiscard]] Signals signalsOf(const std::string& file, const Progress& progress) const;
    /// For a command that uses one channel. A span past `longest`, or too long for `decomposition`, is refused unread.
    [[nodiscard]] Signal signal(const std::string& file, const Progress& progress,
                                const Recipe* decomposition = nullptr, std::optional<size_t> longest = {}) const;

    /// Runs `work` on each file. A bad one is reported and costs only its own line.
    ExitCode
    forEachFile(const Progress& progress, const std::function<void(const std::string&, const Progress&)>& work,
                const std::function<void(const std::string& file, const QString& error)>& onFailure = {}) const;
};

void addJsonFlag(const Options& options, bool& json);

/// Throws if two outputs are one file. Empty ones are passed over.
void requireDistinct(const std::vector<std::string>& outputs);

/// Throws unless `output` has one of the endings, can be written and is none of the inputs.
void requireOutput(const std::string& output, const std::vector<std::string>& endings,
                   const std::vector<std::string>& inputs);

} // namespace modescope::cli
