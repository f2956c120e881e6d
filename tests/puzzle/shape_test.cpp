#include "puzzle/geometry/shape.h"
#include "puzzle/geometry/target.h"
#include "support/samples.h"
#include "support/suites.h"

#include <QTest>
#include <rapidcheck.h>

#include <algorithm>

namespace cubewright::testing {
namespace {

class ShapeTest : public QObject {
    Q_OBJECT

private slots:
    void rotationsAreAGroupWithoutReflections() {
        QCOMPARE(rotations().size(), 24U);
        QCOMPARE(std::ranges::count_if(isometries(), &Isometry::reflects), 24);
        for (const Isometry& first : rotations()) {
            QVERIFY(!first.reflects());
            for (const Isometry& second : rotations())
                QCOMPARE(std::ranges::count(rotations(), second * first), 1);
        }
    }

    void quarterTurnsAreAnticlockwise() {
        QCOMPARE(quarterTurns[0](Cell{0, 1, 0}), (Cell{0, 0, 1}));
        QCOMPARE(quarterTurns[1](Cell{0, 0, 1}), (Cell{1, 0, 0}));
        QCOMPARE(quarterTurns[2](Cell{1, 0, 0}), (Cell{0, 1, 0}));
    }

    void countsOrientations() {
        QCOMPARE(Shape(block(4, 4, 4)).orientations().size(), 1U);
        QCOMPARE(Shape(block(3, 1, 1)).orientations().size(), 3U);
        QCOMPARE(Shape(rightScrew).orientations().size(), 12U);
        QCOMPARE(Shape(flat({"###", "#.."})).orientations().size(), 24U);
    }

    void isTheSameHoweverItLies() {
        QVERIFY(rc::check([] {
            const Cells cells = anyParts().front();
            const Cells elsewhere = moved(anyRotation()(cells), {1000, -1000, anyBelow(9)});
            RC_ASSERT(Shape(cells).cells() == Shape(elsewhere).cells());
            RC_ASSERT(canonical({.required = cells}).required == canonical({.required = elsewhere}).required);
        }));
    }

    void tellsMirrorTwinsApart() {
        const Shape l(flat({"###", "#.."}));
        QVERIFY(Shape(leftScrew).isChiral());
        QVERIFY(!l.isChiral());
        QCOMPARE(mirrorTwins({Shape(leftScrew), l, Shape(rightScrew)}), (std::vector{2, 1, 0}));
        QCOMPARE(mirrorTwins({Shape(leftScrew)}), std::vector{-1});
    }

    void needsFacesToConnect() {
        QVERIFY(isConnected(rightScrew));
        QVERIFY(!isConnected(flat({"#.", ".#"})));
        QVERIFY(!isConnected({}));
    }

    void keepsOptionalCubesApartInATarget() {
        const Target endOptional{flat({"##."}), flat({"..#"})};
        QVERIFY(canonical(endOptional) == canonical({flat({".##"}), flat({"#.."})}));
        QVERIFY(canonical(endOptional) != canonical({flat({"#.#"}), flat({".#."})}));
    }
};

const bool shapeTestAdded = addSuite<ShapeTest>();

} // namespace
} // namespace cubewright::testing

#include "shape_test.moc"
