#include "game/statistics/framed_panel.h"

#include "base/controls/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace cubewright {
namespace {

/// Cuts a long name short in the middle, where it leaves the figures after it whole.
class ElidedLabel : public QLabel {
public:
    ElidedLabel() {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFont(scaledFont(font(), 0.9));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(isEnabled() ? palette().color(QPalette::Text) : mutedColour(QPalette()));
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideMiddle, width()));
    }
};

} // namespace

FramedPanel::FramedPanel(const QString& objectName)
    : m_title(plainLabel()), m_line(new ElidedLabel), m_top(new QHBoxLayout), m_body(new QVBoxLayout(this)) {
    setObjectName(objectName);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_line->setObjectName(objectName + QStringLiteral("Figures"));
    m_title->setFont(scaledFont(font(), 1.1, QFont::DemiBold));
    m_top->addStrut(27); // As high with buttons as without.
    m_top->addWidget(m_title, 1);
    m_body->setContentsMargins(14, 6, 10, 8);
    m_body->setSpacing(0);
    m_body->addLayout(m_top);
    m_body->addWidget(m_line);
    m_body->addSpacing(6);
}

void FramedPanel::setTitle(const QString& title) {
    m_title->setText(title);
}

void FramedPanel::setLine(const QString& text, bool stands) {
    m_line->setText(text);
    m_line->setEnabled(stands);
}

void FramedPanel::addCommand(QAction* action) {
    addAction(action);
    m_top->addWidget(buttonFor(action));
}

void FramedPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(ruleColour(palette()));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace cubewright
