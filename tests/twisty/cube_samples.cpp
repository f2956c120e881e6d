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

cube::Moves anyMoves() {
    cube::Moves moves;
    for (const int index : anyNumbersBelow(cube::moveCount))
        moves.push_back(cube::Move::at(index));
    return moves;
}

cube::Turns anyTurns() {
    constexpr int kinds = 4;
    cube::Turns turns;
    for (const int number : anyNumbersBelow(cube::moveCount * kinds)) {
        const cube::Move move = cube::Move::at(number / kinds);
        turns.push_back(cube::Turn::of(move.face(), static_cast<cube::Turn::Kind>(number % kinds), move.quarters()));
    }
    return turns;
}

cube::Cubies anyState() {
    Random random(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    return cube::randomState(random);
}

cube::Cubies scrambled(std::string_view turns) {
    return cube::stateAfter({}, *cube::parseTurns(turns));
}

} // namespace cubewright::testing
