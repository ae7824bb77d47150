#include "support/command_line.h"

#include <QDir>
#include <QRegularExpression>

using namespace modescope::test;

class ManualTest : public QObject {
    Q_OBJECT

    QDir m_root{MODESCOPE_SOURCE_DIR};

    [[nodiscard]] QString textOf(const QString& page) const
    {
        return QString::fromUtf8(contentsOf(m_root.filePath(page).toStdString()));
    }

    [[nodiscard]] QStringList pages() const
    {
        return QDir(m_root.filePath("docs")).entryList({"*.md"}).replaceInStrings(QRegularExpression("^"), "docs/")
               << "README.md";
    }

    /// Without the program, remarks, redirections and the brackets around what is optional.
    static QStringList commandsIn(QString block)
    {
        static const QRegularExpression command("^(?:modescope-cli|\\./run cli) ([^#>\\n]*)",
                                                QRegularExpression::MultilineOption);
        QStringList commands;
        for (const auto& found : command.globalMatch(block.remove("\\\n")))
            commands += found.captured(1).remove('[').remove(']');
        return commands;
    }

private Q_SLOTS:
    void theCommandsThatItShowsRun()
    {
        int whole = 0, parsed = 0;
        for (const QString& page : pages()) {
            for (const QString& block : textOf(page).split("```sh\n").mid(1)) {
                const Scratch scratch;
                const QStringList commands = commandsIn(block.section("```", 0, 0));
                // The others name the reader's own files, so all that can be wrong with them here is their usage.
                const bool bringsItsFiles = commands.value(0).startsWith("example");
                for (const QString& command : commands) {
                    const Run run = runIn(scratch, command);
                    QVERIFY2(run.code == 0 || (run.code == 1 && !bringsItsFiles),
                             qPrintable(page + ": " + command + ": " + run.errors));
                    ++(bringsItsFiles ? whole : parsed);
                }
            }
        }
        QVERIFY(whole > 10 && parsed > 20);
    }

    void itsLinksLeadSomewhere()
    {
        int links = 0;
        for (const QString& page : pages()) {
            for (const auto& link : QRegularExpression("\\]\\(([^):#]*)(?:#([^)]*))?\\)").globalMatch(textOf(page))) {
                const QString target =
                    link.captured(1).isEmpty() ? page : QFileInfo(page).path() + '/' + link.captured(1);
                QVERIFY2(m_root.exists(target), qPrintable(page + ": " + link.captured()));
                const QString heading = "^#+-" + link.captured(2) + '$';
                QVERIFY2(!link.hasCaptured(2) ||
                             textOf(target)
                                 .toLower()
                                 .remove(QRegularExpression("[^\\w\\s#-]"))
                                 .replace(' ', '-')
                                 .contains(QRegularExpression(heading, QRegularExpression::MultilineOption)),
                         qPrintable(page + ": " + link.captured()));
                ++links;
            }
        }
        QCOMPARE_GT(links, 100);
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
