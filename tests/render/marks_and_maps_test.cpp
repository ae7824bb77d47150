#include "render/drawing.h"
#include "render/figure_view.h"
#include "support/files.h"

#include <QSignalSpy>

#include <cmath>

using namespace modescope;

class MarksAndMapsTest : public QObject {
    Q_OBJECT

    static void show(FigureView& view, Panel panel)
    {
        view.setFigure(std::make_shared<const Figure>(Figure{.panels = {std::move(panel)}}));
        view.resize(800, 400);
        view.show();
    }

    /// Bell-shaped peaks, which lie between the points.
    static Panel spectrum()
    {
        std::vector<double> values(1001);
        for (const auto& [hz, height] : {std::pair{100.3, 1.0}, {130.3, 0.5}, {400.7, 0.2}}) {
            for (size_t i = 0; i < values.size(); ++i)
                values[i] += height * std::exp(-std::pow(static_cast<double>(i) - hz, 2) / 2);
        }
        return {.kind = Panel::Spectrum, .x = {"Frequency", "Hz"}, .traces = {{Series(Samples(values), 0, 1)}}};
    }

    static Panel levels()
    {
        return {.x = {"Frequency", "Hz"},
                .y = {"Level"},
                .heatMap = HeatMap{.values = Samples({1, 2, 3, 4, 5, 6, 7, 8}),
                                   .columns = 4,
                                   .x = {0, 400},
                                   .y = {0, 2},
                                   .title = "Kurtosis",
                                   .rowNames = {"1", "1.6"},
                                   .outline = {{1, {200, 400}}}}};
    }

    static QPoint at(FigureView& view, double x, double y)
    {
        return view.figureLayout().frames()[0].pixel(x, y).toPoint();
    }

    static QStringList namesShown(FigureView& view)
    {
        QStringList names;
        for (const PlacedMark& placed : view.figureLayout().marks(0)) {
            if (!placed.nameRect.isEmpty())
                names += placed.mark->name;
        }
        return names;
    }

private Q_SLOTS:
    void namesNeverOverlapAndMinorOnesComeOnZooming()
    {
        Panel panel = spectrum();
        for (int harmonic = 0; harmonic <= 10; ++harmonic) {
            for (const int side : {-3, -2, -1, 1, 2, 3})
                panel.marks.push_back({100.0 * harmonic + 4 * side, QString("%1×").arg(side), 1, false});
            panel.marks.push_back({100.0 * harmonic, QString("BPFI ×%1").arg(harmonic), 1});
        }
        FigureView view;
        show(view, panel);
        const std::vector<PlacedMark> marks = view.figureLayout().marks(0);
        for (const PlacedMark& one : marks) {
            if (one.nameRect.isEmpty())
                continue;
            QVERIFY(view.figureLayout().frames()[0].canvas.adjusted(-0.01, 0, 0.01, 0).contains(one.nameRect));
            QCOMPARE_LT(one.nameRect.bottom(), at(view, 100, 1.0).y());
            for (const PlacedMark& other : marks)
                QVERIFY(&one == &other || !one.nameRect.intersects(other.nameRect));
        }
        QCOMPARE(namesShown(view).filter("BPFI").size(), 11);
        QCOMPARE_LT(namesShown(view).size(), std::ssize(view.figureLayout().frames()[0].marks));
        QCOMPARE(marks.size(), 11U); // the sidebands are under three pixels apart, and would be a wall
        view.showX(0, {80, 120});
        QCOMPARE(namesShown(view).size(), 7);
    }

    void oneHotCellAmongMillionsIsSeen()
    {
        std::vector<double> values(4000 * 1000);
        values[4000 * 333 + 1234] = 1.0;
        const HeatMap map{.values = Samples(values), .columns = 4000, .x = {0, 4}, .y = {0, 1}};
        const ColourScale colours(map, Scale::Decibel);
        QVERIFY((colours.levels() == Range{-60, 0}));
        const QImage image = heatMapImage(map, map.x, {400, 100}, colours);
        QCOMPARE(image.pixel(123, 99 - 33), colours.colourOf(1.0));
        QCOMPARE(image.pixel(124, 99 - 33), colours.colourOf(0.0));
        QCOMPARE_GT(qGray(colours.colourOf(1.0)), qGray(colours.colourOf(0.0)) + 150);
    }

    void aHeatMapIsReadClickedAndExported()
    {
        FigureView view;
        show(view, levels());
        QCOMPARE(readoutText(*view.figure(), *readoutAt(view.figureLayout(), at(view, 120, 1.2))),
                 "150 Hz   Level 1.6   6");
        QCOMPARE(view.grab().toImage().pixel(at(view, 120, 1.2)), view.figureLayout().colours(0).colourOf(6));
        QSignalSpy clicks(&view, &FigureView::pointClicked);
        QTest::mouseClick(&view, Qt::LeftButton, {}, at(view, 250, 0.5));
        QCOMPARE(clicks.size(), 1);
        QCOMPARE_LT(std::abs(clicks[0][1].toDouble() - 250), 1);
        QCOMPARE_LT(std::abs(clicks[0][2].toDouble() - 0.5), 0.01);
        const QByteArray svg = drawingOf(view.asSeen(), {}).svg();
        QVERIFY(svg.contains("<image") && svg.contains("Kurtosis") && svg.contains(">1.6<"));
        QVERIFY(drawingOf(view.asSeen(), {}).pdf().contains("/Image"));
    }

    void shiftAndDragSelectsABand()
    {
        FigureView view;
        show(view, spectrum());
        view.showX(0, {200, 800});
        Range band;
        connect(&view, &FigureView::bandSelected, this, [&](size_t, Range selected) { band = selected; });
        QTest::mousePress(&view, Qt::LeftButton, Qt::ShiftModifier, at(view, 500, 0.1));
        QTest::mouseMove(&view, at(view, 190, 0.1));
        QTest::mouseRelease(&view, Qt::LeftButton, Qt::ShiftModifier, at(view, 190, 0.1));
        QCOMPARE(band.low, 200.0);
        QCOMPARE_LT(std::abs(band.high - 500), 1);
        QTest::keyClick(&view, Qt::Key_B);
        QVERIFY((band == Range{200, 800}));
    }

    void cursorsSnapToPeaksByPointerAndByKey()
    {
        FigureView view;
        show(view, spectrum());
        view.setCursorKind(0, Cursor::Harmonics);
        QCOMPARE(namesShown(view).join(' '), "100.3 Hz ×2 ×3 ×4 ×5 ×6 ×7 ×8 ×9");
        QTest::mouseClick(&view, Qt::LeftButton, {}, at(view, 404, 0.6));
        QCOMPARE(namesShown(view).join(' '), "400.7 Hz ×2");

        view.setCursorKind(0, Cursor::Difference);
        QTest::keyClick(&view, Qt::Key_Left, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(namesShown(view).join(' '), "400.7 Hz Δ 300.4 Hz");

        view.setCursorKind(0, Cursor::Sidebands);
        QTest::keyClick(&view, Qt::Key_Left, Qt::ControlModifier);
        QTest::mouseClick(&view, Qt::LeftButton, Qt::ShiftModifier, at(view, 98, 0.6));
        QVERIFY(namesShown(view).join(' ').startsWith("130.3 Hz Δ 30 Hz −4 −3 −2 +1"));
        QVERIFY(drawingOf(view.asSeen(), {}).svg().contains("130.3 Hz"));
        QTest::keyClick(&view, Qt::Key_Delete);
        QVERIFY(namesShown(view).isEmpty());
    }
};

QTEST_MAIN(MarksAndMapsTest)
#include "marks_and_maps_test.moc"
