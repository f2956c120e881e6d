#pragma once

#include "gesture.h"

#include <QHash>

class QAbstractItemView;
class QMenu;

namespace cubewright::monkey {

class Sandbox;

/// Makes up what the user does next. It knows kinds of widgets, and nothing of the studio's pages.
class Whims {
public:
    Whims(Whim& whim, const Sandbox& sandbox) : m_whim(whim), m_sandbox(sandbox) {}

    /// For the menu, dialog or window that is in front.
    Gesture next(QWidget& front);
    /// A file of the sandbox, as a rule one with such an ending.
    QString existingFile(const QString& ending);
    /// How many different controls and commands it has used.
    qsizetype variety() const { return m_uses.size(); }

private:
    struct Candidate {
        QString name;
        double weight;
    };

    /// The index of one, likelier the less it was used.
    qsizetype choose(const QList<Candidate>& candidates);
    Gesture answerWithFile(QWidget& dialog);
    Gesture inMenu(QMenu& menu);
    Gesture useShortcut(QWidget& window);
    Gesture useControl(QWidget& window);
    Gesture use(QWidget& widget, const QRect& area);
    Gesture fillIn(QWidget& field, const QRect& area, bool wantsNumber);
    Gesture useList(QAbstractItemView& list);
    Gesture useSurface(QWidget& widget, const QRect& area);
    Gesture pressAnyKey(QWidget& window);
    Qt::KeyboardModifiers modifiers();

    Whim& m_whim;
    const Sandbox& m_sandbox;
    QHash<QString, int> m_uses;
};

} // namespace cubewright::monkey
