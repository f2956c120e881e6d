#include "twisty/two_phase/candidates.h"

#include "twisty/two_phase/coset.h"

#include <cstddef>

namespace cubewright::twisty {
namespace {

/// No fewer moves lead from the goal of phase 1 out of it and back.
constexpr int shortestDetour = 5;

/// Those of the moves that may come next to phase 2, as the last of `moves`.
MoveMask junctions(const Moves& moves, MoveMask allowed) {
    constexpr MoveMask clockwiseSides{0b001'001'000'001'001'000};
    // R2 L is L R2, whose half turn belongs to phase 2.
    if (const std::size_t size = moves.size(); size > 1 && moves[size - 2].quarters() == 2)
        allowed = allowed.without(MoveMask::only(opposite(moves[size - 2].face())));
    return allowed & clockwiseSides;
}

struct Walk {
    const Phase1Table& table;
    Cutoff& cutoff;
    const std::function<bool(const Candidate&)>& take;
    Candidate candidate;
    const Cosets& cosets = Cosets::shared();

    bool chooseEnding(const Cubies& state, int left, MoveMask allowed) {
        if (cutoff.visit())
            return false;
        Moves& ending = candidate.endingBackwards;
        if (left == 0) {
            const Coset coset = cosets.of(state);
            const int length = static_cast<int>(candidate.opening.size());
            if (table.atLeast(coset) > length)
                return true;
            candidate.start = state;
            return length == 0 ? take(candidate)
                               : chooseOpening(coset, length, ending.empty() ? allowed : MoveMask::all());
        }
        for (const Move move : left == 1 ? junctions(ending, allowed) : allowed) {
            ending[ending.size() - left] = move;
            if (!chooseEnding(cubiesOf(move) * state, left - 1, MoveMask::after(move)))
                return false;
        }
        return true;
    }

    bool chooseOpening(Coset coset, int left, MoveMask allowed) {
        if (cutoff.visit())
            return false;
        Moves& opening = candidate.opening;
        if (left == 1) {
            for (const Move move : junctions(opening, allowed)) {
                opening.back() = move;
                if (cosets.after(coset, move).isGoal())
                    return take(candidate);
            }
            return true;
        }
        if (coset.isGoal() && left < shortestDetour)
            return true;
        for (const Move move : table.within(left - 1, coset, allowed)) {
            opening[opening.size() - left] = move;
            if (!chooseOpening(cosets.after(coset, move), left - 1, MoveMask::after(move)))
                return false;
        }
        return true;
    }
};

} // namespace

bool forEachCandidate(const Cubies& state, const CandidateShape& shape, const Phase1Table& table, Cutoff& cutoff,
                      const std::function<bool(const Candidate&)>& take) {
    Walk walk{table, cutoff, take, {Moves(shape.openingLength), Moves(shape.endingLength)}};
    return walk.chooseEnding(state, shape.endingLength, shape.firstChoices);
}

} // namespace cubewright::twisty
