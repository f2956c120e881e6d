#include "support/suites.h"
#include "twisty/optimal/far_filters.h"
#include "twisty/optimal/filter_keeper.h"
#include "twisty/optimal/optimal.h"
#include "twisty/optimal/optimal_search.h"
#include "twisty/optimal/stored_tables.h"
#include "twisty/state/cube_messages.h"
#include "twisty/state/notation.h"
#include "twisty/state/scramble.h"
#include "twisty/two_phase/phase_tables.h"
#include "twisty/two_phase/two_phase.h"

#include <QDir>
#include <QTest>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace cubewright::testing {
namespace {

using namespace twisty;
using Cause = Error::Cause;

Request untimed(const Cubies& state) {
    return {.state = state, .timeout = std::nullopt};
}

Cubies farState() {
    Random random(1);
    return randomState(random);
}

class OptimalTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Solver> m_solver = makeOptimalSolver();
    /// The T permutation, which is known to need 11 moves.
    const Cubies m_swaps = applyAll({}, *parseMoves("R U R' U' R' F R2 U' R' U' R U R' F'"));

private slots:
    void initTestCase() { QVERIFY(!m_solver->prepare(1, {}, {})); }

    void provesAKnownDistance() {
        const Answer answer = m_solver->solve(untimed(m_swaps), {}, {});
        QVERIFY(answer->moves.size() == 11 && applyAll(m_swaps, answer->moves).isSolved());
        QVERIFY(answer->algorithm == &optimalSolver && answer->provenOptimal && answer->lowerBound == 11);
        QVERIFY(!answer->cutShort && !answer->fallBack);
        QVERIFY(m_solver->solve(untimed({}), {}, {})->moves.empty());
    }

    void nearStatesNeedNoFiltersAndAnyThreadsAgree() {
        Random random(4);
        for (const int length : {12, 13, 13, 13}) {
            const Cubies state = applyAll({}, randomMoves(random, length));
            const Answer answer = m_solver->solve(untimed(state), {}, {});
            QVERIFY(answer->provenOptimal && std::ssize(answer->moves) <= length);
            QVERIFY(applyAll(state, answer->moves).isSolved());
            QVERIFY(answer->moves == m_solver->solve(untimed(state), {.threads = 3}, {})->moves);
        }
        QVERIFY(conditionOf(TableSet::Optimal) == TableCondition::Missing);
    }

    void progressRisesOverTheWholeProof() {
        Request request = untimed(farState());
        request.maxMoves = 13;
        std::vector<double> shares;
        QVERIFY(!m_solver->solve(request, {.progress = [&](double share) { shares.push_back(share); }}, {}));
        QVERIFY(!shares.empty() && shares.front() < 0.1 && std::ranges::is_sorted(shares));
    }

    void provesALimitTooLow() {
        Request request = untimed(farState());
        request.maxMoves = 12;
        const Error error = m_solver->solve(request, {}, {}).error();
        QVERIFY(error.cause == Cause::MaxMovesExceeded && error.count == 13 && error.limit == 12);
    }

    void aStopGivesTheBoundAndTheTwoPhaseAnswer() {
        std::stop_source source;
        std::vector<int> bounds;
        // It is stopped as it starts on its tables.
        const Listener listener{.onLowerBound = [&](int bound) { bounds.push_back(bound); },
                                .onTables = [&](double) { source.request_stop(); }};
        const Answer answer = m_solver->solve(untimed(farState()), {2, source.get_token()}, listener);
        QVERIFY(bounds == std::vector({11, 12, 13, 14}));
        QVERIFY(answer->algorithm == &kociembaSolver && !answer->provenOptimal && answer->cutShort);
        QVERIFY(answer->lowerBound == 14 && answer->fallBack->cause == Cause::Cancelled);
        QVERIFY(answer->moves == makeTwoPhaseSolver()->solve(untimed(farState()), {}, {})->moves);
        QVERIFY(conditionOf(TableSet::Optimal) == TableCondition::Missing);
    }

    void theTablesAreAnnouncedBeforeAnyIsWritten() {
        std::vector<std::size_t> announced;
        std::stop_source source;
        const StoringNotice notice = [&](std::size_t bytes) {
            announced.push_back(bytes);
            source.request_stop();
        };
        QVERIFY(m_solver->solve(untimed(farState()), {2, source.get_token()}, {.onStoring = notice}));
        source = {};
        QVERIFY(!FilterKeeper().get({2, source.get_token()}, notice));
        QCOMPARE(announced, (std::vector{PhaseTables::storedBytes, FarFilters::storedBytes}));
        QVERIFY(QDir(tableFolder()).entryList(QDir::Files).isEmpty());
        QVERIFY(descriptionOf(&optimalSolver).contains(tableSize(FarFilters::storedBytes)));
    }

    void evenNoTimeGivesTheTwoPhaseAnswer() {
        Request request{.state = farState(), .timeout = std::chrono::milliseconds(0)};
        const Answer answer = m_solver->solve(request, {}, {});
        QVERIFY(answer->algorithm == &kociembaSolver && !answer->provenOptimal && answer->lowerBound == 11);
        QVERIFY(answer->fallBack->cause == Cause::Timeout && applyAll(request.state, answer->moves).isSolved());
        request.maxMoves = 15;
        QVERIFY(m_solver->solve(request, {}, {}).error().cause == Cause::Timeout);
    }

    /// Shallow filters run the same code as the full ones, which take too long to build here.
    void filtersChangeNoAnswer() {
        FarFilters filters(6);
        filters.build({.threads = 2});
        const auto tables = PhaseTableKeeper::shared().get({});
        const auto find = [&](const Cubies& state, int length, const FarFilters* used, int threads) {
            Cutoff cutoff({}, deadlineAfter(std::nullopt));
            return findOfLength(state, length, tables->phase1, used, cutoff, {.threads = threads});
        };
        Random random(9);
        for (int i = 0; i < 60; ++i) {
            const Cubies state = applyAll({}, randomMoves(random, 7 + (i % 4)));
            std::optional<Moves> moves;
            for (int length = 1; !moves; ++length) {
                moves = find(state, length, nullptr, 1);
                QVERIFY(moves == find(state, length, &filters, 1));
            }
        }
    }

    void theFirstTaskInOrderWins() {
        for (const int threads : {1, 4}) {
            Cutoff cutoff({}, deadlineAfter(std::nullopt));
            const auto moves = cutoff.firstInOrder(18, {.threads = threads}, [](std::size_t task, Cutoff& own) {
                // Only the success of a lower task ends this one.
                while (task == 6 && !own.visit()) {
                }
                return task >= 5 ? std::optional(Moves{Move::at(static_cast<int>(task))}) : std::nullopt;
            });
            QVERIFY(moves == Moves{Move::at(5)} && !cutoff.reached());
        }
    }
};

const bool optimalTestAdded = addSuite<OptimalTest>();

} // namespace
} // namespace cubewright::testing

#include "optimal_test.moc"
