#include "session/project_document.h"

#include "io/files.h"
#include "io/project/checksum.h"
#include "io/project/project_file.h"

#include <QFileInfo>

namespace modescope {
namespace {

/// A file that has gone since it was opened is saved without one.
void addChecksums(Project& project, const Progress& progress)
{
    for (ProjectRecording& recording : project.recordings) {
        FileStamp& file = recording.file;
        if (file.sha256.empty() && QFileInfo(QString::fromStdString(file.path)).isReadable())
            file = stampOf(file.path, progress.part(1.0 / static_cast<double>(project.recordings.size())));
    }
}

} // namespace

struct ProjectDocument::Loaded {
    StoredProject stored;
    bool isSaved = true;
    std::vector<Reopened> recordings;
};

ProjectDocument::ProjectDocument(Workspace& workspace, Results& results, std::function<ProjectLayout()> layout)
    : m_workspace(workspace), m_results(results), m_layout(std::move(layout))
{
    watchWorkspace();
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &ProjectDocument::checkFile);
    connect(&workspace, &Workspace::projectRequested, this, &ProjectDocument::open);
    connect(&workspace, &Workspace::libraryClosed, this, [this] {
        m_library.clear();
        Q_EMIT changed();
    });
    connect(&workspace, &Workspace::recordingsOpened, this, [this](const QStringList& paths) {
        for (const QString& path : paths) {
            m_checksums.erase(path.toStdString()); // it was read anew
            if (isAbsent(path.toStdString()))
                locate(path.toStdString(), path);
        }
    });
}

void ProjectDocument::watchWorkspace()
{
    for (const auto signal : {&Workspace::currentChanged, &Workspace::selectionChanged, &Workspace::settingsChanged,
                              &Workspace::libraryChanged})
        connect(&m_workspace, signal, this, &ProjectDocument::changed);
    connect(&m_results.evaluation, &EvaluationSession::settingsChanged, this, &ProjectDocument::changed);
    ModeResults& modes = m_results.modes;
    SpectrumResults& spectrum = m_results.spectrum;
    MachineResults& machine = m_results.machine;
    for (SettingBase* setting : std::initializer_list<SettingBase*>{
             &modes.hilbertSettings, &modes.tickedImfs, &modes.residueIsTicked, &spectrum.settings, &spectrum.imfs,
             &spectrum.overlaid, &machine.bearingSettings, &machine.levelSettings, &machine.gearSettings,
             &machine.averagedShaft})
        connect(setting, &SettingBase::changed, this, &ProjectDocument::changed);
}

Project ProjectDocument::snapshot() const
{
    const LibraryDocument* library = m_workspace.userLibrary();
    Project project{.library = library ? absolutePath(library->contents()->path) : m_library,
                    .settings = settingsOf(m_workspace, m_results),
                    .layout = m_layout()};
    std::vector<ProjectRecording>& entries = project.recordings;
    for (const OpenRecording& open : m_workspace.recordings()) {
        if (open.file.simulated || isAbsent(open.file.path))
            continue;
        entries.push_back(entryOf(open, m_results));
        if (const auto known = m_checksums.find(open.file.path); known != m_checksums.end())
            entries.back().file.sha256 = known->second;
    }
    for (const Absent& absent : m_absent)
        entries.insert(entries.begin() + static_cast<ptrdiff_t>(std::min(absent.position, entries.size())),
                       absent.entry);
    if (const OpenRecording* current = m_workspace.current(); current && !current->file.simulated)
        project.current = project.indexOf(current->file.path);
    return project;
}

bool ProjectDocument::isModified() const
{
    return !m_saved || !isSameWork(snapshot(), *m_saved);
}

std::optional<Project> ProjectDocument::unsavedWork() const
{
    Project work = snapshot();
    const bool isEmpty = work.recordings.empty() && work.settings.evaluationSource.path.isEmpty();
    if (!isModified() || (isEmpty && m_file.path.empty()))
        return std::nullopt;
    work.recoveryOf = m_file;
    return work;
}

void ProjectDocument::open(const QString& path)
{
    load(QFileInfo(path).fileName(), [path] { return Loaded{readProject(path.toStdString())}; });
}

void ProjectDocument::restore(const Project& work, const std::function<void()>& then)
{
    load(tr("the unsaved work"), [work] { return Loaded{{work, work.recoveryOf}, false}; }, then);
}

void ProjectDocument::close()
{
    const Project now = snapshot();
    take({{{.library = now.library, .settings = now.settings}}});
}

void ProjectDocument::load(const QString& name, const std::function<Loaded()>& read, const std::function<void()>& then)
{
    m_workspace.jobs().start(
        Jobs::Lane::Files, tr("Opening %1").arg(name), this,
        [read](const Progress& progress) {
            Loaded loaded = read();
            const std::vector<ProjectRecording>& entries = loaded.stored.project.recordings;
            for (const ProjectRecording& entry : entries)
                loaded.recordings.push_back(reopen(entry, progress.part(1.0 / static_cast<double>(entries.size()))));
            return loaded;
        },
        [this, then](const Jobs::Outcome<Loaded>& outcome) {
            if (outcome.value)
                take(*outcome.value);
            else if (!outcome.error.isEmpty())
                Q_EMIT m_workspace.problem(outcome.error);
            if (then)
                then();
        });
}

void ProjectDocument::take(const Loaded& loaded)
{
    Q_EMIT aboutToBeReplaced();
    const Project& project = loaded.stored.project;
    ++m_generation;
    m_nextSave = nullptr;
    m_checksums.clear();
    m_absent.clear();
    m_changedRecordings.clear();
    // First, so that nothing is computed for the old recordings under the new settings.
    m_workspace.setRecordings({}, 0);
    m_results.spectrum.overlaid.set({});
    applySettings(project.settings, m_workspace, m_results);

    m_library = project.library;
    if (snapshot().library != m_library)
        m_workspace.closeLibraryQuietly();
    if (!m_library.empty())
        m_workspace.openLibrary(QString::fromStdString(m_library), Workspace::Opening::Quietly);

    std::vector<OpenRecording> recordings;
    size_t current = 0;
    for (size_t position = 0; position < loaded.recordings.size(); ++position) {
        if (position == project.current)
            current = recordings.size();
        place(loaded.recordings[position], position, recordings);
    }
    m_workspace.setRecordings(std::move(recordings), current);
    m_saved = loaded.isSaved ? std::optional(snapshot()) : std::nullopt;
    setFile(loaded.stored.file);
    Q_EMIT opened(project);
}

void ProjectDocument::place(const Reopened& reopened, size_t position, std::vector<OpenRecording>& recordings)
{
    const FileStamp& file = reopened.entry.file;
    if (!reopened.open) {
        m_absent.push_back({position, reopened.entry, reopened.problem});
        return;
    }
    const auto absentBefore = static_cast<size_t>(
        std::ranges::count_if(m_absent, [&](const Absent& absent) { return absent.position < position; }));
    recordings.insert(recordings.begin() + static_cast<ptrdiff_t>(std::min(position - absentBefore, recordings.size())),
                      *reopened.open);
    m_checksums[file.path] = file.sha256;
    if (reopened.isChanged)
        m_changedRecordings += QString::fromStdString(file.path);
    if (reopened.entry.isOverlaid)
        m_results.spectrum.overlaid.setMember(file.path, true);
}

bool ProjectDocument::isAbsent(const std::string& path) const
{
    return std::ranges::any_of(m_absent, [&](const Absent& absent) { return absent.entry.file.path == path; });
}

void ProjectDocument::locate(const std::string& absentPath, const QString& path)
{
    using Located = std::map<std::string, Reopened>;
    m_workspace.inBackground(
        Jobs::Lane::Files, tr("Opening %1").arg(QFileInfo(path).fileName()),
        [absentPath, chosen = QFileInfo(path), candidates = m_absent](const Progress& progress) {
            Located located;
            for (const Absent& absent : candidates) {
                ProjectRecording entry = absent.entry;
                const auto found = entry.file.path == absentPath
                                       ? std::optional(chosen.absoluteFilePath().toStdString())
                                       : findMoved(entry.file, chosen.absolutePath().toStdString(), progress);
                if (!found)
                    continue;
                entry.file.path = *found;
                located[absent.entry.file.path] =
                    reopen(entry, progress.part(1.0 / static_cast<double>(candidates.size())));
            }
            return located;
        },
        [this, generation = m_generation](const Located& located) {
            if (generation == m_generation)
                takeLocated(located);
        });
}

void ProjectDocument::takeLocated(const std::map<std::string, Reopened>& byAbsentPath)
{
    std::vector<OpenRecording> recordings = m_workspace.recordings();
    const auto pathOf = [](const OpenRecording& open) { return open.file.path; };
    const std::string shown = m_workspace.current() ? m_workspace.current()->file.path : std::string();
    for (const auto& [absentPath, reopened] : byAbsentPath) {
        const std::string& path = reopened.entry.file.path;
        const auto absent =
            std::ranges::find(m_absent, absentPath, [](const Absent& one) { return one.entry.file.path; });
        const auto twin = std::ranges::find(recordings, path, pathOf);
        if (absent == m_absent.end())
            continue;
        if (!reopened.open) {
            Q_EMIT m_workspace.problem(reopened.problem);
        } else if (path != absentPath && (twin != recordings.end() || isAbsent(path))) {
            Q_EMIT m_workspace.problem(tr("%1 is in the project already. Close it there first, or choose another file.")
                                           .arg(QString::fromStdString(path)));
        } else {
            if (twin != recordings.end())
                recordings.erase(twin);
            const size_t position = absent->position;
            m_absent.erase(absent);
            place(reopened, position, recordings);
        }
    }
    const auto current = static_cast<size_t>(std::ranges::find(recordings, shown, pathOf) - recordings.begin());
    m_workspace.setRecordings(std::move(recordings), current);
    Q_EMIT warningsChanged();
}

void ProjectDocument::forget(const std::string& absentPath)
{
    const auto absent = std::ranges::find(m_absent, absentPath, [](const Absent& one) { return one.entry.file.path; });
    if (absent == m_absent.end())
        return;
    std::for_each(m_absent.erase(absent), m_absent.end(), [](Absent& later) { --later.position; });
    Q_EMIT warningsChanged();
    Q_EMIT changed();
}

void ProjectDocument::save()
{
    if (m_isSaving)
        m_nextSave = [this] { save(); };
    else
        write(m_file, false);
}

void ProjectDocument::saveAs(const QString& path, bool replaces)
{
    if (m_isSaving)
        m_nextSave = [=, this] { saveAs(path, replaces); };
    else
        write({absolutePath(path.toStdString())}, replaces);
}

void ProjectDocument::write(const FileStamp& target, bool replaces)
{
    m_isSaving = true;
    const QString name = QString::fromStdString(fileName(target.path));
    const bool hasExample =
        std::ranges::any_of(m_workspace.recordings(), [](const OpenRecording& open) { return open.file.simulated; });
    m_workspace.jobs().start(
        Jobs::Lane::Saves, tr("Saving %1").arg(name), this,
        [target, replaces, work = snapshot()](const Progress& progress) {
            Project project = work;
            addChecksums(project, progress);
            return StoredProject{project,
                                 replaces ? overwriteProject(target.path, project) : writeProject(target, project)};
        },
        [=, this, generation = m_generation](const Jobs::Outcome<StoredProject>& outcome) {
            m_isSaving = false;
            if (!outcome.value) {
                Q_EMIT m_workspace.problem(outcome.error.isEmpty()
                                               ? tr("%1 was not saved, since that was cancelled.").arg(name)
                                               : outcome.error);
            } else if (generation == m_generation) {
                m_saved = outcome.value->project;
                for (const ProjectRecording& recording : m_saved->recordings)
                    m_checksums[recording.file.path] = recording.file.sha256;
                m_changedRecordings.clear();
                setFile(outcome.value->file);
                Q_EMIT saved();
                Q_EMIT m_workspace.notice(
                    (hasExample ? tr("Saved %1, without the simulated example.") : tr("Saved %1.")).arg(name));
            }
            if (const auto next = std::exchange(m_nextSave, nullptr))
                next();
        });
}

void ProjectDocument::setFile(const FileStamp& file)
{
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    m_file = file;
    m_isChangedOnDisk = false;
    checkFile();
    Q_EMIT warningsChanged();
    Q_EMIT changed();
}

void ProjectDocument::checkFile()
{
    if (m_file.path.empty())
        return;
    // A watch ends when its file is replaced.
    if (!m_watcher.files().contains(path()) && QFileInfo::exists(path()))
        m_watcher.addPath(path());
    // Behind any save of ours, whose end gives m_file another checksum.
    m_workspace.jobs().start(
        Jobs::Lane::Saves, tr("Checking the project"), this, [file = m_file](const Progress&) { return stateOf(file); },
        [this, file = m_file](const Jobs::Outcome<FileState>& outcome) {
            if (!outcome.value || file != m_file)
                return;
            const bool isChanged = *outcome.value == FileState::Changed;
            if (std::exchange(m_isChangedOnDisk, isChanged) != isChanged)
                Q_EMIT warningsChanged();
        });
}

} // namespace modescope
