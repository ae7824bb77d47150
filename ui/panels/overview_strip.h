#pragma once

#include "render/figure_view.h"

namespace modescope {

class Results;
class Workspace;

/// The whole channel, with the selection on it. Drag its middle to move it, an edge to resize it,
/// or anywhere else to draw a new one. A click moves it there, and the arrow keys step it along.
class OverviewStrip : public FigureView {
    Q_OBJECT
public:
    OverviewStrip(Workspace& workspace, Results& results);

    /// In the widget's pixels. Empty while there is no picture.
    [[nodiscard]] QRectF selectionRect();
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Part { Outside, Middle, LeftEdge, RightEdge };
    struct Grip {
        Part part;
        double pixel;
        Span selection;
        bool hasMoved = false;
    };

    [[nodiscard]] bool isUsable() const;
    [[nodiscard]] Part partAt(double pixel);
    [[nodiscard]] double sampleAt(double pixel);
    void moveSelectionTo(double start);
    void keepSelectionInView();

    Workspace& m_workspace;
    Results& m_results;
    std::optional<Grip> m_grip;
};

} // namespace modescope
