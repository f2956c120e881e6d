#include "twisty/cube_samples.h"

#include "twisty/state/notation.h"
#include "twisty/state/scramble.h"

#include <rapidcheck.h>

namespace cubewright::testing {
namespace {

std::vector<int> anyNumbersBelow(int bound) {
    return *rc::gen::container<std::vector<int>>(rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, bound)));
}

} // namespace

twisty::Moves anyMoves() {
    twisty::Moves moves;
    for (const int index : anyNumbersBelow(twisty::moveCount))
        moves.push_back(twisty::Move::at(index));
    return moves;
}

twisty::Turns anyTurns() {
    constexpr int kinds = 4;
    twisty::Turns turns;
    for (const int number : anyNumbersBelow(twisty::moveCount * kinds)) {
        const twisty::Move move = twisty::Move::at(number / kinds);
        turns.push_back(
            twisty::Turn::of(move.face(), static_cast<twisty::Turn::Kind>(number % kinds), move.quarters()));
    }
    return turns;
}

twisty::Cubies anyState() {
    Random random(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    return twisty::randomState(random);
}

twisty::Cubies scrambled(std::string_view turns) {
    return twisty::stateAfter({}, *twisty::parseTurns(turns));
}

} // namespace cubewright::testing
