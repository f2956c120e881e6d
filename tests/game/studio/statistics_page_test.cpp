#include "game/playtesting/playtest_store.h"
#include "game/playtests/playtest_log.h"
#include "game/statistics/bar_chart.h"
#include "game/statistics/chart_picture.h"
#include "game/statistics/statistics_page.h"
#include "game/statistics/time_chart.h"
#include "support/decks.h"
#include "support/hard_cards.h"
#include "support/scratch.h"
#include "support/studio/page_driver.h"
#include "support/suites.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>
#include <QTabBar>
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

/// The page's playtests, with a store of their own.
struct PlaytestDriver : Hands {
    explicit PlaytestDriver(Deck deck) : Hands(&page) {
        document.open(std::move(deck));
        showAsPage();
        auto& tabs = part<QTabBar>("statisticsTabs");
        eventually([&] { return tabs.isVisible(); });
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
    }

    void add(std::size_t card, AttemptSource source, int seconds) {
        Attempt attempt = tableAttempt(*playTaskOf(document.snapshot()->index, {card, 0}));
        attempt.source = source;
        attempt.time = std::chrono::seconds(seconds);
        store.save(attempt);
    }
    bool comesToHave(int attempts) {
        return eventually([&] { return !store.isBusy() && textOf("headlineAttempts") == QString::number(attempts); });
    }
    bool dialogIsGone() {
        return eventually([&] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return page.findChild<QDialog*>() == nullptr;
        });
    }

    Scratch scratch;
    PlaytestStore store{scratch.path("playtests.sqlite")};
    Document document;
    StatisticsPage page{document, store};
};

/// The cards "1" to "4", each a row of so many straight pieces.
Deck fourRows() {
    Deck deck = fourCards();
    for (std::size_t pieces = 1; pieces <= deck.cards.size(); ++pieces) {
        deck.cards[pieces - 1] = {.id = std::to_string(pieces),
                                  .tier = "easy",
                                  .footprint = FootprintRows{std::string(3 * pieces, '#')},
                                  .height = 1,
                                  .tasks = {{std::vector<std::string>(pieces, "line")}}};
    }
    return deck;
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

    void aHardCardIsUndecidedUntilItIsSearchedLonger() {
        Deck deck = hardPieces();
        deck.cards = {ladderCard(justTooLong), ladderCard(2)};
        Driver driver(deck);
        QVERIFY(eventually([&] { return driver.text("undecidedTasks").starts_with("The search ended early for 1 "); }));
        const auto lastBar = [&] { return driver.part<BarChart>("solutionsChart").content().bars.back(); };
        QVERIFY(lastBar().figures.contains(u"undecided") && lastBar().cards == CardNumbers{0});
        driver.click("measureLonger");
        QVERIFY(driver.part("headlineTasks").isVisible());
        QVERIFY(eventually([&] { return !driver.part("undecidedTasks").isVisible(); }));
        QVERIFY(!lastBar().figures.contains(u"undecided") && lastBar().cards == CardNumbers{0});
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

    void aTableTimeIsTypedInRatedAndDeleted() {
        PlaytestDriver driver(fourRows());
        const QAbstractItemModelTester tester(driver.part<QAbstractItemView>("attemptList").model());
        driver.trigger("addTableTime");
        driver.type("attemptTester", "<b>Ann</b>");
        driver.type("attemptTime", "soon");
        driver.click("attemptSave");
        QVERIFY(driver.textOf("attemptNote").contains(u"such as 1:05"));
        driver.type("attemptTime", "1:05");
        driver.click("attemptAnother");
        driver.type("attemptTime", "75");
        driver.click("attemptSave");
        QVERIFY(driver.comesToHave(2) && driver.dialogIsGone());
        QCOMPARE(driver.textOf("headlineAtTable"), u"1:10");

        driver.clickRow("attemptList", 0);
        driver.trigger("editAttempt");
        QTest::keyClick(&driver.part("attemptRating"), Qt::Key_4);
        driver.type("attemptComment", "Neat");
        driver.click("attemptSave");
        QVERIFY(eventually([&] { return driver.textOf("headlineRating") == u"4 of 5"; }) && driver.dialogIsGone());
        QCOMPARE(std::ranges::count(*driver.store.attempts(), "Neat", &Attempt::comment), 1);

        driver.willAnswer(QMessageBox::Yes);
        driver.trigger("deleteAttempts");
        QVERIFY(driver.comesToHave(1));
        QCOMPARE(driver.store.attempts()->front().comment, "");
    }

    void timesFlagACardAndSuggestAClock() {
        PlaytestDriver driver(fourRows());
        for (int round = 0; round < 3; ++round) {
            for (std::size_t card = 0; card < 4; ++card)
                driver.add(card, AttemptSource::Table, card == 2 ? 73 : 20);
        }
        driver.add(0, AttemptSource::Computer, 5);
        QVERIFY(driver.comesToHave(13));
        QSignalSpy chosen(&driver.page, &StatisticsPage::cardsChosen);
        QCOMPARE(driver.part<QListWidget>("oddTaskList").count(), 1);
        driver.clickRow("oddTaskList", 0);
        QCOMPARE(idsIn(chosen).join(u' '), u"3");

        auto& chart = driver.part<TimeChart>("timesChart");
        QCOMPARE(chart.points().size(), 12U);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.placeOf(chart.points().front()).toPoint());
        QCOMPARE(idsIn(chosen).join(u' '), u"1");
        QTest::keyClick(&chart, Qt::Key_End);
        QTest::keyClick(&chart, Qt::Key_Return);
        QCOMPARE(idsIn(chosen).join(u' '), u"4");

        driver.click("applyClock");
        QCOMPARE(driver.document.deck().tiers.front().seconds, 75);
        QVERIFY(chart.isVisible() && !driver.part("applyClock").isVisible());
        driver.document.undoStack().undo();
        QCOMPARE(driver.textOf("clockText"), u"The tier has 1:00.");
    }

    void aDesignerImportsATestersFileTwice() {
        PlaytestDriver tester(fourRows());
        const QString path = tester.scratch.path("ann.playtests");
        tester.add(1, AttemptSource::Screen, 30);
        tester.willChooseFile(path);
        tester.trigger("exportPlaytests");
        QVERIFY(eventually([&] { return tester.part("exportChosen").isEnabled(); }));
        tester.click("exportChosen");
        QVERIFY(eventually([&] { return QFile::exists(path); }));

        PlaytestDriver designer(fourRows());
        const QSignalSpy news(&designer.page, &Page::told);
        const QSignalSpy failures(&designer.page, &Page::failed);
        for (const QString& file : {path, dataPath("version-1.cubedeck"), path}) {
            designer.willChooseFile(file);
            designer.trigger("importPlaytests");
            QVERIFY(designer.dialogIsGone() && designer.comesToHave(1));
        }
        QVERIFY(news.count() == 2 && failures.count() == 1);
        QVERIFY(news.back().front().toString().contains(u"no new attempts"));
    }

    void anAttemptThatCannotBeSavedIsKeptUntilItCan() {
        PlaytestDriver driver(fourRows());
        QVERIFY(driver.comesToHave(0));
        const QString path = driver.scratch.write("playtests.sqlite", "This is no database, and must stay as it is.");
        const QSignalSpy failures(&driver.page, &Page::failed);
        driver.add(0, AttemptSource::Screen, 30);
        QVERIFY(eventually([&] { return failures.count() == 1; }));
        QVERIFY(contentOf(path).startsWith("This is") && QFile::remove(path));
        driver.store.load();
        QVERIFY(eventually([&] { return !driver.store.isBusy(); }));
        QCOMPARE(PlaytestLog::open(path)->attempts()->size(), 1U);
    }
};

const bool statisticsPageTestAdded = addSuite<StatisticsPageTest>();

} // namespace
} // namespace cubewright::testing

#include "statistics_page_test.moc"
