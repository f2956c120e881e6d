#include "decks.h"
#include "page_driver.h"
#include "statistics/bar_chart.h"
#include "statistics/chart_picture.h"
#include "statistics/statistics_page.h"
#include "suites.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

namespace cubewright::testing {
namespace {

using Driver = PageDriver<StatisticsPage>;

/// The cards "two" and "again" have 2 solutions, and "one" and "loose" have 1.
Deck fourCards() {
    const auto card = [](const char* id, const char* tier, FootprintRows rows, const char* piece) {
        return Card{.id = id,
                    .tier = tier,
                    .round = "r",
                    .footprint = std::move(rows),
                    .height = 1,
                    .tasks = {{{piece, piece}}}};
    };
    return {.pieces = {{.id = "v", .name = "<b>V</b>", .color = "#ff00ff", .cells = {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}},
                       {.id = "line", .cells = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}}},
            .tiers = {{.id = "easy"}},
            .cards = {card("two", "easy", {"###", "###"}, "v"), card("one", "easy", {"######"}, "line"),
                      card("again", "easy", {"##", "##", "##"}, "v"), card("loose", "", {"######"}, "line")}};
}

QStringList idsIn(QSignalSpy& chosen) {
    return chosen.isEmpty() ? QStringList() : chosen.takeLast().front().toStringList();
}

void willSaveAs(const QString& path) {
    QTimer::singleShot(0, [path] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))->setText(path);
        QMetaObject::invokeMethod(dialog, "accept");
    });
}

int pixelsOf(const QImage& picture, QRgb colour) {
    const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
    return static_cast<int>(std::count(pixels, pixels + picture.sizeInBytes() / 4, colour));
}

class StatisticsPageTest : public QObject {
    Q_OBJECT

private slots:
    void aBarChoosesItsCardsByMouseAndByKeys() {
        Driver driver(fourCards());
        QVERIFY(driver.comesToShow("headlineTasks", "3"));
        QSignalSpy chosen(&driver.page, &StatisticsPage::cardsChosen);
        auto& solutions = driver.part<BarChart>("solutionsChart");
        QTest::mouseClick(solutions.viewport(), Qt::LeftButton, {}, solutions.columnOf(1).center().toPoint());
        QCOMPARE(idsIn(chosen).join(u' '), u"two again");

        auto& pieces = driver.part<BarChart>("pieceUseChart");
        pieces.setFocus(Qt::TabFocusReason);
        QVERIFY(driver.text("pieceUseFigures").starts_with("<b>V</b>: used 4 time"));
        QTest::keyClick(&pieces, Qt::Key_Right);
        QTest::keyClick(&pieces, Qt::Key_Return);
        QCOMPARE(idsIn(chosen).join(u' '), u"one");

        QTest::keyClick(&driver.part("statisticsTier"), Qt::Key_Down);
        QCOMPARE(driver.text("headlineTasks"), "1");
        QTest::mouseClick(pieces.viewport(), Qt::LeftButton, {}, pieces.columnOf(0).center().toPoint());
        QVERIFY(chosen.isEmpty());
    }

    void staleFiguresNeverShow() {
        Driver driver(fourCards());
        QVERIFY(driver.comesToShow("headlineFairRounds", "1 of 1"));
        driver.document.edit({}, [](Deck& deck) { deck.title = "No figure depends on this"; });
        QVERIFY(driver.part("headlineTasks").isVisible());
        driver.document.edit({}, [](Deck& deck) { deck.tiers[0].fairness = 1.1; });
        QVERIFY(!driver.part("headlineTasks").isVisible());
        driver.page.cancelJobs();
        QCOMPARE(driver.text("statisticsNotice"), "Stopped");
        driver.click("measureAgain");
        QVERIFY(driver.comesToShow("headlineFairRounds", "0 of 1"));

        driver.page.hide();
        driver.document.undoStack().undo();
        driver.page.show();
        QVERIFY(driver.comesToShow("headlineFairRounds", "1 of 1"));
        driver.document.edit({}, [](Deck& deck) { deck.cards.clear(); });
        QVERIFY(driver.comesToShow("statisticsNotice", "No cards yet"));
    }

    void theKeysReachTheLastOfManyPieces() {
        Deck deck = fourCards();
        while (deck.pieces.size() < 256)
            deck.pieces.insert(deck.pieces.begin(), {.id = std::to_string(deck.pieces.size()), .cells = {{0, 0, 0}}});
        Driver driver(deck);
        QVERIFY(driver.comesToShow("headlineTasks", "3"));
        auto& pieces = driver.part<BarChart>("pieceUseChart");
        QVERIFY(pieces.countShown() < 256);
        QTest::keyClick(&pieces, Qt::Key_End);
        QSignalSpy chosen(&driver.page, &StatisticsPage::cardsChosen);
        QTest::mouseClick(pieces.viewport(), Qt::LeftButton, {}, pieces.columnOf(255).center().toPoint());
        QCOMPARE(idsIn(chosen).join(u' '), u"one");
        // The bar of the last piece but one, which is more than its small picture could colour.
        QVERIFY(pixelsOf(pictureOf(pieces.content(), {}), 0xffff00ff) > 10'000);
    }

    void aChartIsSavedButNeverOverTheDeck() {
        const QTemporaryDir folder;
        Driver driver(fourCards());
        const QString deckPath = folder.filePath(QStringLiteral("mine.cubedeck"));
        QVERIFY(!driver.document.save(deckPath));
        QVERIFY(driver.comesToShow("headlineTasks", "3"));
        const QSignalSpy failures(&driver.page, &Page::failed);
        willSaveAs(folder.filePath(QStringLiteral("use")));
        driver.part<QAction>("pieceUseSave").trigger();
        QVERIFY(pixelsOf(QImage(folder.filePath(QStringLiteral("use.png"))), 0xffff00ff) > 10'000);
        QVERIFY(failures.isEmpty());

        willSaveAs(deckPath);
        driver.part<QAction>("effortSave").trigger();
        QCOMPARE(failures.count(), 1);
    }
};

const bool added = addSuite<StatisticsPageTest>();

} // namespace
} // namespace cubewright::testing

#include "statistics_page_test.moc"
