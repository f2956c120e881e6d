#pragma once

#include "twisty/state/painting.h"

#include <cstdint>
#include <span>
#include <vector>

namespace cubewright::twisty {

/// The ways in which the corners, or the edges, can fill their places on a partly painted net.
class PieceFits {
public:
    struct Fit {
        int piece = 0;
        int turn = 0; ///< its twist or flip
    };

    /// A set of parities of the permutation: 1 for even, 2 for odd.
    using Parities = unsigned;

    static PieceFits ofCorners(const Painting& painting);
    static PieceFits ofEdges(const Painting& painting);

    int count() const { return static_cast<int>(m_places.size()); }
    std::span<const int> faceletsAt(int place) const { return m_places[place]; }
    /// Those that agree with the place's own stickers.
    const std::vector<Fit>& fitsAt(int place) const { return m_fits[place]; }

    /// Whether every place can have a piece of its own, however they are turned.
    bool canBeFilled() const { return m_outcomes.front() != 0; }
    /// Of the fillings whose twists or flips add up.
    Parities parities() const;
    /// Paints each blank sticker on which all those fillings agree.
    void paintForced(Painting& painting, Parities parities) const;

private:
    /// A bit for each pair of a sum of turns and a parity: bit 2 * sum + parity.
    using Outcomes = std::uint8_t;

    PieceFits(const Painting& painting, std::vector<std::span<const int>> places);

    int sides() const { return static_cast<int>(m_places.front().size()); }
    int faceletOf(int place, Fit fit, int side) const { return m_places[place][(side + fit.turn) % sides()]; }
    Face colourOf(Fit fit, int side) const { return faceOfFacelet(m_places[fit.piece][side]); }
    Outcomes shifted(Outcomes outcomes, int turn, bool swaps) const;

    std::vector<std::span<const int>> m_places;
    std::vector<std::vector<Fit>> m_fits;
    /// For each set of pieces that fills the first places, what the other places can add.
    std::vector<Outcomes> m_outcomes;
};

} // namespace cubewright::twisty
