#include "support/suites.h"
#include "twisty/methods/lesson.h"
#include "twisty/methods/method_messages.h"
#include "twisty/methods/methods.h"
#include "twisty/methods/practice.h"
#include "twisty/state/notation.h"
#include "twisty/state/scramble.h"

#include <QTest>
#include <rapidcheck.h>

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace cubewright::testing {
namespace {

using namespace twisty;
using enum Lesson::Status;

/// A cube and the lesson that watches it.
struct Learner {
    Learner(const Facelets& start, const Course& course) : cube(start), lesson(*Lesson::plan(start, course)) {}
    /// On the cube that the algorithm solves.
    explicit Learner(std::string_view algorithm)
        : Learner(faceletsOf(inverse(applyAll(Cubies(), *parseMoves(algorithm)))), {&cfopSolver}) {}

    void make(const Turns& turns) {
        for (const Turn turn : turns) {
            cube = twisty::apply(cube, turn);
            lesson.turned(turn);
        }
    }
    Lesson::Status make(std::string_view turns) {
        make(*parseTurns(turns));
        return lesson.status();
    }
    void follow() { make(Turns{*lesson.nextTurn()}); }
    std::string next() const { return format(*lesson.nextTurn()); }
    bool hasSolved() const { return lesson.status() == Finished && letteredByCentres(cube) == faceletsOf(); }

    Facelets cube;
    Lesson lesson;
};

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongTurnIsNoticedAndTakenBack() {
        Learner learner("R U R' U R U2 R'");
        QCOMPARE(learner.lesson.stage()->caseName, "OLL 27 (Sune)");
        QCOMPARE(learner.make("R U"), OnTrack);
        QCOMPARE(learner.make("F D D"), Astray);
        QCOMPARE(format(learner.lesson.missedTurn()), "R'");
        QCOMPARE(format(learner.lesson.wayBack()), "D2 F'");
        learner.make(learner.lesson.wayBack());
        QCOMPARE(learner.lesson.status(), OnTrack);
        QCOMPARE(learner.lesson.turnsDoneInStage(), 2U);
        learner.make(learner.lesson.restOfStage());
        QVERIFY(learner.hasSolved());
    }

    void twoQuarterTurnsMakeAHalfTurn() {
        for (const char* quarter : {"U", "U'"}) {
            Learner learner("R U R' U R U2 R'");
            learner.make("R U R' U R");
            QCOMPARE(learner.make(quarter), Halfway);
            QCOMPARE(learner.next(), quarter);
            QCOMPARE(learner.make("B"), Astray);
            QCOMPARE(learner.make("B'"), Halfway);
            QCOMPARE(learner.make(quarter), OnTrack);
            QCOMPARE(learner.make("R'"), Finished);
        }
    }

    void beginnersSeeEachAlgorithmWhole() {
        const char* turns = "U' U R U' R' U' F' U F";
        const Facelets start = applyAll(faceletsOf(), inverse(*parseTurns(turns)));
        Learner patient(start, {});
        QCOMPARE(format(patient.lesson.restOfStage()), turns);
        Learner quick(start, {});
        QCOMPARE(quick.make("R"), OnTrack);
        QCOMPARE(quick.lesson.turnsDoneInStage(), 3U);
    }

    void undoingStepsBack() {
        Learner learner("R U R' U R U2 R'");
        learner.make("R U R' U R U U");
        QCOMPARE(learner.make("U'"), Halfway);
        QCOMPARE(learner.make("U' R'"), OnTrack);
        QCOMPARE(learner.lesson.turnsDoneInStage(), 4U);
    }

    void faceTurnsDoForWideAndSliceTurns() {
        Learner learner("r U R' U' M U R U' R'");
        QCOMPARE(learner.make("L"), OnTrack);
        QCOMPARE(learner.next(), "x");
        QCOMPARE(learner.make("F R' F'"), OnTrack);
        QCOMPARE(learner.make("R"), Halfway);
        QCOMPARE(learner.next(), "L'");
        QCOMPARE(learner.make("L' U R U' R'"), Finished);
    }

    void aWideTurnMayBeMadeLayerByLayer() {
        Learner learner("r U R' U' M U R U' R'");
        QCOMPARE(learner.make("R"), Halfway);
        QCOMPARE(learner.next(), "M'");
        QCOMPARE(learner.make("M'"), OnTrack);
        QCOMPARE(learner.next(), "U");
    }

    void turningTheWholeCubeIsNeverWrong() {
        Learner learner("R U R' U R U2 R'");
        QCOMPARE(learner.make("R x y"), OnTrack);
        learner.follow();
        learner.follow();
        QCOMPARE(learner.next(), "U");
    }

    void theFocusFollowsThePieces() {
        Learner learner("R U R'");
        const auto lit = [&] { return learner.lesson.focus(); };
        QCOMPARE(lit().count(), 6U + 3 + 2);
        QVERIFY(lit()[cornerFacelets[0][0]] && lit()[edgeFacelets[3][0]]);
        QCOMPARE(learner.lesson.pieceColours(), (std::vector{Face::D, Face::F, Face::R}));
        learner.make("y");
        QVERIFY(lit()[cornerFacelets[1][0]] && lit()[edgeFacelets[0][0]]);
    }

    void theColoursThatAreNamedAreThoseInFocus() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const Facelets start =
                applyAll(faceletsOf(randomState(random)), rotationToBottom(allFaces[random.below(faceCount)]));
            Learner learner(start, {.cross = allFaces[random.below(faceCount)]});
            for (; learner.lesson.stage() != nullptr && learner.lesson.stage()->kind <= StageKind::MiddleEdges;
                 learner.follow()) {
                const std::bitset<faceletCount> focus = learner.lesson.focus();
                std::vector<Face> lit;
                for (int facelet = 0; facelet < faceletCount; ++facelet) {
                    if (focus[facelet] && facelet != centreOf(faceOfFacelet(facelet)))
                        lit.push_back(learner.cube[facelet]);
                }
                RC_ASSERT(std::ranges::is_permutation(lit, learner.lesson.pieceColours()));
            }
        }));
    }

    void aFumblingLearnerAlwaysArrives() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const Course course{random.below(2) == 0 ? &cfopSolver : &layerByLayerSolver,
                                allFaces[random.below(faceCount)]};
            Learner learner(faceletsOf(randomState(random)), course);
            for (int slip = 0; slip < 8 && learner.lesson.nextTurn(); ++slip) {
                for (std::size_t turns = random.below(20); turns > 0 && learner.lesson.nextTurn(); --turns)
                    learner.follow();
                learner.make(Turns{Turn::of(allFaces[random.below(faceCount)], static_cast<Turn::Kind>(random.below(4)),
                                            1 + static_cast<int>(random.below(3)))});
                if (learner.lesson.status() == Finished)
                    return;
                if (random.below(3) == 0)
                    learner = Learner(learner.cube, course);
            }
            for (int turns = 0; turns < 300 && learner.lesson.nextTurn(); ++turns)
                learner.follow();
            RC_ASSERT(learner.hasSolved());
        }));
    }

    void aCubeThatCannotBeSolvedIsRefused() {
        Cubies twisted;
        twisted.twists[0] = 1;
        QCOMPARE(Lesson::plan(faceletsOf(twisted), {}).error().cause, Error::Cause::TwistedCorner);
    }

    void everyStageAndCaseCanBePractised() {
        Random random(3);
        for (const Algorithm method : {&layerByLayerSolver, &cfopSolver}) {
            for (const StageKind stage : stagesOf(method)) {
                QVERIFY(!aimOf(stage).isEmpty());
                std::vector<std::optional<Case>> choices{std::nullopt};
                for (const Case& only : casesOf(method, stage))
                    choices.emplace_back(only);
                for (const std::optional<Case>& only : choices) {
                    const Face cross = allFaces[random.below(faceCount)];
                    Learner learner(practiceCube({method, stage, only}, cross, random), {method, cross, stage});
                    QCOMPARE(learner.cube[centreOf(Face::D)], cross);
                    const Stage& first = *learner.lesson.stage();
                    QVERIFY(!only || only == (Case{first.caseName, first.situation}));
                    QVERIFY(!only || !caseTitle(first).isEmpty());
                    while (learner.lesson.status() != Finished) {
                        QCOMPARE(learner.lesson.stage()->kind, stage);
                        learner.make(learner.lesson.restOfStage());
                    }
                }
            }
        }
    }

    void practiceIsFreshEachTimeAndFollowsItsSeed() {
        const Exercise exercise{&cfopSolver, StageKind::Pair};
        Random random(4);
        Random twin(4);
        std::set<Facelets> cubes;
        for (int count = 0; count < 10; ++count) {
            const Facelets cube = practiceCube(exercise, Face::U, random);
            QVERIFY(cubes.insert(cube).second);
            QCOMPARE(practiceCube(exercise, Face::U, twin), cube);
        }
    }
};

const bool lessonTestAdded = addSuite<LessonTest>();

} // namespace
} // namespace cubewright::testing

#include "lesson_test.moc"
