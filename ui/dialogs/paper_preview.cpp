#include "dialogs/paper_preview.h"

#include "panels/result_area.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "render/drawing.h"

#include <QLabel>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollArea>
#include <QVBoxLayout>

namespace modescope {
namespace {

constexpr int gap = 14;

class Desk : public QWidget {
public:
    void setProofs(std::shared_ptr<const Proofs> proofs)
    {
        m_proofs = std::move(proofs);
        fitHeight();
        update();
    }

protected:
    void resizeEvent(QResizeEvent*) override { fitHeight(); }

    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(0x8A9099));
        if (!m_proofs)
            return;
        QRect sheet({}, sheetSize());
        sheet.moveTo((width() - sheet.width()) / 2, (height() - minimumHeight()) / 2 + gap);
        for (const QImage& image : m_proofs->images) {
            // A painter's own smoothing drops thin lines when it shrinks this much.
            if (event->rect().intersects(sheet))
                painter.drawImage(sheet, image.scaled(sheet.size() * devicePixelRatio(), {}, Qt::SmoothTransformation));
            sheet.translate(0, sheet.height() + gap);
        }
    }

private:
    [[nodiscard]] QSize sheetSize() const
    {
        const QSizeF real = m_proofs->sizeMm * logicalDpiX() / inchMm;
        return (real * std::min(1.0, (width() - 2 * gap) / real.width())).toSize().expandedTo({1, 1});
    }

    void fitHeight()
    {
        setMinimumHeight(m_proofs ? gap + static_cast<int>(m_proofs->images.size()) * (sheetSize().height() + gap) : 0);
    }

    std::shared_ptr<const Proofs> m_proofs;
};

QLayout* previewOf(Computation<Proofs>& proofs)
{
    auto* desk = new Desk;
    auto* area = static_cast<QScrollArea*>(scrolling(desk));
    area->setAccessibleName(Text::tr("Preview"));
    area->setFocusPolicy(Qt::StrongFocus);
    // Otherwise the bar's coming and going could change the width back and forth for ever.
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QLabel* caption = widgets::paragraph(Text::tr("Working…"), "muted");
    QLabel* problem = widgets::paragraph({}, "caution");
    problem->hide();

    auto* column = new QVBoxLayout;
    column->addWidget(area, 1);
    column->addWidget(caption);
    column->addWidget(problem);
    QObject::connect(&proofs, &ComputationBase::changed, desk, [=, &proofs] {
        using enum ComputationBase::State;
        desk->setProofs(proofs.value());
        const QString idle = proofs.state() == Cancelled ? Text::tr("Cancelled") : Text::tr("Working…");
        caption->setText(proofs.value() ? proofs.value()->caption : idle);
        caption->setVisible(proofs.state() != Failed);
        widgets::setLines(problem, proofs.state() == Failed ? QStringList{proofs.error()} : QStringList());
    });
    return column;
}

} // namespace

void Proofs::add(const Drawing& drawing)
{
    constexpr double longestPixels = 2400.0;
    constexpr double sharpDpi = 170.0;
    sizeMm = drawing.sizeMm();
    images.push_back(
        drawing.image(std::min(sharpDpi, longestPixels * inchMm / std::max(sizeMm.width(), sizeMm.height()))));
}

void layOutWithPreview(QWidget& dialog, QLayout* settings, Computation<Proofs>& proofs, QWidget* buttons)
{
    auto* grid = new QGridLayout(&dialog);
    grid->setHorizontalSpacing(16);
    grid->addLayout(settings, 0, 0);
    grid->addLayout(previewOf(proofs), 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    // Enter in a field shows its effect, and does no more.
    for (QPushButton* button : dialog.findChildren<QPushButton*>())
        button->setAutoDefault(false);
}

} // namespace modescope
