#include "support/suites.h"
#include "twisty/reading/state_reader.h"
#include "twisty/state/facelets.h"
#include "twisty/state/notation.h"
#include "twisty/state/scramble.h"
#include "twisty/two_phase/two_phase.h"
#include "twisty/two_phase/two_phase_search.h"

#include <QTest>
#include <rapidcheck.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

namespace cubewright::testing {
namespace {

using namespace twisty;
using Cause = Error::Cause;

Cubies superflip() {
    Cubies state;
    state.flips.fill(1);
    return state;
}

Cubies walk(Random& random, MoveMask moves, int length) {
    Cubies state;
    while (length > 0) {
        if (const Move move = Move::at(static_cast<int>(random.below(moveCount))); moves.contains(move)) {
            state = apply(state, move);
            --length;
        }
    }
    return state;
}

/// A table is exact if no move changes an entry by more than one, and one move lowers each but the goal's.
void expectExact(const Cubies& state, MoveMask moves, int depth, bool isGoal,
                 const std::function<int(const Cubies&)>& atLeast) {
    const int own = atLeast(state);
    int lowest = own;
    for (const Move move : moves)
        lowest = std::min(lowest, atLeast(apply(state, move)));
    RC_ASSERT((own == 0) == isGoal);
    RC_ASSERT(lowest == own - 1 || (lowest == own && (own == 0 || own > depth)));
}

class TwoPhaseTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const PhaseTables> m_shallow;
    std::shared_ptr<const PhaseTables> m_deep;

    static Answer search(const Request& request, const PhaseTables& tables, const Job& job = {},
                         const Listener& listener = {}) {
        Cutoff cutoff(job.stop, deadlineAfter(std::nullopt));
        return searchTwoPhase(request, tables, cutoff, job, listener);
    }

private slots:
    void initTestCase() {
        m_shallow = PhaseTables::build(TableDepth::Shallow, {});
        m_deep = PhaseTables::build(TableDepth::Deep, {.threads = 2});
    }

    void cleanupTestCase() { m_shallow = m_deep = nullptr; }

    void symmetriesKeepProducts() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const Cubies first = randomState(random);
            const Cubies second = randomState(random);
            for (const Symmetry& symmetry : uprightSymmetries())
                RC_ASSERT(symmetry(first * second) == symmetry(first) * symmetry(second));
        }));
        for (int axis = 0; axis < axisCount; ++axis) {
            for (const Move move : MoveMask::all()) {
                QVERIFY(onAxis(cubiesOf(move), axis) == cubiesOf(onAxis(move, axis)));
                QVERIFY(fromAxis(MoveMask::only(onAxis(move, axis)), axis) == MoveMask::only(move));
            }
        }
    }

    void tablesAreExactToTheirDepth() {
        QVERIFY(rc::check([this](std::uint64_t seed) {
            Random random(seed);
            for (int length = 0; length < 16; ++length) {
                const PhaseTables& tables = random.below(2) == 0 ? *m_shallow : *m_deep;
                const Cubies any = walk(random, MoveMask::all(), length);
                expectExact(any, MoveMask::all(), tables.phase1.distances.depth(), Cosets::shared().of(any).isGoal(),
                            [&](const Cubies& state) { return tables.phase1.atLeast(Cosets::shared().of(state)); });
                const Cubies inner = walk(random, phase2Moves, length);
                const Order order = Order::of(Places::of(inner));
                expectExact(inner, phase2Moves, tables.phase2.distances.depth(), order.corners + order.edges == 0,
                            [&](const Cubies& state) { return tables.phase2.atLeast(Order::of(Places::of(state))); });
            }
        }));
    }

    void solvesAnyStateWithinTheLimit() {
        QVERIFY(rc::check([this](std::uint64_t seed) {
            Random random(seed);
            const Cubies state = randomState(random);
            const Answer answer = search({.state = state, .maxMoves = 20, .first = true}, *m_deep);
            RC_ASSERT(applyAll(state, answer->moves).isSolved());
            RC_ASSERT(answer->moves.size() <= 20U && simplify(answer->moves) == answer->moves);
        }));
    }

    void defaultAnswersAreShortAndTheSameWithAnyTablesAndThreads() {
        constexpr std::size_t states = 30;
        Random random(7);
        std::size_t moves = 0;
        for (std::size_t i = 0; i < states; ++i) {
            const Request request{.state = randomState(random)};
            const Answer answer = search(request, *m_shallow);
            QVERIFY(applyAll(request.state, answer->moves).isSolved() && !answer->cutShort);
            QVERIFY(answer->moves == search(request, *m_deep, {.threads = 3})->moves);
            moves += answer->moves.size();
        }
        QVERIFY(moves * 10 <= states * 193);
    }

    void longSearchesAreTheSameWithAnyTablesAndThreads() {
        Random random(3);
        for (int i = 0; i < 6; ++i) {
            const Request request{.state = randomState(random), .maxMoves = 19, .first = true};
            const Answer answer = search(request, *m_shallow, {.threads = 4});
            QVERIFY(answer->moves.size() <= 19 && !answer->cutShort);
            QVERIFY(answer->moves == search(request, *m_deep)->moves);
        }
    }

    /// Seeded random-state scrambles are made from these answers. If they change, so must the version.
    void answersKeepTheirSignature() {
        Random random(1);
        QCOMPARE(format(search({.state = randomState(random)}, *m_deep)->moves),
                 std::string("F2 L D' L2 D2 B2 D2 B2 U L2 B L2 D' U L2 B' L2 R2"));
    }

    void nearStatesGetTheirShortestSolution() {
        const Cubies checkerboard = scrambled("M2 E2 S2");
        const Cubies sixSpots = scrambled("M' E' M E");
        const Cubies swappedEdges = scrambled("M2 U M2 U2 M2 U M2");
        for (const auto& [state, length] :
             {std::pair(Cubies(), 0), {checkerboard, 6}, {sixSpots, 8}, {swappedEdges, 10}}) {
            for (const bool first : {false, true}) {
                const Answer answer = search({.state = state, .first = first}, *m_shallow);
                QCOMPARE(std::ssize(answer->moves), length);
                QVERIFY(answer->provenOptimal && answer->lowerBound == length);
            }
        }
        QVERIFY(rc::check([this](std::uint64_t seed) {
            Random random(seed);
            const Moves scramble = randomMoves(random, 1 + static_cast<int>(random.below(10)));
            const Cubies state = applyAll({}, scramble);
            const Answer answer = search({.state = state}, *m_shallow);
            RC_ASSERT(applyAll(state, answer->moves).isSolved());
            RC_ASSERT(answer->moves.size() <= scramble.size() && answer->provenOptimal);
        }));
    }

    void theHardestStatesGetAnAnswer() {
        const Cubies hardest = *parseState("RBFLURBFLBUUFRBBDDRUURFLRDDBFLLDRRBFFUUBLFFDDLUULBRLDD");
        for (const Cubies& state : {superflip(), hardest}) {
            const Answer answer = search({.state = state}, *m_shallow);
            QVERIFY(applyAll(state, answer->moves).isSolved() && answer->moves.size() <= 23);
            QVERIFY(answer->moves == search({.state = state}, *m_deep)->moves);
        }
    }

    void aTightLimitIsMetOrProvedTooLow() {
        Random random(5);
        for (int length = 11; length <= 15; ++length) {
            const Cubies state = applyAll({}, randomMoves(random, length));
            QVERIFY(std::ssize(search({.state = state, .maxMoves = length}, *m_deep)->moves) <= length);
        }
        const Cubies far = randomState(random);
        for (const int limit : {0, 5, 12, 13}) {
            const Error error = search({.state = far, .maxMoves = limit}, *m_deep, {.threads = 2}).error();
            QVERIFY(error.cause == Cause::MaxMovesExceeded && error.limit == limit && error.count == limit + 1);
        }
    }

    void betterSolutionsAreAnnouncedAndAStopKeepsTheBest() {
        Random random(2);
        const Request request{.state = randomState(random)};
        std::vector<std::size_t> lengths;
        const Answer whole =
            search(request, *m_deep, {}, {.onBetter = [&](const Moves& moves) { lengths.push_back(moves.size()); }});
        QVERIFY(lengths.size() > 1 && lengths.back() == whole->moves.size());
        QVERIFY(std::ranges::adjacent_find(lengths, std::less_equal()) == lengths.end());

        std::stop_source source;
        const Job job{.stop = source.get_token()};
        const Answer cut = search(request, *m_deep, job, {.onBetter = [&](const Moves&) { source.request_stop(); }});
        QVERIFY(cut->cutShort && applyAll(request.state, cut->moves).isSolved());
        QVERIFY(search(request, *m_deep, job).error().cause == Cause::Cancelled);
    }

    void theSolverHeedsItsTimeout() {
        const auto solver = makeTwoPhaseSolver();
        QVERIFY(!solver->prepare(1, {}, {}));
        const Request impossible{.state = superflip(), .maxMoves = 19, .timeout = std::chrono::milliseconds(20)};
        QVERIFY(solver->solve(impossible, {.threads = 2}, {}).error().cause == Cause::Timeout);
        QVERIFY(solver->solve({.state = superflip(), .timeout = std::chrono::milliseconds::max()}, {}, {}));
    }
};

const bool twoPhaseTestAdded = addSuite<TwoPhaseTest>();

} // namespace
} // namespace cubewright::testing

#include "two_phase_test.moc"
