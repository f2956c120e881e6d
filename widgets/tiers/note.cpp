#include "tiers/note.h"

#include "controls/look.h"

#include <QPainter>

namespace cubewright {

QColor moodColour(Mood mood, const QPalette& palette) {
    constexpr std::array<QRgb, 4> hues{0x7a8494, 0x1f9d55, 0xd98500, 0xe03a3a};
    return mixed(QColor(hues[static_cast<std::size_t>(mood)]), palette.color(QPalette::Text), 0.2);
}

Note::Note(const char* objectName) {
    setObjectName(objectName);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1); // A long word from the deck must not widen the window.
    setContentsMargins(10, 6, 10, 6);
    hide();
}

void Note::say(Mood mood, const QString& text) {
    m_mood = mood;
    setText(text);
    setVisible(!text.isEmpty());
    update();
}

void Note::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(palette().color(QPalette::Base), moodColour(m_mood, palette()), 0.17));
        painter.drawRoundedRect(rect(), 6, 6);
    }
    QLabel::paintEvent(event);
}

QLabel* hintLabel() {
    QLabel* label = plainLabel(TextRole::Muted);
    label->setWordWrap(true);
    label->setFont(scaledFont(label->font(), 0.9));
    return label;
}

} // namespace cubewright
