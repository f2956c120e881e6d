#pragma once

#include "deck/card_layout.h"
#include "print/piece_painter.h"
#include "print/print_words.h"

namespace cubewright {

/// Draws a deck's cards, for the screen and for paper alike. The painter's unit must be a millimetre.
class CardPainter {
public:
    /// Without a translator it speaks the application's language.
    CardPainter(const DeckIndex& index, double cell, const QTranslator* translator = nullptr);

    /// From the origin to the layout's size.
    void paint(QPainter& painter, std::size_t card, const CardLayout& layout) const;

private:
    void paintHeader(QPainter& painter, std::size_t card, double width) const;
    void paintTarget(QPainter& painter, const Card& card, const CardLayout& layout) const;
    void paintTask(QPainter& painter, TaskRef task, const CardLayout& layout) const;
    void paintPicture(QPainter& painter, const PiecePicture& picture, const QRectF& place) const;

    const DeckIndex& m_index;
    double m_cell;
    PrintWords m_words;
    PiecePainter m_pieces;
};

} // namespace cubewright
