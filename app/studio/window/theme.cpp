#include "window/theme.h"

#include "base/controls/look.h"

#include <QApplication>
#include <QSettings>
#include <QWidget>

namespace cubewright {
namespace {

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text, const QColor& accent) {
    QPalette palette(mixed(window, text, 0.03), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(window, text, 0.46));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.04));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, mixed(base, text, 0.5));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, mixed(accent, text, 0.3));
    return palette;
}

} // namespace

void chooseTheme(Theme theme) {
    static const QPalette desktop = QApplication::palette();
    const std::array palettes{desktop, paletteOf(0xf1f2f5, 0xffffff, 0x1d2330, 0x2470c8),
                              paletteOf(0x2b2e36, 0x1e2026, 0xe6e8ee, 0x3079d0)};
    // A palette sets only the roles that it marks as its own, and each theme must undo all of the one before.
    QPalette palette = palettes.at(static_cast<std::size_t>(theme));
    palette.setResolveMask(std::numeric_limits<QPalette::ResolveMask>::max());
    // Else a style sheet keeps the new palette from its widget and, if that is a tab bar, from all around it.
    QApplication::setAttribute(Qt::AA_UseStyleSheetPropagationInWidgetStyles);
    QApplication::setPalette(palette);
    // A style sheet keeps the colours of the palette that it was set under.
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QString sheet = widget->styleSheet(); !sheet.isEmpty())
            widget->setStyleSheet(sheet);
    }
    QSettings().setValue("theme", static_cast<int>(theme));
}

Theme chosenTheme() {
    return static_cast<Theme>(std::clamp(QSettings().value("theme").toInt(), 0, static_cast<int>(Theme::Dark)));
}

} // namespace cubewright
