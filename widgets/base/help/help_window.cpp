#include "base/help/help_window.h"

#include "base/controls/icons.h"
#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/help/contents_list.h"
#include "base/help/manual.h"
#include "base/help/manual_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QToolButton>

#include <algorithm>

namespace cubewright {

void HelpWindow::open(const QString& topic, QWidget* owner) {
    auto* window = owner->findChild<HelpWindow*>(QString(), Qt::FindDirectChildrenOnly);
    if (window == nullptr)
        window = new HelpWindow(owner);
    window->m_search->clear();
    window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
    window->show();
    window->raise();
    window->activateWindow();
    window->m_view->open(topic);
    window->m_view->setFocus();
}

HelpWindow::HelpWindow(QWidget* owner)
    : QWidget(owner, Qt::Window), m_view(new ManualView), m_contents(new ContentsList), m_search(new QLineEdit),
      m_nothingFound(plainLabel(TextRole::Muted)),
      m_back(addCommand("helpBack", "previous", {Qt::ALT | Qt::Key_Left, Qt::Key_Back}, [this] { m_view->go(-1); })),
      m_forward(
          addCommand("helpForward", "next", {Qt::ALT | Qt::Key_Right, Qt::Key_Forward}, [this] { m_view->go(1); })),
      m_home(
          addCommand("helpHome", "page-start", {Qt::ALT | Qt::Key_Home}, [this] { m_view->open(manual::frontPage); })),
      m_previousMatch(addCommand("helpPreviousMatch", "move-up", {Qt::SHIFT | Qt::Key_F3, Qt::SHIFT | Qt::Key_Return},
                                 [this] { findNext(true); })),
      m_nextMatch(addCommand("helpNextMatch", "move-down", {Qt::Key_F3}, [this] { findNext(false); })) {
    addAction(QString(), QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    addAction(QString(), QKeySequence::Close, this, &QWidget::close);
    addAction(QString(), Qt::Key_Escape, this, [this] {
        if (m_search->text().isEmpty())
            close();
        m_search->clear();
    });
    layOut();

    connect(m_view, &ManualView::topicChanged, this, &HelpWindow::showState);
    connect(m_search, &QLineEdit::textChanged, this, &HelpWindow::search);
    connect(m_search, &QLineEdit::returnPressed, m_nextMatch, &QAction::trigger);
    connect(m_contents, &ContentsList::chosen, this, [this](const QString& topic) {
        m_view->open(topic);
        m_view->selectMark(false);
    });
    keepTranslated(this, [this] {
        setWindowTitle(tr("Cubewright Manual"));
        //: To the page of the manual that was shown before.
        m_back->setText(tr("Back"));
        //: To the page of the manual that Back has left.
        m_forward->setText(tr("Forward"));
        //: The manual's table of contents.
        m_home->setText(tr("Contents"));
        m_contents->setAccessibleName(m_home->text());
        //: A match is a place where the manual has the words that are searched for.
        m_previousMatch->setText(tr("Previous Match"));
        m_nextMatch->setText(tr("Next Match"));
        //: The manual is in English only, so a translation may add "(in English)".
        m_search->setPlaceholderText(tr("Search the manual"));
        m_search->setAccessibleName(m_search->placeholderText());
        m_nothingFound->setText(tr("No page has these words."));
    });
    if (!restoreGeometry(QSettings().value("layout/help").toByteArray()))
        resize(QSize(1080, 760).boundedTo(screen()->availableSize() * 0.9));
}

void HelpWindow::hideEvent(QHideEvent* /*event*/) {
    QSettings().setValue("layout/help", saveGeometry());
}

QAction* HelpWindow::addCommand(const char* name, const char* icon, const QList<QKeySequence>& keys,
                                const std::function<void()>& command) {
    QAction* action = addAction(studioIcon(icon), QString(), this, command);
    action->setObjectName(name);
    action->setShortcuts(keys);
    return action;
}

void HelpWindow::layOut() {
    const int line = fontMetrics().height();
    m_search->setObjectName("helpSearch");
    m_search->setClearButtonEnabled(true);
    m_search->setTextMargins(4, 2, 4, 2);
    m_search->setFixedWidth(19 * line);
    m_nothingFound->setObjectName("helpNothingFound");
    m_contents->setFixedWidth(17 * line);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 7, 10, 7);
    bar->setSpacing(4);
    for (QAction* action : {m_back, m_forward, m_home})
        bar->addWidget(buttonFor(action));
    bar->addStretch();
    bar->addWidget(m_nothingFound);
    bar->addSpacing(8);
    bar->addWidget(m_search);
    for (QAction* action : {m_previousMatch, m_nextMatch})
        bar->addWidget(buttonFor(action));

    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setAutoFillBackground(true);
    keepColoured(rule, QPalette::Window, ruleColour);
    auto* row = new QHBoxLayout;
    row->addWidget(m_contents);
    row->addWidget(m_view, 1);
    m_view->setMinimumSize(26 * line, 16 * line);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(rule);
    column->addLayout(row, 1);
}

QString HelpWindow::words() const {
    return m_search->text().simplified();
}

void HelpWindow::search() {
    m_view->mark(words());
    // From the start of the match so far, which one more letter may only lengthen.
    QTextCursor cursor = m_view->textCursor();
    if (cursor.hasSelection()) {
        cursor.setPosition(cursor.selectionStart());
        m_view->setTextCursor(cursor);
    }
    if (!m_view->selectMark(false))
        m_view->selectMark(true);
    showState();
}

void HelpWindow::findNext(bool backwards) {
    if (m_view->selectMark(backwards))
        return;
    QList<manual::Chapter> order = manual::chapters();
    if (backwards)
        std::ranges::reverse(order);
    if (const auto here = std::ranges::find(order, manual::pageOf(m_view->topic()), &manual::Chapter::page);
        here != order.end())
        std::rotate(order.begin(), here + 1, order.end());
    const auto next = std::ranges::find_if(order, [this](const auto& chapter) { return chapter.mentions(words()); });
    if (next == order.end())
        return;
    m_view->open(next->page);
    m_view->moveCursor(backwards ? QTextCursor::End : QTextCursor::Start);
    m_view->selectMark(backwards);
}

void HelpWindow::showState() {
    m_contents->list(m_view->topic(), words());
    m_back->setEnabled(m_view->canGo(-1));
    m_forward->setEnabled(m_view->canGo(1));
    m_nothingFound->setVisible(m_contents->count() == 0);
    for (QAction* action : {m_previousMatch, m_nextMatch})
        action->setEnabled(!words().isEmpty() && m_contents->count() > 0);
}

} // namespace cubewright
