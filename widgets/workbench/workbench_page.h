#pragma once

#include "document/page.h"

class QUndoStack;

namespace cubewright {

/// The 3x3x3 cube: scramble or enter it, solve it, and step through the solution. It needs no deck.
class WorkbenchPage : public Page {
    Q_OBJECT

public:
    explicit WorkbenchPage(QWidget* parent = nullptr);

    /// What the window's Undo and Redo work on while this page is shown.
    QUndoStack& cubeUndoStack() const { return *m_undo; }

private:
    QUndoStack* m_undo;
};

} // namespace cubewright
