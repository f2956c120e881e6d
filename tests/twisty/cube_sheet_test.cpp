#include "support/scratch.h"
#include "support/suites.h"
#include "twisty/sheet/cube_sheet.h"
#include "twisty/state/notation.h"

#include <QTest>

namespace cubewright::testing {
namespace {

using namespace twisty;

class CubeSheetTest : public QObject {
    Q_OBJECT

    /// The text of each page.
    QStringList pagesOf(const Solution& solution, QPageSize::PageSizeId paper, bool inCubersNotation = false) const {
        SheetStyle style{.paper = paper, .inCubersNotation = inCubersNotation};
        style.colourNames[indexOf(Face::U)] = QStringLiteral("pink");
        style.colourNames[indexOf(Face::F)] = QStringLiteral("black");
        m_scratch.write("sheet.pdf", solutionSheet(applyAll(Cubies(), inverse(solution.moves)), solution, style));
        const QString text = QString::fromUtf8(m_scratch.run("pdftotext", {"-raw", "sheet.pdf", "-"}).out);
        return text.normalized(QString::NormalizationForm_KC).replace(u'\n', u' ').split(u'\f', Qt::SkipEmptyParts);
    }

    Scratch m_scratch;

private slots:
    void aUsualSolutionFitsOnePage() {
        for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
            const QStringList pages = pagesOf({.moves = *parseMoves("(R U' F2)6 D")}, paper);
            QCOMPARE(pages.size(), 1);
            QVERIFY(pages[0].contains(u"pink centre on top"));
            QCOMPARE(pages[0].count(u"anticlockwise"), 6);
        }
    }

    void aLongSolutionHasEveryStepAndStage() {
        const QStringList pages = pagesOf(
            {.moves = *parseMoves("(R U')30"),
             .stages = {{.count = 50}, {.kind = StageKind::Pll, .caseName = "T perm", .first = 50, .count = 10}}},
            QPageSize::A4);
        QCOMPARE(pages.size(), 3);
        QCOMPARE(pages.join(u' ').count(u"anticlockwise"), 30);
        QVERIFY(pages.last().contains(u"T perm"));
        QVERIFY(pages.last().contains(u"The cube is solved"));
    }

    void aMethodIsPrintedAsCubersDoIt() {
        const Turns notation = *parseTurns("z2 r U M'");
        const Moves moves = faceTurns(notation);
        const Stage stage{.kind = StageKind::Oll, .caseName = "OLL 5", .count = moves.size(), .notation = notation};
        const QString page = pagesOf({.moves = moves, .stages = {stage}}, QPageSize::A4, true).first();
        QVERIFY(QString(page).remove(u' ').contains(u"z2rUM'"));
        QVERIFY(!page.contains(u"keep it that way"));
        QCOMPARE(page.count(u"OLL"), 1);
    }
};

const bool cubeSheetTestAdded = addSuite<CubeSheetTest>();

} // namespace
} // namespace cubewright::testing

#include "cube_sheet_test.moc"
