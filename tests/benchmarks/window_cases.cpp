// The real window, worked with mouse and keys on all cores. It is drawn off screen unless QT_QPA_PLATFORM says
// otherwise.
#include "benchmarks/cases.h"
#include "benchmarks/inputs.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QTableView>
#include <QWheelEvent>

namespace modescope::bench {
namespace {

using test::WindowDriver;

std::shared_ptr<WindowDriver> windowWith(const QStringList& files)
{
    if (!QApplication::instance()) {
        if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
            qputenv("QT_QPA_PLATFORM", "offscreen");
        static std::string name = "modescope-benchmark";
        static std::array<char*, 2> arguments{name.data(), nullptr};
        static int count = 1;
        new QApplication(count, arguments.data()); // never deleted, since windows last until the program ends
        WindowDriver::prepare(scratch());
    }
    return std::make_shared<WindowDriver>(files);
}

QString wav(size_t samples)
{
    return recordingOf(Shape::Machine, samples, "wav");
}

/// The longest time for which the event loop did not turn while the user did this and waited for the result.
double longestStall(const std::function<void()>& act)
{
    double longest = 0.0;
    QElapsedTimer sinceTurn;
    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    const auto noteTurn = [&] {
        longest = std::max(longest, 1e-9 * static_cast<double>(sinceTurn.nsecsElapsed()));
        sinceTurn.start();
    };
    beat.callOnTimeout(noteTurn);
    beat.start(1);
    sinceTurn.start();
    act();
    noteTurn();
    return longest;
}

using Act = std::function<void(WindowDriver&, size_t size)>;

/// In a new window each time, so that no result is at hand. `setUp` does not count.
Case stall(const QString& name, const QString& work, const Sizes& sizes, const Act& setUp, const Act& act)
{
    const auto prepare = [=](size_t size) -> Job {
        return [=] {
            const auto user = windowWith({});
            setUp(*user, size);
            return longestStall([&] { act(*user, size); });
        };
    };
    return {"window-stall-" + name, "Longest stall: " + work, sizes, prepare};
}

void open(WindowDriver& user, const QStringList& files)
{
    user.window.workspace().open(files);
    user.settle();
}

/// With a speed and a bearing, so that every view has all its lines to draw.
void openMachine(WindowDriver& user, const QString& file)
{
    open(user, {file});
    OpenRecording described = *user.window.workspace().current();
    described.conditions.shaftRpm = 1485;
    described.machine.bearings = {bearingOf({9, 0.3126, 1.537, 0})};
    user.window.workspace().describe(described);
    user.settle();
}

Case viewStall(const QString& view, const QString& work, const Sizes& sizes, const Act& setUp,
               const QStringList& pages = {}, const QString& tabs = {})
{
    return stall(view.toLower(), work, sizes, setUp, [=](WindowDriver& user, size_t) {
        user.showView(view);
        for (const QString& page : pages)
            user.showView(page, tabs);
    });
}

/// From a key that steps the selection along, to the new modes being painted.
Job modesFollow(size_t size)
{
    const auto user = windowWith({});
    openMachine(*user, wav(1'200'000));
    user->window.workspace().select({0, size});
    user->showView("Modes");
    return [user, key = Qt::Key_Left]() mutable {
        QTest::qWait(80); // the user's pause
        key = key == Qt::Key_Left ? Qt::Key_Right : Qt::Key_Left;
        auto& modes = user->find<FigureView>("Modes");
        return wallTimed([&] {
            const auto before = modes.figure();
            QTest::keyClick(&user->find("Whole recording"), key);
            while (modes.figure() == before)
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            modes.repaint();
        })();
    };
}

/// A step of the wheel or of a drag with its painting, as the mean of zooming in, panning and zooming out.
Job panAndZoom(size_t size)
{
    const auto user = windowWith({wav(size)});
    user->trigger("Select All");
    return [user] {
        constexpr int steps = 8;
        auto& view = user->find<FigureView>("Signal");
        // Only the waveform, since a selection of this length has no spectra.
        view.setFigure(std::make_shared<const Figure>(Figure{.panels = {view.figure()->panels.front()}}));
        const QPoint middle = view.figureLayout().frames().front().canvas.center().toPoint();
        const auto turnWheel = [&](int direction) {
            for (int step = 0; step < steps; ++step) {
                QWheelEvent turn(middle, view.mapToGlobal(middle), {}, {0, 120 * direction}, {}, {}, Qt::NoScrollPhase,
                                 false);
                QApplication::sendEvent(&view, &turn);
                view.repaint();
            }
        };
        return wallTimed([&] {
                   turnWheel(1);
                   QTest::mousePress(&view, Qt::LeftButton, {}, middle);
                   for (int step = 1; step <= steps; ++step) {
                       QTest::mouseMove(&view, middle + QPoint(20 * step, 0));
                       view.repaint();
                   }
                   QTest::mouseRelease(&view, Qt::LeftButton, {}, middle + QPoint(20 * steps, 0));
                   turnWheel(-1);
               })() /
               (3 * steps);
    };
}

const Sizes segments{{1009, 5000, 50'000}};
const Sizes records{{12'007, 120'000, 1'200'000}};
const Sizes shortRecords{{5003, 20'000, 200'000}};

const Act nothing = [](WindowDriver&, size_t) {};
const Act withRecording = [](WindowDriver& user, size_t size) { openMachine(user, wav(size)); };
const Act withSelection = [](WindowDriver& user, size_t size) {
    openMachine(user, wav(120'000));
    user.window.workspace().select({0, size});
    user.settle();
};

const Cases cases{
    {"window-start",
     "From nothing to the start page on screen",
     {{1}, "window"},
     [](size_t) { return wallTimed([] { windowWith({})->window.repaint(); }); }},
    {"window-modes", "From a key that moves the selection to its modes on screen", segments, modesFollow},
    {"window-pan-zoom", "A step of panning or zooming a waveform", {{10'000, 100'000'000}}, panAndZoom},
    stall(
        "open", "opening a WAV file", {{12'007, 1'200'000, 12'000'000}},
        [](WindowDriver&, size_t size) { std::ignore = wav(size); },
        [](WindowDriver& user, size_t size) { open(user, {wav(size)}); }),
    stall(
        "drag", "dragging the selection, in Modes", segments,
        [](WindowDriver& user, size_t size) {
            withSelection(user, size);
            user.showView("Modes");
        },
        [](WindowDriver& user, size_t) {
            for (int step = 0; step < 10; ++step) {
                QTest::keyClick(&user.find("Whole recording"), Qt::Key_Right, Qt::ShiftModifier);
                QTest::qWait(1);
            }
            user.settle();
        }),
    viewStall("Modes", "the modes, their table and the Hilbert spectrum", segments, withSelection,
              {"Table and sum", "Hilbert spectrum"}, "Parts of the modes"),
    stall("spectra", "each kind of spectrum", records, withRecording,
          [](WindowDriver& user, size_t) {
              user.showView("Spectra");
              for (const char* kind : {"Envelope", "Cepstrum", "Spectrogram", "Kurtogram"})
                  user.choose("Kind", kind);
          }),
    viewStall("Faults", "the bearing verdict", records, withRecording),
    stall(
        "gears", "orders and averages", records,
        [](WindowDriver& user, size_t size) {
            open(user, {recordingWithTachometer(size)});
            OpenRecording described = *user.window.workspace().current();
            described.tachometerChannel = 1;
            described.pulsesPerTurn = 1;
            user.window.workspace().describe(described);
            user.settle();
        },
        [](WindowDriver& user, size_t) { user.showView("Gears"); }),
    stall(
        "diagnosis", "a diagnosis", shortRecords,
        [](WindowDriver& user, size_t size) {
            open(user, {libraryOf(5)});
            user.showView("Signal");
            std::ignore = wav(size);
        },
        [](WindowDriver& user, size_t size) {
            open(user, {wav(size)});
            user.showView("Diagnosis");
        }),
    stall(
        "library", "opening and checking a library", {{10, 50, 500}, "references"},
        [](WindowDriver&, size_t size) { std::ignore = libraryOf(size); },
        [](WindowDriver& user, size_t size) {
            open(user, {libraryOf(size)});
            for (const char* page : {"Check", "Map", "Distances"})
                user.showView(page, "Parts of the library");
        }),
    stall(
        "evaluation", "an evaluation", {{10, 30, 300}, "files"},
        [](WindowDriver& user, size_t size) {
            user.window.results().evaluation.setSource({.path = labelledFolder(size, 1000)});
            open(user, {wav(12'007)});
        },
        [](WindowDriver& user, size_t) {
            user.showView("Evaluation");
            user.showView("Curves", "Parts of the evaluation");
        }),
    stall(
        "batch", "a batch, sorting it, and its trend", {{100, 1000, 10'000}, "files"},
        [](WindowDriver&, size_t size) { std::ignore = labelledFolder(size, 1000); },
        [](WindowDriver& user, size_t size) {
            open(user, {labelledFolder(size, 1000)});
            user.find<QTableView>("Recordings of the batch").sortByColumn(1, Qt::DescendingOrder);
            user.showView("Trend");
            user.showView("Waterfall", "Parts of the trend");
        }),
    stall("export", "the preview of a figure", segments, withSelection,
          [](WindowDriver& user, size_t) { user.trigger("Export the Figure…"); }),
    stall("report", "the preview of a report", records, withRecording,
          [](WindowDriver& user, size_t) { user.trigger("Report…"); }),
};

} // namespace
} // namespace modescope::bench
