#include "present/arrangement.h"
#include "present/dossier.h"
#include "present/signal_figures.h"
#include "render/figure_layout.h"
#include "render/printing.h"
#include "render/report_pages.h"
#include "support/files.h"
#include "support/pdf_text.h"
#include "support/signals.h"

#include <QApplication>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace modescope;
using namespace modescope::test;

class PrintingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static Figure threePanels(size_t samples = 4000) { return signalFigure(signalOf(noise(samples, 1), "g")); }

    static Figure noisyMap()
    {
        Panel panel;
        panel.heatMap = HeatMap{.values = Samples(noise(2'000'000, 2)), .columns = 2000, .x = {0, 10}, .y = {0, 1}};
        panel.marks = {{5.0, "mark"}};
        return {.panels = {panel}};
    }

    /// Empty unless it is well-formed.
    static QStringList textsOf(const QByteArray& svg)
    {
        QStringList texts;
        QXmlStreamReader xml(svg);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts += xml.readElementText();
        }
        return xml.hasError() ? QStringList() : texts;
    }

    QByteArray saved(const QString& name, const Figure& figure, const PrintStyle& style = {})
    {
        saveSheet(m_scratch.path(name), Sheet::of(figure), style);
        return contentsOf(m_scratch.path(name));
    }

    static Report longReport(int firstRows)
    {
        Report report;
        report.title = "Title";
        for (int section = 0; section < 6; ++section) {
            Report::Table table{QString("Rows %1").arg(section), {{"Heading", "Number"}}};
            for (int row = 0; row < firstRows + 7 * section; ++row)
                table.rows += {QString("row %1-%2.").arg(section).arg(row), "1"};
            report.sections.push_back({"Part", {table, Report::Picture{"Noise", threePanels(64)}}});
        }
        return report;
    }

private Q_SLOTS:
    void eachFormatHasTheSizeThatWasAskedFor()
    {
        const PrintStyle style{.widthMm = 127, .heightMm = 101.6, .dpi = 600, .fontPoints = 9};
        const QImage png = QImage::fromData(saved("a.png", threePanels(), style));
        QCOMPARE(png.size(), QSize(3000, 2400));
        QCOMPARE(qRound(png.dotsPerMeterX() * 0.0254), 600);
        QVERIFY(saved("a.PDF", threePanels(), style).contains("/MediaBox [0 0 360.000000 288.000000]"));
        // Five inches are 360 points, so text of 9 points is a fortieth of the width.
        const QByteArray svg = saved("a.svg", threePanels(), style);
        QVERIFY(svg.contains(R"(width="127mm" height="101.6mm")"));
        QVERIFY(svg.contains(R"(viewBox="0 0 480 384")") && svg.contains(R"(font-size="12")"));
        VERIFY_REFUSED(saved("a.bmp", threePanels()), "pdf, svg, png, csv");
    }

    void whatCannotBeReadIsRefused()
    {
        VERIFY_REFUSED(drawingOf(threePanels(), {.heightMm = 20}), "too flat");
        VERIFY_REFUSED(drawingOf(threePanels(), {.widthMm = 30, .fontPoints = 24}), "too narrow");
        VERIFY_REFUSED(drawingOf(threePanels(), {.widthMm = 1200, .heightMm = 1200}).image(2400), "too many");
    }

    void greyHasNoColourAndNoThemeLeaksIn()
    {
        Figure figure = threePanels();
        figure.panels.push_back(noisyMap().panels.front());
        figure.panels[0].traces[0].style = 1;
        figure.panels[1].marks = {{1000.0, "BPFI", 2}};
        figure.panels[1].highlights = {{2000.0, 3000.0}};
        const QImage grey = drawingOf(figure, {.colours = PrintColours::Grey}).image(100);
        QVERIFY(grey.allGray());
        const QImage before = drawingOf(figure, {}).image(100);
        QVERIFY(!before.allGray());
        const QPalette palette = QApplication::palette();
        QApplication::setPalette(QPalette(Qt::black, Qt::black));
        QCOMPARE(drawingOf(figure, {}).image(100), before);
        QApplication::setPalette(palette);
    }

    void vectorFilesStaySmall()
    {
        Panel cloud{.traces = {{Series(Samples(noise(100'000, 3)), 0, 1), "a", Trace::Scatter, 2}}, .xLimits = {-4, 4}};
        cloud.traces[0].scatterX = Samples(noise(100'000, 4));
        for (const Figure& figure : {threePanels(2'000'000), noisyMap(), Figure{.panels = {cloud}}}) {
            const Drawing drawing = drawingOf(figure, {.widthMm = 400});
            QCOMPARE_LT(drawing.svg().size(), 2'000'000);
            QCOMPARE_LT(drawing.pdf().size(), 2'000'000);
        }
    }

    void panelsAreLetteredAndTextStaysText()
    {
        Figure figure = threePanels();
        figure.panels[1].title = "<b>&</b> 内圈\x01";
        const QStringList texts = textsOf(saved("b.svg", figure));
        QVERIFY(texts.contains("(a) Waveform") && texts.contains("(c) Envelope spectrum"));
        QVERIFY(texts.join("").contains("(b) <b>&</b> 内圈"));
        QVERIFY(textsOf(saved("b.svg", figure, {.letters = PanelLetters::Off})).contains("Waveform"));
        figure.panels.resize(28, figure.panels[0]);
        QCOMPARE(lettered(figure).panels[27].title, "(ab) Waveform");
    }

    void neitherLegendNorNamesCoverData()
    {
        Figure figure = noisyMap();
        figure.panels.push_back(threePanels().panels[1]);
        for (int index = 0; index < 20; ++index) {
            Trace& trace = figure.panels[1].traces.emplace_back(Trace(figure.panels[1].traces[0]));
            trace.name = QString("a long name of a class, number %1").arg(index);
        }
        figure.hasLegend = true;
        const FigureLayout layout(figure, initialViews(figure), {360, 900}, printFont(13));
        QCOMPARE(layout.legend().size(), 21);
        for (const LegendEntry& entry : layout.legend())
            QVERIFY(entry.rect.top() > layout.frames()[1].canvas.bottom() && entry.rect.right() <= 360);
        QCOMPARE_LE(layout.marks(0).front().nameRect.bottom(), layout.frames()[0].heightPixel(1.0));
    }

    void theDataOfAllPanelsAreWritten()
    {
        const auto panel = [](const QString& title, Values values) {
            return Panel{.title = title,
                         .x = {"Time", "s"},
                         .y = {"Level", "g"},
                         .traces = {{Series(Samples(std::move(values)), 1, 0.5), "a"}}};
        };
        Panel bars = panel("Bars", {7});
        bars.x = {.title = "Class", .categories = {"@ball"}};
        QCOMPARE(saved("c.csv", {.panels = {panel("=A1", {0.1, -2}), panel("B", {3}), bars}})
                     .replace("\xEF\xBB\xBF", "")
                     .replace('\r', ""),
                 "Time (s),'=A1: Level (g),B: Level (g),Class,Bars: Level (g)\n1,0.1,3,'@ball,7\n1.5,-2,,,\n");
    }

    void pagesBreakCleanlyAndAreNumbered_data()
    {
        QTest::addColumn<int>("rows");
        for (const int rows : {1, 9, 14, 30})
            QTest::addRow("%d", rows) << rows;
    }

    void pagesBreakCleanlyAndAreNumbered()
    {
        SKIP_WITHOUT_PDFTOTEXT();
        QFETCH(int, rows);
        saveReport(m_scratch.path("long.pdf"), longReport(rows));
        const QStringList pages = pdfPages(m_scratch.path("long.pdf"));
        QCOMPARE_GT(pages.size(), 4);
        for (qsizetype index = 0; index < pages.size(); ++index) {
            QStringList lines = pages[index].split('\n', Qt::SkipEmptyParts);
            QVERIFY(lines.takeLast().endsWith(QString("Page %1 of %2").arg(index + 1).arg(pages.size())));
            QVERIFY2(!lines.last().contains(QRegularExpression("Part|Table|Figure|Heading")), qPrintable(pages[index]));
            QCOMPARE(pages[index].contains("row "), pages[index].contains("Heading"));
            QCOMPARE(pages[index].count("Figure "), pages[index].count("Envelope spectrum"));
        }
        QCOMPARE(pages.join("").count("row "), 6 * rows + 7 * 15);
    }

    void aCommentOfSeveralPagesLosesNoLine()
    {
        SKIP_WITHOUT_PDFTOTEXT();
        ReportChoices choices;
        for (int line = 0; line < 200; ++line)
            choices.comment += "line " + std::to_string(line) + ".\n";
        saveReport(m_scratch.path("comment.pdf"), reportOf({}, choices));
        const QStringList pages = pdfPages(m_scratch.path("comment.pdf"));
        QCOMPARE_GT(pages.size(), 2);
        for (int line = 0; line < 200; ++line)
            QVERIFY(pages.join("").contains(QString("line %1.").arg(line)));
    }

    void thePaperAndTheLogoAreAsChosen()
    {
        Report report = longReport(1);
        report.sections.clear();
        QVERIFY(pagesOf(report).front().pdf().contains("/MediaBox [0 0 595.000000 842.000000]"));
        report.paper = Paper::Letter;
        QVERIFY(pagesOf(report).front().pdf().contains("/MediaBox [0 0 612.000000 792.000000]"));
        report.logo = m_scratch.write("logo.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 3 1\"><rect "
                                                  "width=\"3\" height=\"1\" fill=\"red\"/></svg>");
        // Ten dots to the millimetre. The logo stands in the upper right corner of the text.
        QCOMPARE(pagesOf(report).front().image(254).pixelColor(1800, 280), Qt::red);
        report.logo = m_scratch.write("logo.png", "no image");
        VERIFY_REFUSED(pagesOf(report), "logo.png cannot be read");
    }

    void usersWordsStayText()
    {
        const std::string words = "<script>alert(\"1\")</script> %1 &amp; 齿轮高";
        ReportChoices choices;
        choices.asset = choices.author = choices.comment = words;
        choices.action = words;
        Dossier dossier;
        const QString text = QString::fromStdString(words);
        dossier.sections[ReportSection::Matches] = {Report::Table{text, {{text}, {text}}},
                                                    Report::Picture{text, threePanels()}};
        const Report report = reportOf(dossier, choices);
        saveReport(m_scratch.path("r.html"), report);
        const QString page = QString::fromUtf8(contentsOf(m_scratch.path("r.html")));
        QVERIFY(!page.contains("<script") && !page.contains("http:") && !page.contains("https:"));
        // Title, byline, asset, action, comment; the table's caption, heading and cell; the figure's caption and alt.
        QCOMPARE(page.count(text.toHtmlEscaped()), 10);

        SKIP_WITHOUT_PDFTOTEXT();
        const std::vector<Message> notes = saveReport(m_scratch.path("r.pdf"), report);
        QVERIFY(notes.empty());
        const QString printed = pdfPages(m_scratch.path("r.pdf")).join("").remove(' ');
        QCOMPARE_GE(printed.count(QString(text).remove(' ')), 8);
    }

    void aCharacterThatNoFontHasIsReported()
    {
        const QString cuneiform = QString::fromUcs4(U"\U00012000");
        if (QFontMetrics(printFont(12)).inFontUcs4(0x12000))
            QSKIP("a font for cuneiform is installed");
        QVERIFY(missingGlyphs("Wälzkörper 内圈").empty());
        QVERIFY(missingGlyphs("a" + cuneiform).at(0).text().find(cuneiform.toStdString()) != std::string::npos);
    }

    void aFailedWriteLeavesTheOldFile()
    {
        for (const char* name : {"old.pdf", "old.html"}) {
            const std::string path = m_scratch.write(name, "old");
            const auto refusal = refusalOnAFullDisk(2000, [&] { saveReport(path, longReport(1)); });
            if (!refusal)
                QSKIP("the system cannot limit a file's size");
            QVERIFY2(refusal->contains("cannot be written"), qPrintable(*refusal));
            QCOMPARE(contentsOf(path), "old");
        }
    }
};

QTEST_MAIN(PrintingTest)
#include "printing_test.moc"
