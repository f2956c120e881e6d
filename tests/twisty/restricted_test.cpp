#include "support/suites.h"
#include "twisty/cube_samples.h"
#include "twisty/methods/methods.h"
#include "twisty/restricted/subgroup.h"
#include "twisty/solvers/solvers.h"
#include "twisty/state/notation.h"
#include "twisty/state/scramble.h"

#include <QTest>

namespace cubewright::testing {
namespace {

using namespace twisty;
using enum Error::Cause;

Settings only(std::string_view letters) {
    Settings settings{.timeout = std::chrono::hours(1), .faces = {0}};
    for (const char letter : letters)
        settings.faces = settings.faces.with(*faceOf(letter));
    return settings;
}

Answer solved(std::string_view scramble, const Settings& settings) {
    return Solvers::shared().solve(scrambled(scramble), settings, {});
}

class RestrictedTest : public QObject {
    Q_OBJECT

private slots:
    void groupsHaveTheirPublishedOrders() {
        QCOMPARE(Subgroup(*parseMoves("R U")).order(), 73'483'200.0);
        QCOMPARE(Subgroup(*parseMoves("R U F")).order(), 170'659'735'142'400.0);
        QCOMPARE(Subgroup(*parseMoves("U2 R2 F2 D2 L2 B2")).order(), 663'552.0);
        QCOMPARE(Subgroup(*parseMoves("U R F D L")).order(), 43'252'003'274'489'856'000.0);
    }

    void solvesWithEverySetOfFaces() {
        Random random(1);
        for (FaceSet faces{1}; !faces.isAll(); ++faces.bits) {
            Moves scramble = randomMoves(random, 300);
            std::erase_if(scramble, [&](Move move) { return !faces.contains(move.face()); });
            const Cubies state = applyAll(Cubies(), scramble);
            const Answer answer =
                Solvers::shared().solve(state, {.timeout = std::chrono::hours(1), .first = true, .faces = faces}, {});
            QVERIFY2(answer, format(faces).c_str());
            QVERIFY(applyAll(state, answer->moves).isSolved());
            QVERIFY(std::ranges::all_of(answer->moves, [&](Move move) { return faces.contains(move.face()); }));
        }
    }

    void provesWhatCannotBeReached() {
        QCOMPARE(solved("F", only("RU")).error().cause, Unreachable);
        QCOMPARE(solved("F", only("RLUD")).error().code(), "UNSOLVABLE_STATE");
        // This cycle of three corners moves only pieces that R and U move.
        QCOMPARE(solved("R' F R' B2 R F' R' B2 R2", only("RU")).error().cause, Unreachable);
    }

    void makesUpForAMissingFace() {
        const Answer answer = solved("B", only("URFDL"));
        QVERIFY(answer->moves.size() <= 20);
        QCOMPARE(format(answer->moves).find('B'), std::string::npos);
    }

    void nearStatesGetTheirShortestSolution() {
        const Answer sune = solved("R U R' U R U2 R'", only("RU"));
        QCOMPARE(format(sune->moves), "R U2 R' U' R U' R'");
        QVERIFY(sune->provenOptimal);

        Settings tight = only("RU");
        tight.maxMoves = 6;
        const Error error = solved("R U R' U R U2 R'", tight).error();
        QCOMPARE(error.cause, MaxMovesExceeded);
        QCOMPARE(error.count, 7);
    }

    void aStopKeepsTheBestSoFar() {
        std::stop_source stop;
        const Answer answer =
            Solvers::shared().solve(scrambled("(R U2 F' R2 U F2 U')5 R F"), only("RUF"), {.stop = stop.get_token()},
                                    {.onBetter = [&](const Moves&) { stop.request_stop(); }});
        QVERIFY(answer->cutShort);
    }

    void otherSolversNeedAllFaces() {
        Settings settings = only("RU");
        settings.algorithm = &cfopSolver;
        QCOMPARE(solved("R", settings).error().cause, FacesNotSupported);
    }
};

const bool restrictedTestAdded = addSuite<RestrictedTest>();

} // namespace
} // namespace cubewright::testing

#include "restricted_test.moc"
