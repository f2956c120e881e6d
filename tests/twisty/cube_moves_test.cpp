#include "support/suites.h"
#include "twisty/cube_samples.h"
#include "twisty/reading/state_reader.h"
#include "twisty/state/scramble.h"

#include <QTest>
#include <rapidcheck.h>

#include <set>

namespace cubewright::testing {
namespace {

using namespace twisty;

class CubeMovesTest : public QObject {
    Q_OBJECT

private slots:
    void matchesKnownStates() {
        QCOMPARE(format(scrambled("F' U R' D2")), "RUBRUBRULBRRBRRLLUDRUFFULBBFDDFDDRLLFFFLLUBDDDLUDBBFFU");
        QCOMPARE(format(scrambled("Rw U Fw' D")), "BBBBUUBUURRRRRUULLUFFUFFDLLFFFRDDRDDLLLDLLBBRDDDBBRFFU");
        QCOMPARE(format(scrambled("M' U E S2 R")), "RRBLUFRRDBDULRFBDUBBLFFDDLLLUUDDBLUFDBDULUFRFRFFLBBRRU");
        QCOMPARE(format(scrambled("x' R y2 U z F")), "UURUUFLLFURBURBFRBFFRFFRDDDRRRDDBDDLFFDLLDLLBULLUBBUBB");
    }

    void reachesThePublishedNumbersOfStates() {
        std::set<std::string> seen{format(Cubies())};
        std::vector<Cubies> latest(1);
        for (const std::size_t published : {18, 243, 3240}) {
            for (const Cubies& state : std::exchange(latest, {})) {
                for (int index = 0; index < moveCount; ++index) {
                    if (const Cubies next = apply(state, Move::at(index)); seen.insert(format(next)).second)
                        latest.push_back(next);
                }
            }
            QCOMPARE(latest.size(), published);
        }
    }

    void piecesAndStickersMoveAlike() {
        QVERIFY(rc::check([] {
            const Cubies state = anyState();
            const Moves moves = anyMoves();
            RC_ASSERT(format(applyAll(state, moves)) == format(applyAll(faceletsOf(state), turnsOf(moves))));
        }));
    }

    void inversesUndo() {
        QVERIFY(rc::check([] {
            const Moves moves = anyMoves();
            const Cubies state = applyAll(Cubies(), moves);
            RC_ASSERT(applyAll(Cubies(), inverse(moves)) == inverse(state));
            RC_ASSERT((state * inverse(state)).isSolved());
            const Turns turns = anyTurns();
            RC_ASSERT(applyAll(applyAll(faceletsOf(state), turns), inverse(turns)) == faceletsOf(state));
        }));
    }

    void faceTurnsMakeTheSameChange() {
        QVERIFY(rc::check([] {
            const Cubies state = anyState();
            const Turns turns = anyTurns();
            const Facelets byTurns = applyAll(faceletsOf(state), turns);
            const Cubies byFaces = applyAll(state, faceTurns(turns));
            // Turning that cube as a whole gives the same stickers.
            Turns rotations;
            for (const Turn turn : turns) {
                if (turn.kind != Turn::Kind::Face)
                    rotations.push_back(Turn::of(turn.face, Turn::Kind::Rotation, turn.quarters));
            }
            RC_ASSERT(applyAll(faceletsOf(byFaces), rotations) == byTurns);
        }));
    }

    void simplifyingKeepsTheState() {
        QVERIFY(rc::check([] {
            Turns turns = anyTurns();
            const Turns simple = simplify(turns);
            RC_ASSERT(applyAll(faceletsOf(), simple) == applyAll(faceletsOf(), turns));
            RC_ASSERT(simplify(simple) == simple);
            std::ranges::copy(inverse(turns), std::back_inserter(turns));
            RC_ASSERT(simplify(turns).empty());
        }));
    }

    void scramblesNeverMergeAndNeverChange() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            QCOMPARE(std::ssize(simplify(randomMoves(random))), scrambleLength);
        }
        Random random("a");
        QCOMPARE(format(randomMoves(random)), "R' D2 F2 R B2 L R2 F R' L' B' L F' B' D2 U' R' B U' R2 D F L2 R D'");
    }

    void randomStatesPutEveryPieceEverywhere() {
        Random random(1);
        std::set<std::tuple<int, int, int>> corners;
        std::set<std::tuple<int, int, int>> edges;
        for (int count = 0; count < 500; ++count) {
            const Cubies state = randomState(random);
            QVERIFY(*parseState(format(state)) == state);
            for (int place = 0; place < cornerCount; ++place)
                corners.emplace(place, state.corners[place], state.twists[place]);
            for (int place = 0; place < edgeCount; ++place)
                edges.emplace(place, state.edges[place], state.flips[place]);
        }
        QCOMPARE(std::ssize(corners), 8 * 24);
        QCOMPARE(std::ssize(edges), 12 * 24);
    }
};

const bool cubeMovesTestAdded = addSuite<CubeMovesTest>();

} // namespace
} // namespace cubewright::testing

#include "cube_moves_test.moc"
