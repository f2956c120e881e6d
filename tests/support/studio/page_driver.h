#pragma once

#include "deck/document/document.h"
#include "support/studio/hands.h"

#include <QAction>

namespace cubewright::testing {

/// One page in a window of its own, with its actions and Undo as the studio's menus would hold them.
template <typename SomePage>
struct PageDriver : Hands {
    explicit PageDriver(Deck deck) : Hands(&page) {
        for (const QList<QAction*>& group : page.editActions() + page.viewActions())
            page.addActions(group);
        QAction* undo = document.undoStack().createUndoAction(&page);
        undo->setShortcut(QKeySequence::Undo);
        page.addAction(undo);
        document.open(std::move(deck));
        showAsPage();
    }

    const Deck& deck() const { return document.deck(); }
    std::string text(const char* label) { return textOf(label).toStdString(); }
    bool comesToShow(const char* label, const std::string& wanted) {
        return eventually([&] { return part(label).isVisible() && text(label) == wanted; });
    }

    Document document;
    SomePage page{document};
};

} // namespace cubewright::testing
