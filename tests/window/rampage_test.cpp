#include "analysis/simulation.h"
#include "support/monkey.h"
#include "support/window_driver.h"
#include "workflow/add_references.h"
#include "workflow/example.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QScopedValueRollback>

#include <numbers>

using namespace modescope;
using namespace modescope::test;
using enum simulation::Condition;

namespace {

int numberFrom(const char* variable, int usual)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

size_t hashOf(const Figure& figure)
{
    size_t hash = 0;
    const auto add = [&hash](const Samples& values) { hash = qHashRange(values.begin(), values.end(), hash); };
    for (const Panel& panel : figure.panels) {
        for (const Trace& trace : panel.traces)
            add(trace.series.values());
        if (panel.heatMap)
            add(panel.heatMap->values);
        for (const Mark& mark : panel.marks)
            hash = qHashMulti(hash, mark.x, mark.name);
    }
    return hash;
}

QString cellsOf(const QAbstractItemModel& model)
{
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QString& text = rows.emplace_back();
        for (int column = 0; column < model.columnCount(); ++column)
            text += model.index(row, column).data().toString() + '|';
    }
    rows.sort(); // the user may have, too
    return rows.join('\n');
}

/// Each figure, table and finding in view, by its name.
QMap<QString, QString> resultsShownIn(const QWidget& window)
{
    // These follow a click that no project keeps, or tell how the work went.
    static const QStringList fleeting{"Readout",
                                      "Band spectra",
                                      "Densities",
                                      "Why",
                                      "Final prediction errors",
                                      "References",
                                      "Recordings",
                                      "Summary of the batch",
                                      "Details of the row",
                                      "Confusion matrix",
                                      "Segments of the cell",
                                      "Curves of each class",
                                      "Verdicts by confidence"};
    QMap<QString, QString> shown;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const QString name = widget->accessibleName();
        if (!widget->isVisible() || widget->window() != &window || name.isEmpty() || fleeting.contains(name))
            continue;
        if (const auto* view = qobject_cast<const FigureView*>(widget))
            shown[name] = QString::number(hashOf(*view->figure()));
        else if (const auto* table = qobject_cast<const QAbstractItemView*>(widget))
            shown[name] = cellsOf(*table->model());
        else if (const auto* label = qobject_cast<const QLabel*>(widget))
            shown[name] = label->text();
    }
    return shown;
}

} // namespace

/// MODESCOPE_SEED and MODESCOPE_ACTIONS give another run, and -v1 lists its actions. A seed fixes the choices, but not
/// how far the jobs have come at each.
class RampageTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QStringList m_files;
    std::optional<WindowDriver> m_user;
    int m_compared = 0;
    int m_quitsAtWork = 0;

    QString folder(const QString& name)
    {
        QString path = QString::fromStdString(m_scratch.path(name));
        QDir().mkpath(path);
        return path;
    }

    void write(const QString& name, const QByteArray& bytes)
    {
        m_files += QString::fromStdString(m_scratch.write(name, bytes));
    }

    void closeDialogs()
    {
        while (QWidget* open = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                 : QApplication::activeModalWidget()) {
            open->close();
            m_user->settle();
        }
    }

    /// A window that opens the same work afresh has never held anything else, so it can show nothing stale.
    void compareWithAFreshWindow()
    {
        MainWindow& used = m_user->window;
        closeDialogs();
        if (QWidget* field = used.focusWidget())
            field->clearFocus();
        m_user->settle();
        closeDialogs();
        // No project keeps the example, and with no recording there is little to compare.
        Workspace& workspace = used.workspace();
        while (workspace.current() && workspace.current()->file.simulated)
            workspace.close(workspace.currentIndex());
        if (!workspace.current())
            workspace.open({m_files[1]});
        m_user->settle();
        closeDialogs();
        const BatchSession& batch = used.results().batch;
        if (!workspace.current() || !used.project().absent().empty())
            return;

        WindowDriver fresh({}, true);
        BatchSession& again = fresh.window.results().batch;
        if (!batch.paths().isEmpty())
            again.open(batch.paths());
        again.settings.set(batch.settings.get());
        again.dates.set(batch.dates.get());
        again.usesLibrary.set(batch.usesLibrary.get());
        again.trendSettings.set(batch.trendSettings.get());
        again.chosenTrend.set(batch.chosenTrend.get());
        fresh.window.project().restore(used.project().snapshot(), {});
        fresh.settle();
        // Round all views, and back to the one that was shown.
        constexpr int views = static_cast<int>(Results::View::Trend) + 1;
        const auto first = static_cast<int>(used.results().visibleView());
        for (int step = 0; step <= views; ++step) {
            for (WindowDriver* user : {&*m_user, &fresh}) {
                Q_EMIT user->window.results().viewRequested(static_cast<Results::View>((first + step) % views));
                user->window.results().resume();
                user->settle();
            }
            const auto found = resultsShownIn(used), expected = resultsShownIn(fresh.window);
            QCOMPARE(found.keys().join(", "), expected.keys().join(", "));
            for (const QString& name : expected.keys())
                QCOMPARE(name + ": " + found[name], name + ": " + expected[name]);
            m_compared += static_cast<int>(expected.size());
        }
    }

    /// From the event loop, since a few dialogs block in one of their own.
    void letLoose(Monkey& monkey, int actions)
    {
        QEventLoop loop;
        int nested = 0;
        std::function<void()> step = [&] {
            if (actions <= 0 && nested == 0)
                return loop.quit();
            QTimer::singleShot(monkey.below(8) == 0 ? 40 : monkey.below(4), &loop, step);
            --actions;
            const QScopedValueRollback within(nested, nested + 1);
            const QString done = monkey.act(m_user->window);
            if (QCoreApplication::arguments().contains("-v1"))
                qInfo() << done;
        };
        QTimer::singleShot(0, &loop, step);
        loop.exec();
    }

    void startAnew(Monkey& monkey)
    {
        if (m_user) {
            m_quitsAtWork += m_user->window.results().isSettled() ? 0 : 1;
            m_user->window.close();
        }
        QStringList files{m_files[0]};
        for (int count = 0; count < 3; ++count)
            files += m_files[1 + monkey.below(m_files.size() - 1)];
        m_user.emplace(files << m_files[1], true);
        m_user->window.workspace().setRecipe({.trials = 4});
        closeDialogs();
        if (const OpenRecording* current = m_user->window.workspace().current()) {
            OpenRecording described = *current;
            described.machine = example::machine();
            described.tachometerChannel = 1;
            described.pulsesPerTurn = 4;
            m_user->window.workspace().describe(described);
        }
    }

private Q_SLOTS:
    void initTestCase()
    {
        WindowDriver::prepare(m_scratch);
        m_files += QString::fromStdString(m_scratch.path("motor.mslib"));
        QByteArray geared = "Time [s],x [g],tacho [V]\n", bare;
        for (int i = 0; const double value : simulation::record(InnerRace, 15'000, 9)) {
            const double t = i++ / simulation::rateHz;
            const double pulse =
                std::clamp(4 * std::sin(4 * 2 * std::numbers::pi * simulation::shaftRpm / 60 * t), -1.0, 1.0);
            geared += QByteArray::number(t, 'g', 12) + ',' + QByteArray::number(value) + ',' +
                      QByteArray::number(pulse) + '\n';
            bare += QByteArray::number(value) + '\n';
        }
        write("geared.csv", geared);
        write("bare.txt", bare);
        write("holed.csv", geared.replace(geared.size() / 2, 40, "\nx,y\n"));
        write("short.csv", csvOf(noise(300, 1)));
        write("empty.csv", {});
        for (const auto& [label, condition] :
             {std::pair{"healthy", Healthy}, {"inner race", InnerRace}, {"imbalance", Imbalance}}) {
            folder(QString("classes/") + label);
            for (uint32_t number = 1; number <= 3; ++number)
                write(QString("classes/%1/%2.csv").arg(label).arg(number),
                      csvOf(simulation::record(condition, 15'000, number)));
            Addition addition;
            addition.label = label;
            addition.spans = {{signalOf(simulation::record(condition, 10'000, 20), "g")}};
            addReferences(m_files[0].toStdString(), addition);
        }
    }

    void thousandsOfActionsNeitherCrashNorHangNorLeaveAStaleResult()
    {
        constexpr int actionsInARound = 50;
        const int rounds = numberFrom("MODESCOPE_ACTIONS", 3000) / actionsInARound;
        Monkey monkey(static_cast<unsigned>(numberFrom("MODESCOPE_SEED", 1)), m_files,
                      {folder("classes"), folder("classes/healthy")}, folder("saved"));
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            if (round % 5 == 0)
                startAnew(monkey);
            letLoose(monkey, actionsInARound);
            if (round % 5 != 4)
                compareWithAFreshWindow();
            else // so that the next round quits at work
                m_user->window.workspace().open({folder("classes"), m_files[1]});
        }
        m_user.reset();
        qInfo("%d results were compared, and the window quit %d times at work.", m_compared, m_quitsAtWork);
        QVERIFY(QTest::currentTestFailed() || (m_compared > 10 * rounds && m_quitsAtWork > 0));
    }
};

QTEST_MAIN(RampageTest)
#include "rampage_test.moc"
