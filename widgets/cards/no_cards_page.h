#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace cubewright {

class Document;
class PieceGallery;

/// Stands in for the cards of a deck that has none: it shows what they would be made of, and how to get them.
class NoCardsPage : public QWidget {
    Q_OBJECT

public:
    NoCardsPage(Document& document, QAction* generate, QWidget* parent = nullptr);

private:
    void showDeck();

    Document& m_document;
    QLabel* m_title;
    QLabel* m_advice;
    PieceGallery* m_gallery;
    QLabel* m_tiers;
    QPushButton* m_generate;
};

} // namespace cubewright
