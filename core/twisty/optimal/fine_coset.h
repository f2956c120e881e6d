#pragma once

#include "twisty/state/cubies.h"
#include "twisty/two_phase/coset.h"

#include <array>
#include <cstddef>
#include <cstdint>

namespace cubewright::twisty {

constexpr std::size_t splitCount = 35;

/// A coset of phase 1, and how the corners are split into the four of the top face and the four of the bottom face,
/// whichever is which. Turns of U and D keep the goal, where all are 0.
struct FineCoset {
    Coset coset;
    std::uint16_t split = 0;

    std::size_t corners() const { return (coset.twist * splitCount) + split; }
};

/// A state with this value of `FineCoset::corners`.
Cubies stateWithCorners(std::size_t value);

class FineCosets {
public:
    static const FineCosets& shared();

    FineCoset of(const Cubies& state) const;
    FineCoset after(FineCoset from, Move move) const {
        return {m_cosets.after(from.coset, move), m_splitAfter[from.split][move.index]};
    }

private:
    FineCosets();

    const Cosets& m_cosets = Cosets::shared();
    std::array<std::array<std::uint8_t, moveCount>, splitCount> m_splitAfter{};
};

/// All the moves that make a state, as if they were one.
class FineCosetJump {
public:
    explicit FineCosetJump(const Cubies& state);

    FineCoset operator()(FineCoset from) const {
        return {{m_twists[from.coset.twist], m_flips[from.coset.flip], m_slices[from.coset.slice]},
                m_splits[from.split]};
    }

private:
    std::array<std::uint16_t, twistCount> m_twists{};
    std::array<std::uint16_t, flipCount> m_flips{};
    std::array<std::uint16_t, sliceCount> m_slices{};
    std::array<std::uint16_t, splitCount> m_splits{};
};

} // namespace cubewright::twisty
