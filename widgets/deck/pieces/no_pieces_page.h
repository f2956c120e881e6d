#pragma once

#include <QWidget>

namespace cubewright {

/// Invites the designer to draw a first piece, or to pick some from the catalogue.
class NoPiecesPage : public QWidget {
    Q_OBJECT

public:
    NoPiecesPage(QAction* draw, QAction* pick, QWidget* parent = nullptr);
};

} // namespace cubewright
