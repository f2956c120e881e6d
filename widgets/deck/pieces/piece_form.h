#pragma once

#include "deck/document/snapshot.h"
#include "deck/editing/piece_facts.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QSpinBox;
class QToolButton;

namespace cubewright {

/// A piece's name, colour and stock, and below them what its shape is like. It only asks for changes.
class PieceForm : public QWidget {
    Q_OBJECT

public:
    explicit PieceForm(QWidget* parent = nullptr);

    void showPiece(const IndexedDeck& deck, std::size_t piece, const PieceFacts& facts);
    void focusName();

signals:
    void nameTyped(const QString& name);
    void colourChosen(const QColor& colour);
    void stockTyped(int stock);
    void fieldLeft();
    void looseCubesUnwanted();

private:
    void fillColourMenu();

    QLineEdit* m_name;
    QToolButton* m_colourButton;
    QMenu* m_colours;
    QSpinBox* m_stock;
    QLabel* m_figures;
    QLabel* m_statusIcon;
    QLabel* m_status;
    QPushButton* m_removeLoose;
    QColor m_colour;
};

} // namespace cubewright
