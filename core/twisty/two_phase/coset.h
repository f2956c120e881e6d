#pragma once

#include "twisty/state/cubies.h"
#include "twisty/two_phase/symmetry.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cubewright::twisty {

constexpr std::size_t twistCount = 2187;
constexpr std::size_t flipCount = 2048;
constexpr std::size_t sliceCount = 495;

/// What phase 1 sees of a state. All three are 0 just when U, D and half turns of the other faces can solve it.
struct Coset {
    std::uint16_t twist = 0; ///< of seven corners, which decide the eighth
    std::uint16_t flip = 0;  ///< of eleven edges
    std::uint16_t slice = 0; ///< the four places that hold the edges of the middle layer

    bool isGoal() const { return (twist | flip | slice) == 0; }
};

std::uint16_t twistOf(const Cubies& state);
Cubies stateWithTwist(std::size_t twist);
Cubies stateWithFlip(std::size_t flip);

/// Moves and symmetries as look-ups on cosets.
class Cosets {
public:
    static const Cosets& shared();

    Coset of(const Cubies& state) const;
    const Cubies& stateWithSlice(std::size_t slice) const { return m_slices[slice]; }
    Coset after(Coset from, Move move) const {
        return {m_twistAfter[from.twist][move.index], m_flipAfter[from.flip][move.index],
                m_sliceAfter[from.slice][move.index]};
    }

    /// The slice and the flip of the image, as slice * flipCount + flip.
    std::uint32_t edgeImage(Coset coset, int symmetry) const {
        return m_sliceImage[coset.slice][symmetry] ^ m_flipImage[coset.flip][symmetry];
    }

private:
    Cosets();

    std::vector<Cubies> m_slices;
    std::array<std::uint16_t, 1 << edgeCount> m_sliceOfPlaces{};
    std::array<std::array<std::uint16_t, moveCount>, twistCount> m_twistAfter;
    std::array<std::array<std::uint16_t, moveCount>, flipCount> m_flipAfter;
    std::array<std::array<std::uint16_t, moveCount>, sliceCount> m_sliceAfter;
    // A quarter turn of the cube also flips each edge that is on the wrong side of the middle layer's border. That
    // depends on the slice alone, so the slice's image carries those flips.
    std::array<std::array<std::uint32_t, symmetryCount>, sliceCount> m_sliceImage;
    std::array<std::array<std::uint16_t, symmetryCount>, flipCount> m_flipImage;
};

/// The rows and columns of a `LayerSearch` whose groups come from the corners: a row is a slice, a column a flip.
class EdgeSpace {
public:
    static constexpr std::size_t rows = sliceCount;
    static constexpr std::size_t columns = flipCount;
    static constexpr int moves = moveCount;

    struct Link {
        std::size_t row = 0;
        const std::uint16_t* flipBefore = nullptr;
        std::size_t flipsOfSlice = 0;

        std::uint16_t operator()(std::uint16_t flip) const { return flipBefore[flip ^ flipsOfSlice]; }
    };

    EdgeSpace();

    Link link(SymmetryGroups::Member neighbour, std::size_t row, int move) const {
        const Coset moved = m_cosets.after({.slice = static_cast<std::uint16_t>(row)}, Move::at(move));
        const std::uint32_t image = m_cosets.edgeImage({.slice = moved.slice}, neighbour.symmetry);
        return {image / flipCount, m_flipBefore[(neighbour.symmetry * moveCount) + move].data(), image % flipCount};
    }

private:
    const Cosets& m_cosets = Cosets::shared();
    /// For each symmetry and move: the flip that the move and then the symmetry take to this one.
    std::vector<std::array<std::uint16_t, flipCount>> m_flipBefore;
};

} // namespace cubewright::twisty
