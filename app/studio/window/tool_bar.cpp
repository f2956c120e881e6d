#include "window/tool_bar.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/page/command_keys.h"
#include "base/translation/language.h"
#include "deck/document/document.h"
#include "window/actions.h"

#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

namespace cubewright {

ToolBar::ToolBar(const Actions& actions, const QList<QAction*>& outputs, const Document& document)
    : m_seed(new QLineEdit) {
    leaveCommandsToWindow(this);
    setIconSize({22, 22});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_seed->setObjectName("seed");
    m_seed->setFixedWidth(16 * fontMetrics().horizontalAdvance(u'0'));
    QLabel* seedLabel = plainLabel();
    seedLabel->setBuddy(m_seed);
    seedLabel->setContentsMargins(8, 0, 6, 0);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    addActions({actions.newDeck, actions.open, actions.save});
    addSeparator();
    addIconOnly(actions.undo);
    addIconOnly(actions.redo);
    addSeparator();
    addWidget(seedLabel);
    addWidget(m_seed);
    addActions({actions.generate, actions.generateAfresh});
    addWidget(gap);
    addActions(outputs);
    for (QToolButton* button : findChildren<QToolButton*>()) {
        if (button->defaultAction() != nullptr)
            keepAccessKeyOff(button);
    }

    connect(m_seed, &QLineEdit::returnPressed, actions.generate, &QAction::trigger);
    // Other edits leave alone a seed that is typed and not used yet.
    connect(&document, &Document::deckChanged, this, [this, &document, shown = QString()]() mutable {
        const QString seed = document.isOpen() ? textOf(document.deck().seed) : QString();
        if (std::exchange(shown, seed) != seed)
            m_seed->setText(seed);
    });
    keepTranslated(this, [this, seedLabel] {
        setWindowTitle(tr("Main commands"));
        seedLabel->setText(tr("&Seed"));
        m_seed->setPlaceholderText(tr("any text"));
        m_seed->setToolTip(tr("The same seed always gives the same cards."));
    });
}

QString ToolBar::seed() const {
    return m_seed->text();
}

void ToolBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(0, height() - 1, width(), 1, ruleColour(palette()));
}

void ToolBar::addIconOnly(QAction* action) {
    // A tool bar shows no text beside the icon of an action of low priority.
    action->setPriority(QAction::LowPriority);
    addAction(action);
}

} // namespace cubewright
