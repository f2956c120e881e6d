#pragma once

#include <QCoreApplication>

#include <array>

class QAction;
class QWidget;

namespace cubewright {

/// The commands of the pieces page, with their icons, keys and texts.
class PieceActions {
    Q_DECLARE_TR_FUNCTIONS(cubewright::PieceActions)

public:
    explicit PieceActions(QWidget* page);

    void setTexts() const;
    /// `chosen` is a row among `pieces`, or -1.
    void enableFor(bool hasDeck, int chosen, int pieces) const;
    QList<QAction*> transforms() const { return {turn[0], turn[1], turn[2], mirror}; }

    QAction* add;
    QAction* catalogue;
    QAction* duplicate;
    QAction* rename;
    QAction* remove;
    QAction* moveUp;
    QAction* moveDown;
    std::array<QAction*, 3> turn{}; ///< about x, y and z
    QAction* mirror;
};

} // namespace cubewright
