#include "base/controls/stepper.h"

#include "base/controls/icons.h"
#include "base/controls/look.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace cubewright {

Stepper::Stepper(QWidget* parent)
    : QWidget(parent), m_back(new QAction(studioIcon("previous"), {}, this)),
      m_forward(new QAction(studioIcon("next"), {}, this)), m_caption(plainLabel()) {
    setLayoutDirection(Qt::LeftToRight); // As its arrows point.
    m_caption->setAlignment(Qt::AlignCenter);
    reserveLetters(25);
    connect(m_back, &QAction::triggered, this, [this] { emit stepped(m_position - 1); });
    connect(m_forward, &QAction::triggered, this, [this] { emit stepped(m_position + 1); });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QAction* action : {m_back, m_forward}) {
        QToolButton* button = buttonFor(action);
        button->setAutoRepeat(true);
        layout->addWidget(button);
    }
    layout->insertWidget(1, m_caption);
    setPosition(0, 0, {});
}

void Stepper::reserveLetters(int letters) {
    m_caption->setMinimumWidth(letters * fontMetrics().horizontalAdvance(u'0'));
}

void Stepper::setPosition(int position, int last, const QString& caption) {
    m_position = position;
    m_back->setEnabled(position > 0);
    m_forward->setEnabled(position < last);
    m_caption->setText(caption);
}

QString Stepper::caption() const {
    return m_caption->text();
}

} // namespace cubewright
