#include "panels/start_page.h"

#include "panels/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>

namespace modescope {
namespace {

constexpr int columnWidth = 560;

QLayout* choice(QPushButton* button, const QString& explanation)
{
    button->setMinimumSize(190, 38);
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(button);
    row->addWidget(widgets::paragraph(explanation, "muted"), 1);
    return row;
}

} // namespace

StartPage::StartPage(const Commands& commands) : m_recent(new QWidget), m_recentRows(new QVBoxLayout(m_recent))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    QLabel* logo = widgets::label();
    logo->setPixmap(QApplication::windowIcon().pixmap(QSize(64, 64), 2.0));
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(widgets::label("Modescope", "brand"));
    names->addWidget(widgets::paragraph(tr("Find what is wrong with a machine from its vibration."), "muted"));
    auto* brand = new QHBoxLayout;
    brand->setSpacing(16);
    brand->addWidget(logo);
    brand->addLayout(names, 1);

    QPushButton* open = widgets::button(commands.openRecording, tr("Open a recording…"), "primary");
    setFocusProxy(open);
    m_recentRows->setContentsMargins(0, 16, 0, 0);
    m_recentRows->setSpacing(2);
    auto* content = new QWidget;
    content->setFixedWidth(columnWidth);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(12);
    column->addStretch(2);
    column->addLayout(brand);
    column->addSpacing(20);
    column->addLayout(choice(open, tr("CSV, xlsx, WAV, MAT, UFF, TDMS, LVM or NumPy. You can also drop files, a folder "
                                      "or a project on this window.")));
    column->addLayout(choice(widgets::button(commands.openFolder, tr("Open a folder…")),
                             tr("Many recordings in one table, worst first, and one machine's trend over time.")));
    column->addLayout(choice(widgets::button(commands.openExample, tr("Try the example")),
                             tr("A simulated gear drive in five conditions, with a library that is ready to use.")));
    column->addWidget(m_recent);
    column->addStretch(3);
    auto* centre = new QHBoxLayout(this);
    centre->addWidget(content);
}

void StartPage::setRecentFiles(const QStringList& paths)
{
    for (QWidget* row : m_recent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        row->hide();
        row->deleteLater();
    }
    m_recent->setVisible(!paths.isEmpty());
    m_recentRows->addWidget(widgets::label(tr("Recent"), "section"));
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const auto shortened = [&](const QString& text) {
            return fontMetrics().elidedText(text, Qt::ElideMiddle, columnWidth / 2 - 20);
        };
        QPushButton* link = widgets::link(widgets::withoutMnemonic(shortened(file.fileName())));
        link->setToolTip(widgets::toolTip(path));
        connect(link, &QPushButton::clicked, this, [this, path] { Q_EMIT recentFileChosen(path); });
        auto* entry = new QWidget;
        auto* row = new QHBoxLayout(entry);
        row->setContentsMargins({});
        row->addWidget(link);
        row->addWidget(widgets::label(shortened(QDir::toNativeSeparators(file.path())), "muted"), 1);
        m_recentRows->addWidget(entry);
    }
}

} // namespace modescope
