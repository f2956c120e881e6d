#include "support/scratch.h"
#include "support/suites.h"
#include "twisty/learned/beam.h"
#include "twisty/learned/endings.h"
#include "twisty/learned/learned.h"
#include "twisty/solvers/solvers.h"
#include "twisty/state/notation.h"
#include "twisty/state/scramble.h"
#include "twisty/two_phase/two_phase.h"

#include <QTest>
#include <rapidcheck.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <stop_token>
#include <vector>

namespace cubewright::testing {
namespace {

using namespace twisty;
using enum Error::Cause;

QByteArray varint(qsizetype value) {
    QByteArray bytes;
    for (; value >= 0x80; value >>= 7)
        bytes.append(static_cast<char>(value | 0x80));
    return bytes.append(static_cast<char>(value));
}
QByteArray number(int field, int value) {
    return varint(field << 3) + varint(value);
}
QByteArray part(int field, const QByteArray& bytes) {
    return varint((field << 3) | 2) + varint(bytes.size()) + bytes;
}

/// An ONNX file that multiplies its input by a matrix of one value, by the field numbers of onnx.proto.
QByteArray modelOf(const char* input, int columns, float weight) {
    constexpr int floatType = 1;
    constexpr int int64Type = 7;
    const auto declared = [](const char* name, int type) { return part(1, name) + part(2, part(1, number(1, type))); };
    const QByteArray toFloat = part(1, "to") + number(3, floatType) + number(20, 2);
    const QByteArray weights = QByteArray(reinterpret_cast<const char*>(&weight), sizeof weight).repeated(54 * columns);
    const QByteArray graph =
        part(1, part(1, input) + part(2, "x") + part(4, "Cast") + part(5, toFloat)) +
        part(1, part(1, "x") + part(1, "w") + part(2, "logits") + part(4, "MatMul")) + part(2, "test") +
        part(5, number(1, 54) + number(1, columns) + number(2, floatType) + part(8, "w") + part(9, weights)) +
        part(11, declared(input, int64Type)) + part(12, declared("logits", floatType));
    return number(1, 7) + part(7, graph) + part(8, number(2, 13));
}

/// Knows the way back from one scramble, and nothing else.
class Guide : public Network {
public:
    explicit Guide(const Moves& scramble) {
        for (const Move move : scramble)
            m_way.emplace_back(apply(m_way.empty() ? Cubies() : m_way.back().first, move), move.inverse());
    }

    std::optional<Error> judge(std::span<const Cubies> states, std::span<Opinion> opinions,
                               const std::stop_token&) const override {
        for (std::size_t index = 0; index < states.size(); ++index) {
            opinions[index] = {};
            if (const auto known = std::ranges::find(m_way, states[index], &Waypoint::first); known != m_way.end())
                opinions[index].logits[known->second.index] = 10;
        }
        return std::nullopt;
    }

private:
    using Waypoint = std::pair<Cubies, Move>;
    std::vector<Waypoint> m_way;
};

class LearnedTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const auto network = loadNetwork({});
        m_hasRuntime = network || network.error().cause != NoRuntime;
        QVERIFY2(m_hasRuntime || !qEnvironmentVariableIsSet("CI"), "CI must test the real model.");
    }

    void theTableKnowsFiveMovesAndNoMore() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const Moves scramble = randomMoves(random, static_cast<int>(random.below(Endings::longest + 1)));
            const Cubies state = applyAll(Cubies(), scramble);
            const std::optional<Moves> ending = Endings::shared().find(state);
            RC_ASSERT(ending && ending->size() <= scramble.size() && applyAll(state, *ending).isSolved());
        }));
        QVERIFY(!Endings::shared().find(scrambled("R U F D L B")));
    }

    void theSearchGoesWhereTheNetworkPoints() {
        Random random(1);
        const Moves scramble = randomMoves(random, 16);
        const Cubies start = applyAll(Cubies(), scramble);
        const Guide guide(scramble);
        const auto moves = searchBeam(guide, start, {.width = 4, .moves = 16}, {});
        QVERIFY(moves && applyAll(start, *moves).isSolved());
        QCOMPARE(searchBeam(guide, start, {.width = 4, .moves = 15}, {}).error().cause, MaxMovesExceeded);
        QCOMPARE(searchBeam(Guide({}), start, {.width = 256, .moves = 30}, {}).error().cause, MaxMovesExceeded);
    }

    void theSearchEndsOnAStopOrAtItsDeadline() {
        const Cubies start = scrambled("R U F D L B R U");
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(searchBeam(Guide({}), start, {.moves = 30}, {.stop = stop.get_token()}).error().cause, Cancelled);
        QCOMPARE(searchBeam(Guide({}), start, {.moves = 30, .deadline = {}}, {}).error().cause, Timeout);
    }

    void theBuiltInModelSolvesRandomStates() {
        if (!m_hasRuntime)
            QSKIP(noRuntime);
        constexpr std::size_t states = 5;
        Random random(2);
        const auto solver = makeLearnedSolver();
        QVERIFY(!solver->prepare(states, {}, {}));
        std::size_t moves = 0;
        for (std::size_t count = 0; count < states; ++count) {
            const Request request{.state = randomState(random), .timeout = std::nullopt};
            std::vector<std::size_t> lengths;
            const Answer answer = solver->solve(request, {.threads = 2},
                                                {[&](const Moves& better) { lengths.push_back(better.size()); }});
            QVERIFY(answer && applyAll(request.state, answer->moves).isSolved());
            QVERIFY(answer->algorithm == &learnedSolver && !answer->cutShort);
            QVERIFY(std::ranges::is_sorted(lengths, std::greater()) && lengths.back() == answer->moves.size());
            moves += answer->moves.size();
        }
        QCOMPARE_LE(moves, 23 * states);
    }

    void aStopKeepsTheBestSolutionSoFar() {
        if (!m_hasRuntime)
            QSKIP(noRuntime);
        Random random(3);
        std::stop_source stop;
        const Request request{.state = randomState(random), .timeout = std::nullopt};
        const Answer answer = makeLearnedSolver()->solve(request, {.stop = stop.get_token()},
                                                         {[&](const Moves&) { stop.request_stop(); }});
        QVERIFY(answer && answer->cutShort && applyAll(request.state, answer->moves).isSolved());
    }

    void aUsersModelNeedsOnlyLogits() {
        if (!m_hasRuntime)
            QSKIP(noRuntime);
        const Scratch scratch;
        const auto solver = makeLearnedSolver(scratch.path("modèle.onnx").toStdString());
        QCOMPARE(solver->prepare(1, {}, {})->cause, BadModel);
        scratch.write("modèle.onnx", modelOf("facelets", moveCount, 0));
        QVERIFY(!solver->prepare(1, {}, {}));
        const Answer answer = solver->solve({.state = scrambled("R U F D L B"), .timeout = std::nullopt}, {}, {});
        QCOMPARE(format(answer->moves), "B' L' D' F' U' R'");
    }

    void aBadModelFallsBackAndSaysWhy_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("mention");
        QTest::newRow("empty") << QByteArray() << QString();
        QTest::newRow("text") << QByteArray("This is no model.") << QString();
        QTest::newRow("cut off") << modelOf("facelets", moveCount, 0).left(200) << QString();
        QTest::newRow("other input") << modelOf("pixels", moveCount, 0) << QStringLiteral("facelets");
        QTest::newRow("too few outputs") << modelOf("facelets", 12, 0) << QStringLiteral("logits");
        QTest::newRow("no numbers") << modelOf("facelets", moveCount, std::numeric_limits<float>::quiet_NaN())
                                    << QStringLiteral("NaN");
    }

    void aBadModelFallsBackAndSaysWhy() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, mention);
        const Scratch scratch;
        const Answer answer = Solvers::shared().solve(scrambled("R U F"),
                                                      {.algorithm = &learnedSolver,
                                                       .timeout = std::chrono::hours(1),
                                                       .model = scratch.write("bad.onnx", bytes).toStdString()},
                                                      {});
        QVERIFY(answer && answer->algorithm == &kociembaSolver && answer->fallBack);
        QCOMPARE(answer->fallBack->cause, m_hasRuntime ? BadModel : NoRuntime);
        QVERIFY(!m_hasRuntime || QString::fromStdString(answer->fallBack->text).contains(mention));
    }

    void noTimeIsATimeout() {
        if (!m_hasRuntime)
            QSKIP(noRuntime);
        const Request request{.state = scrambled("R U F D L B R U"), .timeout = std::chrono::milliseconds(0)};
        QCOMPARE(makeLearnedSolver()->solve(request, {}, {}).error().cause, Timeout);
    }

private:
    static constexpr const char* noRuntime = "There is no ONNX Runtime. See packaging/get-onnxruntime.";

    bool m_hasRuntime = false;
};

const bool learnedTestAdded = addSuite<LearnedTest>();

} // namespace
} // namespace cubewright::testing

#include "learned_test.moc"
