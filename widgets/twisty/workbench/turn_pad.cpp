#include "twisty/workbench/turn_pad.h"

#include "base/controls/direction.h"
#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "twisty/lessons/turn_strip.h"
#include "twisty/state/cube_messages.h"
#include "twisty/state/notation.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

#include <string>
#include <string_view>

namespace cubewright {
namespace {

class KeyCap : public QToolButton {
public:
    QSize sizeHint() const override { return QSize(7, 7) * fontMetrics().height() / 4; }
    QSize minimumSizeHint() const override { return sizeHint() - QSize(6, 6); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QColor accent = palette().color(QPalette::Highlight);
        const double tint = isChecked() ? 1 : isDown() ? 0.4 : underMouse() ? 0.16 : 0;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().text(), 2) : QPen(ruleColour(palette())));
        painter.setBrush(mixed(palette().color(QPalette::Base), accent, tint));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        painter.setPen(palette().color(isChecked() ? QPalette::HighlightedText : QPalette::Text));
        painter.drawText(rect(), Qt::AlignCenter, leftToRight(text()));
    }
};

} // namespace

QToolButton* keyCap(const QString& text) {
    auto* button = new KeyCap;
    button->setText(text);
    button->setFont(scaledFont(button->font(), 1, QFont::DemiBold));
    button->setAttribute(Qt::WA_Hover);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return button;
}

std::optional<twisty::Turn> turnFor(const QKeyEvent& key) {
    if ((key.modifiers() & ~Qt::ShiftModifier) != 0)
        return std::nullopt;
    for (const char letter : std::string_view("URFDLBMESxyz")) {
        if (key.key() == QChar::fromLatin1(letter).toUpper().unicode()) {
            const twisty::Turn turn = twisty::parseTurns(std::string(1, letter))->front();
            return key.modifiers().testFlag(Qt::ShiftModifier) ? turn.inverse() : turn;
        }
    }
    return std::nullopt;
}

TurnPad::TurnPad() {
    using enum twisty::Face;
    setLayoutDirection(Qt::LeftToRight);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    const auto add = [this, grid](twisty::Turn turn, int row, int column) {
        QToolButton* button = keyCap(notationOf(turn));
        button->setFocusPolicy(Qt::NoFocus); // The keyboard has a key for each.
        button->setObjectName(QStringLiteral("turn") + button->text());
        connect(button, &QToolButton::clicked, this, [this, turn] { emit turnWanted(turn); });
        keepTranslated(button, [button, turn] { nameControl(button, sentence(turn)); });
        grid->addWidget(button, row, column);
    };
    for (int row = 0; const int quarters : {1, -1, 2}) {
        int column = 0;
        for (const twisty::Face face : {U, D, L, R, F, B})
            add({face, twisty::Turn::Kind::Face, quarters}, row, column++);
        grid->setColumnMinimumWidth(column++, 6);
        for (const twisty::Face face : {R, U, F})
            add({face, twisty::Turn::Kind::Rotation, quarters}, row, column++);
        ++row;
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

} // namespace cubewright
