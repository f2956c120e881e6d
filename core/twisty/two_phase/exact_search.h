#pragma once

#include "twisty/state/cubies.h"
#include "twisty/two_phase/coset.h"
#include "twisty/two_phase/cutoff.h"
#include "twisty/two_phase/near_states.h"
#include "twisty/two_phase/phase1_table.h"
#include "twisty/two_phase/places.h"
#include "twisty/two_phase/symmetry.h"

#include <array>
#include <optional>

namespace cubewright::twisty {

/// Tries every sequence of one length: a round of IDA* with the table of phase 1. That is quick to about 13 moves.
///
/// The table is asked with each of the three axes upright. Turns about the upright axis keep its goal, so on the axis
/// of its last move a solution is there one move early. That is a far stronger test than the plain one, and a node
/// passes on to its children which axes are still in question.
class ExactSearch {
public:
    ExactSearch(const Cubies& state, const Phase1Table& table);

    /// The first solution in the order of the moves that starts with `prefix` and has `length` moves, which must be
    /// more than the prefix has. There must be no shorter one.
    std::optional<Moves> find(int length, const Moves& prefix, Cutoff& cutoff) const;

private:
    struct Node {
        std::array<Coset, axisCount> cosets;
        Places places;
    };

    Node after(const Node& node, Move move) const;
    std::optional<Moves> backwardsFrom(const Node& node, int left, MoveMask allowed, AxisSet lastAxes,
                                       Cutoff& cutoff) const;

    const Phase1Table& m_table;
    const Cosets& m_cosets = Cosets::shared();
    const NearStates& m_nearStates = NearStates::shared();
    Node m_root;
};

} // namespace cubewright::twisty
