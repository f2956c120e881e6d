#include "window/theme.h"

#include "controls/look.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace cubewright {
namespace {

/// Fusion draws frames darker than the window, where a dark palette has no room for them.
class FramedInTheDark : public QProxyStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isBox = element == PE_IndicatorCheckBox;
        if ((!isBox && element != PE_IndicatorRadioButton) || option->palette.base().color().lightness() >= 128)
            return;
        const QRectF frame = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double radius = isBox ? 1 : frame.width() / 2;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(mutedColour(option->palette));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(frame, radius, radius);
        painter->restore();
    }
};

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text, const QColor& accent) {
    QPalette palette(mixed(window, text, 0.03), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(window, text, 0.4));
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
                              paletteOf(0x1f2228, 0x2c3039, 0xe6e8ee, 0x3079d0)};
    // A palette sets only the roles that it marks as its own, and each theme must undo all of the one before.
    QPalette palette = palettes.at(static_cast<std::size_t>(theme));
    palette.setResolveMask(std::numeric_limits<QPalette::ResolveMask>::max());
    QApplication::setPalette(palette);
    QSettings().setValue("theme", static_cast<int>(theme));
}

void restoreTheme() {
    if (QApplication::style()->name() == u"fusion")
        QApplication::setStyle(new FramedInTheDark);
    chooseTheme(chosenTheme());
}

Theme chosenTheme() {
    return static_cast<Theme>(std::clamp(QSettings().value("theme").toInt(), 0, static_cast<int>(Theme::Dark)));
}

} // namespace cubewright
