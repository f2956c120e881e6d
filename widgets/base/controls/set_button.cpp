#include "base/controls/set_button.h"

#include "base/controls/direction.h"
#include "base/controls/look.h"

#include <QKeyEvent>
#include <QPainter>

namespace cubewright {
namespace {

constexpr int padding = 18;
constexpr int pictureSide = 80;

} // namespace

SetButton::SetButton(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize SetButton::sizeHint() const {
    return {pictureSide + 3 * padding + 34 * fontMetrics().horizontalAdvance(u'0'),
            std::max(pictureSide, 5 * fontMetrics().height()) + 2 * padding};
}

void SetButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    QPalette colours = palette();
    colours.setCurrentColorGroup(QPalette::Active);
    const QColor accent = colours.color(QPalette::Highlight);
    const bool marked = isEnabled() && (hasFocus() || underMouse());
    painter.setPen(marked ? QPen(accent, 2) : QPen(ruleColour(colours), 1));
    painter.setBrush(mixed(colours.color(QPalette::Base), accent, isDown() ? 0.12 : 0));
    const double inset = marked ? 1 : 0.5;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 10, 10);
    icon().paint(&painter, mirrored(QRect(padding, (height() - pictureSide) / 2, pictureSide, pictureSide), rect()));

    const QFont heading = scaledFont(font(), 1.3, QFont::DemiBold);
    const int headingHeight = QFontMetrics(heading).height() + 4;
    QRect words = mirrored(rect().adjusted(pictureSide + 2 * padding, 0, -padding, 0), rect());
    const int summaryHeight = fontMetrics().boundingRect(words, Qt::TextWordWrap, accessibleDescription()).height();
    words.setTop((height() - headingHeight - summaryHeight) / 2);
    painter.setPen(mutedColour(colours));
    painter.drawText(words.adjusted(0, headingHeight, 0, 0), Qt::TextWordWrap, accessibleDescription());
    painter.setFont(heading);
    painter.setPen(colours.color(QPalette::Text));
    painter.drawText(words, 0,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, static_cast<int>(words.width())));
}

void SetButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace cubewright
