#include "base/controls/note.h"

#include <QPainter>

namespace cubewright {

Note::Note(const char* objectName) {
    setObjectName(objectName);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1); // A long word from the deck must not widen the window.
    setContentsMargins(10, 6, 10, 6);
    hide();
}

void Note::say(Standing standing, const QString& text) {
    m_standing = standing;
    setText(text);
    setVisible(!text.isEmpty());
    update();
}

void Note::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(palette().color(QPalette::Base), standingColour(m_standing, palette()), 0.17));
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
