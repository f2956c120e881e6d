#include "support/suites.h"
#include "twisty/cube_samples.h"
#include "twisty/learned/learned.h"
#include "twisty/methods/methods.h"
#include "twisty/optimal/optimal.h"
#include "twisty/reading/state_reader.h"
#include "twisty/solvers/scrambler.h"
#include "twisty/solvers/solvers.h"
#include "twisty/state/notation.h"
#include "twisty/two_phase/two_phase.h"

#include <QTest>
#include <rapidcheck.h>

#include <stdexcept>

namespace cubewright::testing {
namespace {

using namespace twisty;
using enum Error::Cause;

constexpr std::chrono::hours ample(1);

using Script = std::function<Answer(Algorithm, const Request&, const Listener&)>;

class ScriptedSolver : public Solver {
public:
    ScriptedSolver(Algorithm algorithm, Script script) : m_algorithm(algorithm), m_script(std::move(script)) {}

    std::string version() const override { return "test"; }
    Answer solve(const Request& request, const Job&, const Listener& listener) override {
        return m_script(m_algorithm, request, listener);
    }

private:
    Algorithm m_algorithm;
    Script m_script;
};

Solvers scripted(Script script) {
    return Solvers([script = std::move(script)](const Settings& settings) {
        return std::make_unique<ScriptedSolver>(settings.algorithm, script);
    });
}

Solution solutionOf(std::string_view moves) {
    return {.moves = *parseMoves(moves)};
}

class SolversTest : public QObject {
    Q_OBJECT

private slots:
    void everyAnswerSolvesItsCube() {
        QVERIFY(rc::check([] {
            const Cubies state = anyState();
            const Algorithm algorithm = *rc::gen::element(&kociembaSolver, &layerByLayerSolver, &cfopSolver);
            const Answer answer =
                Solvers::shared().solve(state, {.algorithm = algorithm, .timeout = ample, .first = true}, {});
            RC_ASSERT(answer->algorithm == algorithm);
            const std::vector<Step> steps = stepsOf(state, *answer);
            RC_ASSERT(steps.back().after.isSolved());
            RC_ASSERT((steps.back().stage != nullptr) == algorithm->isTeachingMethod);
        }));
    }

    void theSolvedCubeHasAnEmptySolution() {
        for (const Algorithm algorithm : allAlgorithms()) {
            const Answer answer = Solvers::shared().solve({}, {.algorithm = algorithm}, {});
            QVERIFY(answer->moves.empty());
            QCOMPARE(answer->algorithm, algorithm);
        }
    }

    void wrongMovesAreNeverShown() {
        Solvers solvers = scripted([](Algorithm, const Request&, const Listener& listener) {
            for (const char* moves : {"R R R", "U", "R2 R2 R2 R", "R'"})
                listener.better(*parseMoves(moves));
            return solutionOf("R R R");
        });
        std::string heard;
        const Listener listener{.onBetter = [&](const Moves& moves) { heard += format(moves) + ";"; }};
        QVERIFY(solvers.solve(scrambled("R"), {}, {}, listener));
        QCOMPARE(heard, "R R R;R';");
        QCOMPARE(solvers.solve(scrambled("U"), {}, {}).error().code(), "ALGORITHM_FAILURE");
        QCOMPARE(solvers.solve(scrambled("R"), {.maxMoves = 2}, {}).error().code(), "MAX_MOVES_EXCEEDED");
        QCOMPARE(solvers.solve(scrambled("R"), {.faces = {1}}, {}).error().cause, WrongAnswer);
    }

    void whatASolverThrowsBecomesAnError() {
        Solvers solvers = scripted([](Algorithm algorithm, const Request&, const Listener&) -> Answer {
            if (algorithm == &optimalSolver)
                throw std::bad_alloc();
            throw std::runtime_error("no threads");
        });
        QCOMPARE(solvers.solve(scrambled("R"), {.algorithm = &optimalSolver}, {}).error().code(), "OUT_OF_MEMORY");
        QCOMPARE(solvers.solve(scrambled("R"), {}, {}).error().code(), "WORKER_ERROR");
    }

    void theLearnedSolverFallsBackUnlessStopped() {
        Solvers solvers = scripted([](Algorithm algorithm, const Request& request, const Listener&) -> Answer {
            if (algorithm == &learnedSolver || request.timeout < std::chrono::seconds(1))
                return Error{.cause = Timeout};
            return solutionOf("R'");
        });
        const Settings settings{.algorithm = &learnedSolver, .timeout = std::chrono::milliseconds(1)};
        const Answer answer = solvers.solve(scrambled("R"), settings, {});
        QCOMPARE(answer->algorithm, &kociembaSolver);
        QCOMPARE(answer->fallBack->cause, Timeout);

        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(solvers.solve(scrambled("R"), settings, {.stop = stop.get_token()}).error().cause, Cancelled);
    }

    void keepsOnlyAnswersThatRepeat() {
        int asked = 0;
        Solvers solvers = scripted([&](Algorithm algorithm, const Request&, const Listener&) {
            ++asked;
            Solution solution = solutionOf("R'");
            solution.cutShort = algorithm == &optimalSolver;
            return solution;
        });
        for (const Algorithm algorithm : {&kociembaSolver, &optimalSolver, &learnedSolver}) {
            for (const int maxMoves : {5, 5, 6})
                QVERIFY(solvers.solve(scrambled("R"), {.algorithm = algorithm, .maxMoves = maxMoves}, {}));
        }
        QCOMPARE(asked, 2 + 3 + 3);
    }

    void aKeptAnswerCountsOnlyWithinTheTimeLimit() {
        using std::chrono::seconds;
        int asked = 0;
        Solvers solvers = scripted([&](Algorithm, const Request& request, const Listener&) -> Answer {
            ++asked;
            if (request.timeout < seconds(3))
                return Error{.cause = Timeout};
            return Solution{.moves = *parseMoves("R'"), .milliseconds = 3000};
        });
        QVERIFY(solvers.solve(scrambled("R"), {.timeout = seconds(60)}, {}));
        QVERIFY(solvers.solve(scrambled("R"), {.timeout = seconds(4)}, {}));
        QCOMPARE(asked, 1);
        QVERIFY(!solvers.solve(scrambled("R"), {.timeout = seconds(2)}, {}));
        QCOMPARE(asked, 2);
    }

    void theCacheDropsTheLeastRecentlyUsed() {
        int asked = 0;
        Solvers solvers = scripted([&](Algorithm, const Request&, const Listener&) {
            ++asked;
            return solutionOf("R'");
        });
        const auto isKnown = [&, state = scrambled("R")](int maxMoves) {
            const int before = asked;
            return solvers.solve(state, {.maxMoves = maxMoves}, {}) && asked == before;
        };
        for (int maxMoves = 1; maxMoves <= 1000; ++maxMoves)
            QVERIFY(!isKnown(maxMoves));
        QVERIFY(isKnown(1) && !isKnown(1001));
        QVERIFY(isKnown(1) && !isKnown(2));
    }

    void theStoredNamesFindTheirSolvers() {
        for (const std::string_view id : {"kociemba", "optimal", "layer-by-layer", "cfop", "slm"})
            QCOMPARE(algorithmOf(id).value()->id, id);
        QVERIFY(!algorithmOf("Kociemba"));
        for (const Algorithm algorithm : allAlgorithms()) {
            QCOMPARE(algorithmOf(algorithm->id).value(), algorithm);
            QVERIFY(!nameOf(algorithm).isEmpty() && !descriptionOf(algorithm).isEmpty() && algorithm->colour != 0);
        }
    }

    void aBatchKeepsItsOrderAroundBadLines() {
        std::vector<Result<Cubies, Error>> states;
        states.reserve(100);
        for (int index = 0; index < 100; ++index)
            states.push_back(index % 7 == 0 ? parseState("") : cubiesOf(Move::at(index % moveCount)));
        std::vector<std::pair<std::size_t, Answer>> answers;
        Solvers::shared().solveAll(
            states, {.timeout = ample}, {.threads = 4},
            [&](std::size_t index, const Answer& answer) { answers.emplace_back(index, answer); });
        QCOMPARE(answers.size(), states.size());
        for (int index = 0; index < 100; ++index) {
            const auto& [given, answer] = answers[index];
            QCOMPARE(given, static_cast<std::size_t>(index));
            QVERIFY(index % 7 == 0 ? !answer : answer->moves == Moves{Move::at(index % moveCount).inverse()});
        }
    }

    void scramblesFollowTheirSeed() {
        Random random("monday");
        QVERIFY(applyAll(Cubies(), makeScramble("monday", ScrambleKind::RandomState)->moves) == randomState(random));
        const Scramble fresh = *makeScramble({}, ScrambleKind::Turns);
        QCOMPARE(fresh.seed.size(), 36U);
        QVERIFY(makeScramble(fresh.seed, ScrambleKind::Turns)->moves == fresh.moves);
        QVERIFY(makeScramble(QStringLiteral("큐😀").repeated(32).toStdString(), ScrambleKind::Turns));
        QCOMPARE(makeScramble(std::string(65, 'a'), ScrambleKind::Turns).error().cause, SeedTooLong);
    }
};

const bool solversTestAdded = addSuite<SolversTest>();

} // namespace
} // namespace cubewright::testing

#include "solvers_test.moc"
