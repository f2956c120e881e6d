#include "twisty/view/net_editor.h"

#include "base/controls/translated.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace cubewright {

NetEditor::NetEditor(QWidget* parent) : NetView(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    keepTranslated(this, [this] {
        setAccessibleDescription(
            tr("The arrow keys choose a sticker. A colour's letter or number paints it, and Delete "
               "erases it."));
    });
}

void NetEditor::setMarks(std::vector<int> forced, std::vector<int> faulty) {
    m_forced = std::move(forced);
    m_faulty = std::move(faulty);
    update();
}

void NetEditor::setCursorFacelet(int facelet) {
    m_cursor = facelet;
    update();
    emit cursorMoved();
}

void NetEditor::stepCursor(int direction) {
    using enum twisty::Face;
    constexpr std::array order{U, F, R, B, L, D};
    const auto face = static_cast<int>(std::ranges::find(order, twisty::faceOfFacelet(m_cursor)) - order.begin());
    int place = std::clamp(face * 9 + m_cursor % 9 + direction, 0, twisty::faceletCount - 1);
    if (place % 9 == 4)
        place += direction;
    setCursorFacelet(centreOf(order[place / 9]) - 4 + place % 9);
}

void NetEditor::paintEvent(QPaintEvent* event) {
    NetView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double side = stickerRect(0).width();
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(QColor(plasticColour));
    for (const int facelet : m_forced)
        painter.drawEllipse(stickerRect(facelet).center() + QPointF(0.23, 0.23) * side, side / 14, side / 14);

    const auto outline = [&](int facelet, const QColor& colour, double inset) {
        const QRectF ring = stickerRect(facelet).adjusted(inset, inset, -inset, -inset);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(Qt::white, side / 6));
        painter.drawRoundedRect(ring, side / 7, side / 7);
        painter.setPen(QPen(colour, side / 10));
        painter.drawRoundedRect(ring, side / 7, side / 7);
    };
    for (const int facelet : m_faulty)
        outline(facelet, QColor(0xe6, 0x00, 0x7e), 0);
    if (hasFocus())
        outline(m_cursor, palette().color(QPalette::Highlight),
                std::ranges::count(m_faulty, m_cursor) > 0 ? side / 7 : 0);
}

void NetEditor::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> facelet = faceletAt(event->position()))
        touch(*facelet, event->buttons());
}

void NetEditor::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<int> facelet = faceletAt(event->position());
    if (facelet && *facelet != m_cursor && *facelet != centreOf(twisty::faceOfFacelet(*facelet)))
        touch(*facelet, event->buttons());
}

void NetEditor::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
        return moveCursor({-1, 0});
    case Qt::Key_Right:
        return moveCursor({1, 0});
    case Qt::Key_Up:
        return moveCursor({0, -1});
    case Qt::Key_Down:
        return moveCursor({0, 1});
    case Qt::Key_Space:
        emit paintWanted(m_cursor);
        return stepCursor(1);
    case Qt::Key_Backspace:
        stepCursor(-1);
        [[fallthrough]];
    case Qt::Key_Delete:
        return emit eraseWanted(m_cursor);
    default:
        NetView::keyPressEvent(event);
    }
}

void NetEditor::touch(int facelet, Qt::MouseButtons buttons) {
    setCursorFacelet(facelet);
    if (buttons.testFlag(Qt::RightButton))
        emit eraseWanted(facelet);
    else if (buttons.testFlag(Qt::LeftButton))
        emit paintWanted(facelet);
}

void NetEditor::moveCursor(QPointF direction) {
    const QRectF from = stickerRect(m_cursor);
    if (const std::optional<int> next = faceletAt(from.center() + direction * from.width()))
        setCursorFacelet(*next);
}

} // namespace cubewright
