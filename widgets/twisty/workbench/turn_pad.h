#pragma once

#include "twisty/state/turn.h"

#include <QWidget>

#include <optional>

class QKeyEvent;
class QToolButton;

namespace cubewright {

/// A small button that looks like a key.
QToolButton* keyCap(const QString& text);
/// A move's letter turns it clockwise, with Shift anticlockwise.
std::optional<twisty::Turn> turnFor(const QKeyEvent& key);

/// A button for each face turn, and for turning the whole cube.
class TurnPad : public QWidget {
    Q_OBJECT

public:
    TurnPad();

signals:
    void turnWanted(cubewright::twisty::Turn turn);
};

} // namespace cubewright
