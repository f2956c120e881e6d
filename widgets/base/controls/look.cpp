#include "base/controls/look.h"

#include "base/controls/widget_events.h"

#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace cubewright {
namespace {

void dropAccessKey(QToolButton* button) {
    static const QRegularExpression added(QStringLiteral(R"(\(&(.)\))"));
    const QRegularExpressionMatch key = added.match(button->defaultAction()->text());
    if (!key.hasMatch())
        return;
    const auto without = [left = u'(' + key.captured(1) + u')'](QString text) {
        const qsizetype place = text.indexOf(left);
        return place < 0 ? text : text.remove(place, left.size());
    };
    button->setText(without(button->defaultAction()->iconText()));
    button->setToolTip(without(button->defaultAction()->toolTip()));
}

} // namespace

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor mutedColour(const QPalette& palette) {
    return mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.62);
}

QColor ruleColour(const QPalette& palette) {
    return mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.14);
}

QColor tableColour(const QPalette& palette) {
    return mixed(palette.color(QPalette::Base), QColor(0x50, 0x68, 0x90), 0.13);
}

QColor standingColour(Standing standing, const QPalette& palette) {
    constexpr std::array<QRgb, 3> onLight{0x1e7f45, 0xa86400, 0xc62f2f};
    constexpr std::array<QRgb, 3> onDark{0x5fcf8c, 0xf0b44c, 0xff8078};
    if (standing == Standing::Neutral)
        return mutedColour(palette);
    return (palette.color(QPalette::Base).lightness() < 128 ? onDark : onLight)[static_cast<int>(standing) - 1];
}

void keepColoured(QWidget* widget, QPalette::ColorRole role, QColor (*colourIn)(const QPalette&)) {
    nowAndUpon(QEvent::PaletteChange, widget, [=] {
        QPalette own;
        own.setColor(role, colourIn(own));
        widget->setPalette(own);
    });
}

QFont scaledFont(QFont font, double scale, QFont::Weight weight) {
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * scale);
    else
        font.setPixelSize(qRound(font.pixelSize() * scale));
    font.setWeight(weight);
    return font;
}

QLabel* plainLabel(TextRole role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    if (role == TextRole::Muted) {
        keepColoured(label, QPalette::Text, mutedColour);
        label->setForegroundRole(QPalette::Text);
    } else if (role != TextRole::Body) {
        label->setFont(scaledFont(label->font(), role == TextRole::Title ? 2.2 : 1.4, QFont::DemiBold));
    }
    return label;
}

QPushButton* primaryButton() {
    auto* button = new QPushButton;
    button->setAutoDefault(true); // So that Return presses it, as well as Space.
    button->setStyleSheet(QStringLiteral(R"(
        QPushButton { background: palette(highlight); color: palette(highlighted-text); font-weight: 600;
                      border: 2px solid transparent; border-radius: 6px; padding: 8px 22px; outline: none; }
        QPushButton:hover, QPushButton:focus { border-color: rgba(0, 0, 0, 35%); }
        QPushButton:disabled { background: rgba(128, 138, 158, 20%); color: rgb(128, 138, 158); })"));
    return button;
}

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({20, 20});
    button->setAutoRaise(true);
    keepAccessKeyOff(button);
    return button;
}

void keepAccessKeyOff(QToolButton* button) {
    QObject::connect(button->defaultAction(), &QAction::changed, button, [button] { dropAccessKey(button); });
    dropAccessKey(button);
}

void nameControl(QWidget* control, const QString& name) {
    control->setToolTip(name);
    control->setAccessibleName(name);
}

void fillWithBase(QWidget* widget) {
    widget->setBackgroundRole(QPalette::Base);
    widget->setAutoFillBackground(true);
}

void fillWithTable(QWidget* widget) {
    keepColoured(widget, QPalette::Window, tableColour);
    widget->setAutoFillBackground(true);
}

} // namespace cubewright
