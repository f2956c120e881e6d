#pragma once

#include "deck/deck_index.h"

#include <QPainter>

namespace cubewright {

/// Draws a deck's pieces as shaded pictures, each always in one pose. Mirror twins are drawn as each other's mirror
/// image. The painter's unit must be a millimetre.
class PiecePainter {
public:
    enum class Hand : std::uint8_t { None, Left, Right };

    explicit PiecePainter(const DeckIndex& index);

    /// Centred in `room`, at a scale that all pieces share where they can.
    void paint(QPainter& painter, std::string_view piece, const QRectF& room) const;
    /// Only a piece whose twin is in the deck has one.
    Hand handOf(std::string_view piece) const;

private:
    struct Pose {
        Cells cells;
        Hand hand = Hand::None;
    };

    const DeckIndex& m_index;
    std::vector<Pose> m_poses; ///< for each piece
    QSizeF m_usualExtent;      ///< of a picture, in cubes
};

} // namespace cubewright
