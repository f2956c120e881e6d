#pragma once

#include "deck/document/snapshot.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace cubewright {

class PieceGallery;

/// Stands in for the cards of a deck that has none: it shows what they would be made of, and how to get them.
class NoCardsPage : public QWidget {
    Q_OBJECT

public:
    explicit NoCardsPage(QWidget* parent = nullptr);

    /// Null while it is not needed.
    void setSnapshot(Snapshot snapshot);

signals:
    void piecesWanted();
    void tiersWanted();
    void generateWanted();
    void cardWanted();

private:
    void showDeck();

    Snapshot m_snapshot;
    QLabel* m_title;
    QLabel* m_advice;
    PieceGallery* m_gallery;
    QLabel* m_tiers;
    QPushButton* m_drawPieces;
    QPushButton* m_addTier;
    QPushButton* m_generate;
    QPushButton* m_addCard;
};

} // namespace cubewright
