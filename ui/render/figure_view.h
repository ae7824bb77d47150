#pragma once

#include "render/readout.h"

#include <QPixmap>
#include <QWidget>

namespace modescope {

/// Shows a Figure. The wheel zooms, a drag pans, a double click fits, and the y axes follow what is in view.
/// On a spectrum, Shift+drag selects a band, and the key B the band in view. A click puts a cursor on a peak and
/// Ctrl+Left or Right on the next one; with Shift, they move its second line.
class FigureView : public QWidget {
    Q_OBJECT
public:
    explicit FigureView(QWidget* parent = nullptr);

    /// Keeps the zoom and the scale of panels that cover the same x as before.
    void setFigure(std::shared_ptr<const Figure> figure);
    [[nodiscard]] const std::shared_ptr<const Figure>& figure() const { return m_figure; }
    [[nodiscard]] const FigureLayout& figureLayout();
    [[nodiscard]] const std::vector<PanelView>& views() const { return m_views; }
    [[nodiscard]] size_t activePanel() const { return m_activePanel; }
    /// With its zoom, scales and cursors as they are now.
    [[nodiscard]] Figure asSeen() const;

    /// For an old picture that is about to be replaced.
    void setDimmed(bool dimmed);
    [[nodiscard]] bool isDimmed() const { return m_dimmed; }

    /// Like the others, these apply to the whole column of a table.
    void showX(size_t panel, Range x);
    void fit(size_t panel);
    void setScale(size_t panel, Scale scale);
    /// A new cursor starts on the highest peaks in view. For a panel with traces.
    void setCursorKind(size_t panel, std::optional<Cursor::Kind> kind);

    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    void readoutChanged(const std::optional<modescope::Readout>& readout);
    /// Neither is emitted for a click that moves a cursor.
    void clicked(double x);
    void pointClicked(size_t panel, double x, double y);
    void bandSelected(size_t panel, modescope::Range band);
    void menuRequested(size_t panel, QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drag {
        QPointF from, to;
        Range x;
        bool isBand = false;
        bool hasMoved = false;
    };

    void invalidate();
    void changeLinked(size_t panel, const std::function<void(PanelView&)>& change);
    void zoom(size_t panel, double about, double factor);
    void setReadout(std::optional<Readout> readout);
    void moveCursor(bool isSecond, double x);
    void stepCursor(bool isSecond, int direction);

    std::shared_ptr<const Figure> m_figure = std::make_shared<const Figure>();
    std::vector<PanelView> m_views;
    std::optional<FigureLayout> m_layout;
    QPixmap m_picture; ///< So that moving the pointer redraws nothing but the readout.
    bool m_dimmed = false;
    size_t m_activePanel = 0;
    std::optional<Drag> m_drag;
    std::optional<Readout> m_readout;
};

} // namespace modescope
