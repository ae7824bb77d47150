#include "window/appearance.h"

#include "render/theme.h"
#include "window/language_choice.h"
#include "window/plain_style.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QFontInfo>
#include <QIcon>
#include <QMainWindow>
#include <QSettings>
#include <QStyleHints>

namespace modescope {
namespace {

const char* const schemeKey = "colour-scheme";

QColor mixed(const QColor& base, const QColor& tint, float share)
{
    return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), share), std::lerp(base.greenF(), tint.greenF(), share),
                            std::lerp(base.blueF(), tint.blueF(), share));
}

QPalette paletteFor(const Theme& theme)
{
    const QColor window = mixed(theme.background, theme.mutedText, 0.07F);
    QPalette palette(theme.isDark ? mixed(window, theme.text, 0.06F) : theme.background, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role,
                         theme.isDark ? mixed(theme.axis, theme.mutedText, 0.5F) : theme.axis);
    }
    palette.setColor(QPalette::Base, theme.background);
    palette.setColor(QPalette::ToolTipBase, theme.background);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, mixed(theme.mutedText, theme.background, 0.25F));
    palette.setColor(QPalette::Highlight, mixed(theme.background, theme.accent, theme.isDark ? 0.35F : 0.22F));
    palette.setColor(QPalette::Accent, theme.accent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetFor(const Theme& theme)
{
    QFile file(":/window.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QColor amber = theme.isDark ? 0xF0B030 : 0x8F5B00;
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@base", theme.background},
        {"@window", paletteFor(theme).color(QPalette::Window)},
        {"@text", theme.text},
        {"@muted", theme.mutedText},
        {"@faint", theme.axis},
        {"@line", mixed(theme.grid, theme.axis, 0.3F)},
        {"@accent", theme.accent},
        {"@hover", mixed(theme.accent, theme.text, 0.2F)},
        {"@caution", amber},
        {"@problem", mixed(theme.background, 0xE5484D, 0.18F)},
        {"@warning", mixed(theme.background, 0xF0B030, 0.2F)},
        {"@notice", mixed(theme.background, theme.accent, 0.12F)}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    const double points = QFontInfo(QApplication::font()).pointSizeF();
    for (const auto& [name, scale] : {std::pair{"@large", 1.25}, {"@title", 1.6}, {"@brand", 2.8}})
        sheet.replace(name, QString("%1pt").arg(scale * points));
    return sheet;
}

} // namespace

void setUpApplication()
{
    QApplication::setOrganizationName("Modescope");
    QApplication::setApplicationName("Modescope");
    QApplication::setApplicationVersion(MODESCOPE_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/modescope.svg"));
    QApplication::setStyle(new PlainStyle);
    applyLanguage();
    applyColourScheme();
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp, applyColourScheme);
}

void applyColourScheme()
{
    Qt::ColorScheme scheme = chosenColourScheme();
    if (scheme == Qt::ColorScheme::Unknown)
        scheme = QGuiApplication::styleHints()->colorScheme();
    const Theme theme = scheme == Qt::ColorScheme::Dark ? Theme::dark() : Theme::light();
    QApplication::setPalette(paletteFor(theme));
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (qobject_cast<QMainWindow*>(window))
            window->setStyleSheet(styleSheetFor(theme));
    }
}

Qt::ColorScheme chosenColourScheme()
{
    const QString name = QSettings().value(schemeKey).toString();
    if (name == "dark")
        return Qt::ColorScheme::Dark;
    return name == "light" ? Qt::ColorScheme::Light : Qt::ColorScheme::Unknown;
}

void chooseColourScheme(Qt::ColorScheme scheme)
{
    if (scheme == Qt::ColorScheme::Unknown)
        QSettings().remove(schemeKey);
    else
        QSettings().setValue(schemeKey, scheme == Qt::ColorScheme::Dark ? "dark" : "light");
    applyColourScheme();
}

} // namespace modescope
