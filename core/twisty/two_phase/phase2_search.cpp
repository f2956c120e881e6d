#include "twisty/two_phase/phase2_search.h"

#include "twisty/two_phase/move_mask.h"
#include "twisty/two_phase/orders.h"
#include "twisty/two_phase/places.h"

#include <algorithm>
#include <utility>

namespace cubewright::twisty {
namespace {

/// A long phase 2 costs more than the further candidates that make it needless. After a very short phase 1 there may
/// be no others, so solutions of up to `alwaysFound` moves are never passed over.
constexpr int usualPhase2Length = 12;
constexpr int alwaysFound = 16;

Move halfTurnOf(Move move) {
    return Move::of(move.face(), 2);
}

struct Completion {
    const Candidate& candidate;
    const Phase2Table& table;
    Cutoff& cutoff;
    int budget = 0; ///< for phase 2; it shrinks with each solution
    std::optional<Moves> best;
    Moves backwards;
    const Orders& orders = Orders::shared();

    bool descend(Order order, int left, MoveMask allowed) {
        if (order.isSolved())
            return true;
        if (left == 0 || cutoff.visit())
            return false;
        for (const Move move : table.within(left - 1, order, allowed & phase2Moves)) {
            if (descend(orders.after(order, move), left - 1, MoveMask::after(move))) {
                backwards.push_back(move);
                return true;
            }
        }
        return false;
    }

    void keep(bool openingTurned, bool endingTurned) {
        Moves moves = candidate.opening;
        if (openingTurned)
            moves.push_back(halfTurnOf(moves.back()));
        moves.insert(moves.end(), backwards.rbegin(), backwards.rend());
        if (endingTurned)
            moves.push_back(halfTurnOf(candidate.endingBackwards.back()));
        moves.insert(moves.end(), candidate.endingBackwards.rbegin(), candidate.endingBackwards.rend());
        best = simplify(moves);
        budget = static_cast<int>(best->size() - candidate.opening.size() - candidate.endingBackwards.size()) - 1;
        backwards.clear();
    }

    /// Returns a lower bound for the order. Nearly all searches fail, so the longest comes first: that takes one pass
    /// where deepening would take several.
    int tryOrder(Order order, bool openingTurned, bool endingTurned) {
        const MoveMask allowed = candidate.opening.empty()
                                     ? MoveMask::all()
                                     : MoveMask::all().without(MoveMask::only(candidate.opening.back().face()));
        const int atLeast = table.atLeast(order);
        while (atLeast <= budget && descend(order, budget, allowed))
            keep(openingTurned, endingTurned);
        return atLeast;
    }

    /// An anticlockwise turn next to phase 2 is the clockwise one and a half turn that costs nothing. That changes
    /// the distance by one at most, so a look-up that is far off also rules out its twins.
    int tryBothOpenings(const Places& places, bool endingTurned) {
        const Order order = Order::of(places);
        const int atLeast = tryOrder(order, false, endingTurned);
        if (candidate.opening.empty() || atLeast - 1 > budget)
            return atLeast - 1;
        const Order twin = orders.after(order, halfTurnOf(candidate.opening.back()));
        return std::min(atLeast, tryOrder(twin, true, endingTurned));
    }
};

} // namespace

std::optional<Moves> complete(const Candidate& candidate, int maxMoves, const Phase2Table& table, Cutoff& cutoff) {
    const int spent = static_cast<int>(candidate.opening.size() + candidate.endingBackwards.size());
    const int budget = std::min(maxMoves - spent, std::max(usualPhase2Length, alwaysFound - spent));
    Places places = Places::of(candidate.start);
    for (const Move move : candidate.opening)
        places = places * Places::of(move);

    Completion completion{candidate, table, cutoff, budget};
    const int atLeast = completion.tryBothOpenings(places, false);
    if (!candidate.endingBackwards.empty() && atLeast - 1 <= completion.budget)
        completion.tryBothOpenings(Places::of(halfTurnOf(candidate.endingBackwards.back())) * places, true);
    return std::move(completion.best);
}

} // namespace cubewright::twisty
