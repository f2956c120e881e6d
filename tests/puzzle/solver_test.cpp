#include "puzzle/packing/solver.h"
#include "support/brute/brute_force.h"
#include "support/samples.h"
#include "support/suites.h"

#include <QTest>
#include <rapidcheck.h>

namespace cubewright::testing {
namespace {

using End = SolveResult::End;

std::vector<Solution> listed(const Puzzle& puzzle, int threads, std::size_t most = unlimited) {
    std::vector<Solution> solutions;
    const auto keep = [&](Solution solution) {
        solutions.push_back(std::move(solution));
        return solutions.size() < most;
    };
    solve(puzzle, {.onSolution = keep, .enough = 1}, {.threads = threads});
    return solutions;
}

/// It has far too many solutions to count.
Puzzle endless() {
    return puzzleOf({.required = block(8, 8, 8)}, std::vector(256, block(2, 1, 1)));
}

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void countsAsBruteForceDoes() {
        QVERIFY(rc::check([] {
            for (const Puzzle& puzzle : {anyPuzzle(), anyPuzzle(), anyExactPuzzle()}) {
                const Counts found = solve(puzzle).counts;
                const Counts expected = brute::counts(puzzle);
                RC_ASSERT(found.arrangements == expected.arrangements);
                RC_ASSERT(found.distinct == expected.distinct);
                RC_ASSERT(found.distinctMirror == expected.distinctMirror);
            }
        }));
    }

    void listsEachArrangementOnceWithItsShapes() {
        QVERIFY(rc::check([] {
            const Puzzle puzzle = anyPuzzle();
            const std::vector<Solution> solutions = listed(puzzle, 1);
            std::set<brute::Packing> packings;
            for (const Solution& solution : solutions)
                packings.insert(brute::packingOf(solution));
            RC_ASSERT(packings.size() == solutions.size());
            RC_ASSERT(packings == brute::packings(puzzle));
            for (const Part& part : solutions.empty() ? Solution{} : solutions.back())
                RC_ASSERT(Shape(part.cells).cells() == puzzle.shapes[part.shape].cells());
        }));
    }

    /// Only trees with thousands of leaves get as far as the endgame.
    void listsLargerSymmetricPuzzlesAsBruteForceDoes() {
        const Cells v = flat({"##", "#."});
        const Cells l = flat({"###", "#.."});
        const Cells domino = block(2, 1, 1);
        Cells shell = block(3, 2, 3);
        const Cells middle{{1, 0, 1}, {1, 1, 1}};
        std::erase_if(shell, [&](Cell cell) { return cell.x == 1 && cell.z == 1; });
        for (const Puzzle& puzzle : {puzzleOf({.required = block(3, 2, 3)}, std::vector(6, v)),
                                     puzzleOf({.required = block(6, 1, 6)}, std::vector(18, domino)),
                                     puzzleOf({.required = block(3, 2, 3)}, {leftScrew, rightScrew, l, v, v}),
                                     puzzleOf({shell, middle}, {l, l, v, v, v}),
                                     puzzleOf({.optional = block(3, 2, 2)}, {v, domino, domino, domino}),
                                     puzzleOf({shell, middle}, {l, l, v, v}, {domino, leftScrew})}) {
            std::multiset<brute::Packing> packings;
            for (const Solution& solution : listed(puzzle, 2))
                packings.insert(brute::packingOf(solution));
            QVERIFY(std::ranges::equal(packings, brute::packings(puzzle)));
            QCOMPARE(solve(puzzle).counts, brute::counts(puzzle));
        }
    }

    /// The counts of domino tilings are OEIS A028452 and A004003.
    void countsTilingsWithNoUniquePiece() {
        const auto tilings = [](const Cells& box) {
            return solve(puzzleOf({.required = box}, std::vector(box.size() / 2, block(2, 1, 1)))).counts.arrangements;
        };
        QCOMPARE(tilings(block(3, 3, 4)), 117805U);
        QCOMPARE(tilings(block(6, 1, 6)), 6728U);
    }

    /// A change to these figures means that the search has changed, on purpose or not.
    void walksTheSameTreeEverywhere() {
        QCOMPARE(solve(classic("soma-3x3x3")).nodes, 5404U);
        QCOMPARE(solve(classic("pentominoes-6x10")).nodes, 658836U);
    }

    void progressFollowsTheWorkDone() {
        std::vector<double> shares;
        solve(classic("pentominoes-6x10"), {}, {.progress = [&](double share) { shares.push_back(share); }});
        // Pulses come after equal numbers of nodes.
        for (std::size_t pulse = shares.size() / 4; pulse < shares.size(); ++pulse)
            QVERIFY(std::abs(shares[pulse] - static_cast<double>(pulse) / static_cast<double>(shares.size())) < 0.2);
        shares.clear();
        solve(endless(), {.steps = 2'000'000}, {.progress = [&](double share) { shares.push_back(share); }});
        QVERIFY(shares.back() > 0 && shares.back() < 1e-20);
    }

    void threadsChangeNeitherOrderNorCounts() {
        const Puzzle puzzle = classic("pentominoes-6x10");
        const std::vector<Solution> alone = listed(puzzle, 1);
        QCOMPARE(alone.size(), 9356U);
        QVERIFY(listed(puzzle, 4) == alone);
        QVERIFY(listed(puzzle, 3, 500) == std::vector(alone.begin(), alone.begin() + 500));
        QCOMPARE(solve(puzzle, {}, {.threads = 5}).counts, (Counts{9356, 2339, 2339}));
    }

    void stopsAtEnoughInTheCountingAskedFor() {
        const SolveResult result = solve(classic("soma-3x3x3"), {.counting = Counting::DistinctMirror, .enough = 100});
        QCOMPARE(result.end, End::Enough);
        QVERIFY(result.counts.distinctMirror >= 100 && result.counts.distinctMirror < 240);
    }

    void saysWhyItWasCutShort() {
        QCOMPARE(solve(endless(), {.steps = 1000}).end, End::OutOfSteps);
        const auto soon = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
        QCOMPARE(solve(endless(), {.deadline = soon}, {.threads = 2}).end, End::OutOfTime);
        std::stop_source source;
        const SolveOptions stopping{.onCounts = [&](const Counts&) { source.request_stop(); }};
        QCOMPARE(solve(endless(), stopping, {3, source.get_token()}).end, End::Stopped);
    }

    void noticesThatAShapeHasTooFewPlacementsLeft() {
        // Two linked rings beside a floor. Dominoes fit the rings' places too, and then tile the floor in vain.
        const Cells ring = flat({"###", "#.#", "###"});
        Cells target = moved(block(10, 1, 10), {6, 0, 0});
        for (const Cell cell : ring)
            target.insert(target.end(), {{cell.x, 1, cell.z}, {cell.x + 1, cell.z, 1}});
        std::vector<Cells> pieces(50, block(2, 1, 1));
        pieces.insert(pieces.end(), 2, ring);
        QCOMPARE(solve(puzzleOf({sorted(target)}, pieces), {.enough = 1, .steps = 100'000}).end, End::Enough);
        pieces.resize(46);
        pieces.insert(pieces.end(), 3, ring);
        const SolveResult result = solve(puzzleOf({sorted(target)}, pieces), {.steps = 100'000});
        QVERIFY(result.complete() && !result.obstacle && result.counts == Counts{});
    }

    void solvesAtTheLimits() {
        const Target largest{.required = block(8, 8, 8)};
        QCOMPARE(solve(puzzleOf(largest, std::vector(512, block(1, 1, 1)))).counts, (Counts{1, 1, 1}));
        QCOMPARE(solve(puzzleOf(largest, std::vector(8, block(8, 1, 8)))).counts, (Counts{3, 1, 1}));
        QCOMPARE(solve(puzzleOf({.optional = largest.required}, {block(4, 4, 4)})).counts.arrangements, 125U);
        const Target farApart{.required = {{-1000, -1000, -1000}, {1000, 1000, 1000}}};
        QCOMPARE(solve(puzzleOf(farApart, {block(1, 1, 1), block(1, 1, 1)})).counts, (Counts{1, 1, 1}));
    }

    void solvesWithoutCubesOrPieces() {
        QCOMPARE(solve(puzzleOf({}, {})).counts, (Counts{1, 1, 1}));
        QCOMPARE(solve(puzzleOf({}, {}, {block(1, 1, 1)})).counts, (Counts{1, 1, 1}));
        QCOMPARE(solve(puzzleOf({.optional = block(2, 1, 1)}, {})).counts, (Counts{1, 1, 1}));
        QCOMPARE(solve(puzzleOf({}, {block(1, 1, 1)})).counts, Counts{});
        QCOMPARE(solve(puzzleOf({.required = block(2, 1, 1)}, {})).counts, Counts{});
    }
};

const bool solverTestAdded = addSuite<SolverTest>();

} // namespace
} // namespace cubewright::testing

#include "solver_test.moc"
