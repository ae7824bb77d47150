#include "present/signal_figures.h"
#include "render/figure_view.h"
#include "render/theme.h"
#include "support/files.h"

#include <QWheelEvent>

using namespace modescope;
using namespace modescope::test;

class FigureViewTest : public QObject {
    Q_OBJECT

    static void show(FigureView& view, Figure figure)
    {
        view.setFigure(std::make_shared<const Figure>(std::move(figure)));
        view.resize(800, 600);
        view.show();
    }

    static Figure modesOf(const Values& values)
    {
        const Decomposition modes = decompose(signalOf(values, "g"), {.imfs = 3, .trials = 2});
        return modesFigure(modes,
                           {kernelDensity(modes.imfs[0]), kernelDensity(modes.imfs[1]), kernelDensity(modes.imfs[2])},
                           std::nullopt);
    }

private Q_SLOTS:
    void aOneSampleImpactNeverDisappears()
    {
        Values values(3'000'000);
        values[1'234'567] = 1.0;
        FigureView view;
        show(view, overviewFigure(Samples(values), 1.0));
        const QPoint halfway = view.figureLayout().frames()[0].pixel(1'234'567, 0.5).toPoint();
        const QImage picture = view.grab().toImage();
        int ink = 0;
        for (int offset = -2; offset <= 2; ++offset)
            ink += 255 - picture.pixelColor(halfway + QPoint(offset, 0)).red();
        QCOMPARE_GE(ink, 0.9 * (255 - Theme::light().signal.red()));
    }

    void aColumnZoomsPansAndFitsTogether()
    {
        FigureView view;
        show(view, modesOf(noise(1200, 1)));
        const auto x = [&](size_t panel) { return view.figureLayout().frames()[panel].x; };
        const Range whole = x(0), spectrum = x(2);
        const QPointF point = view.figureLayout().frames()[3].canvas.center();
        QWheelEvent wheel(point, point, {}, {0, 480}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &wheel);
        QCOMPARE_LT(x(0).width(), whole.width() / 2);
        QCOMPARE(x(0).low + x(0).high, whole.low + whole.high);
        QVERIFY(x(9) == x(0) && x(2) == spectrum);
        QCOMPARE(view.figureLayout().frames()[9].canvas.left(), view.figureLayout().frames()[0].canvas.left());

        QTest::mousePress(&view, Qt::LeftButton, {}, point.toPoint());
        QTest::mouseMove(&view, point.toPoint() + QPoint(500, 0));
        QTest::mouseRelease(&view, Qt::LeftButton);
        QCOMPARE(x(6).low, whole.low);
        QTest::mouseDClick(&view, Qt::LeftButton, {}, point.toPoint());
        QVERIFY(x(6) == whole);
    }

    void aSpectrumKeepsItsZoomAndScaleForTheNextSelection()
    {
        FigureView view;
        show(view, modesOf(noise(1200, 1)));
        view.showX(2, {100, 200});
        view.setScale(2, Scale::Decibel);
        show(view, modesOf(noise(1200, 2)));
        const Frame& frame = view.figureLayout().frames()[5];
        QVERIFY((frame.x == Range{100, 200}));
        QCOMPARE(frame.heightOf(0.1), -20.0);
    }

    void theReadoutSnapsToThePeak()
    {
        FigureView view;
        show(view, signalFigure(signalOf(tone(6000, 0.1, 0.25), "g")));
        QString text;
        connect(&view, &FigureView::readoutChanged, this, [&](const std::optional<Readout>& readout) {
            text = readout ? readoutText(*view.figure(), *readout) : "";
        });
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        QTest::mouseMove(view.windowHandle(),
                         view.figureLayout().frames()[1].pixel(1200, 0.1).toPoint() + QPoint(4, 0));
        QTRY_COMPARE(text, "1200 Hz   0.25 g");
    }

    void whatIsExportedIsZoomedAndScaledAsOnScreen()
    {
        FigureView view;
        show(view, signalFigure(signalOf(noise(10'000, 1), "g")));
        view.showX(1, {100, 200});
        view.setScale(1, Scale::Decibel);
        const Panel seen = view.asSeen().panels[1];
        QVERIFY(seen.initialView() == (Range{100, 200}) && seen.scale == Scale::Decibel);
        QVERIFY(view.asSeen().panels[0].initialView() == view.figure()->panels[0].initialView());
    }
};

QTEST_MAIN(FigureViewTest)
#include "figure_view_test.moc"
