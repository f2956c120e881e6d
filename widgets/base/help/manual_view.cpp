#include "base/help/manual_view.h"

#include "base/controls/look.h"
#include "base/help/manual.h"
#include "base/help/typesetting.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace cubewright {

ManualView::ManualView() {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setLayoutDirection(Qt::LeftToRight); // The manual is English.
    // Else the bar could narrow the pictures until it is not needed, and so on for ever.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFont(scaledFont(font(), 1.12));
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        open(link.path().isEmpty() ? manual::pageOf(topic()) + link.toString() : link.toString());
    });
}

void ManualView::open(const QString& topic) {
    if (topic != this->topic()) {
        rememberScroll();
        m_way.resize(++m_step);
        m_way.append({topic});
    }
    load();
    QTextBlock block = document()->begin();
    const QString anchor = manual::anchorOf(topic);
    while (block.isValid() && (block.blockFormat().headingLevel() < 2 || manual::anchorFor(block) != anchor))
        block = block.next();
    setTextCursor(QTextCursor(block.isValid() ? block : document()->begin()));
    scrollTo(block.isValid() ? topOf(block) - fontMetrics().height() : 0);
    emit topicChanged();
}

void ManualView::go(int steps) {
    if (!canGo(steps))
        return;
    rememberScroll();
    m_step += steps;
    load();
    scrollTo(m_way[m_step].scroll);
    emit topicChanged();
}

void ManualView::mark(const QString& words) {
    m_marked = words;
    QTextCharFormat look;
    look.setBackground(mixed(palette().color(QPalette::Base), QColor(0xff, 0xc8, 0x20), 0.4));
    QList<ExtraSelection> marks;
    for (QTextCursor found = document()->find(words); !found.isNull(); found = document()->find(words, found))
        marks.append({found, look});
    setExtraSelections(marks);
}

bool ManualView::selectMark(bool backwards) {
    if (!find(m_marked, backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags()))
        return false;
    // Qt stops as soon as it is in sight, on the very edge.
    const int y = cursorRect().center().y();
    if (const int edge = viewport()->height() / 6; y < edge || y > viewport()->height() - edge)
        scrollTo(verticalScrollBar()->value() + y - (viewport()->height() / 3));
    return true;
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (m_step >= 0 && (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange))
        keepingPlace([this] { load(); });
}

void ManualView::resizeEvent(QResizeEvent* event) {
    keepingPlace([&] {
        QTextBrowser::resizeEvent(event);
        manual::fit(*document(), viewport()->width(), devicePixelRatio(), palette());
    });
}

void ManualView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.translate(-horizontalScrollBar()->value(), -verticalScrollBar()->value());
    manual::paintPanels(painter, *document(), palette());
    painter.end();
    QTextBrowser::paintEvent(event);
}

void ManualView::load() {
    // Away from the view, which would lay it out again after each change of format.
    auto* page = new QTextDocument(this);
    page->setUndoRedoEnabled(false);
    page->setDefaultFont(font());
    manual::read(manual::pageOf(topic()), *page);
    manual::typeset(*page, palette());
    manual::fit(*page, viewport()->width(), devicePixelRatio(), palette());
    if (document()->parent() == this)
        document()->deleteLater(); // A click on one of its links may still be under way.
    setExtraSelections({});
    setDocument(page);
    mark(m_marked);
}

void ManualView::rememberScroll() {
    if (m_step >= 0)
        m_way[m_step].scroll = verticalScrollBar()->value();
}

void ManualView::keepingPlace(const std::function<void()>& work) {
    const int scroll = verticalScrollBar()->value();
    QTextBlock first = document()->begin();
    while (first.next().isValid() && topOf(first) < scroll)
        first = first.next();
    const int number = first.blockNumber();
    const int gap = topOf(first) - scroll;
    work();
    scrollTo(scroll == 0 ? 0 : topOf(document()->findBlockByNumber(number)) - gap);
}

int ManualView::topOf(const QTextBlock& block) const {
    return qRound(document()->documentLayout()->blockBoundingRect(block).top());
}

void ManualView::scrollTo(int top) {
    // Qt lays a long page out bit by bit, and the bar would grow only later.
    verticalScrollBar()->setMaximum(std::max(0, qRound(document()->size().height()) - viewport()->height()));
    verticalScrollBar()->setValue(top);
}

} // namespace cubewright
