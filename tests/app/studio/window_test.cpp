#include "base/files/safe_file.h"
#include "deck/generator/generator.h"
#include "deck/storage/deck_file.h"
#include "support/decks.h"
#include "support/studio/studio_driver.h"
#include "support/suites.h"
#include "window/built_in_sets.h"
#include "window/welcome_page.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QTest>
#include <QTranslator>

namespace cubewright::testing {
namespace {

class Shouting : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int count) const override {
        return count < 0 ? QString::fromUtf8(source).toUpper() : QString();
    }
};

/// A deck's way through the window: opened, generated and saved.
class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void theWelcomePageOpensEverySet() {
        StudioDriver studio;
        QCOMPARE(std::ssize(setIntroductions()), builtInSetNames().size());
        for (const QString& name : builtInSetNames()) {
            QVERIFY(eventually([&] { return studio.part<WelcomePage>().isVisible(); }));
            studio.click(qPrintable(name));
            QVERIFY(studio.deck() == builtInDeck(qPrintable(name)));
            QVERIFY(eventually([&] { return !studio.part<WelcomePage>().isVisible(); }));
            studio.trigger("closeDeck");
        }
    }

    void generatingIsOneStepThatCanBeUndone() {
        StudioDriver studio;
        studio.generateStarter();
        const Deck expected = *generateDeck(builtInDeck("starter"), {.seed = "one"}, {});
        QVERIFY(studio.deck() == expected && studio.window.isWindowModified());
        QCOMPARE(studio.part<QListView>("cardList").model()->rowCount(), std::ssize(expected.cards));

        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(studio.deck() == builtInDeck("starter") && !studio.window.isWindowModified());
        QVERIFY(studio.part<QAbstractButton>("generateButton").isVisible());
        studio.trigger("redo");
        QVERIFY(studio.deck() == expected);

        studio.trigger("generateAfresh");
        studio.settle();
        QVERIFY(studio.deck().seed != "one");
        QCOMPARE(studio.part<QLineEdit>("seed").text().toStdString(), studio.deck().seed);
    }

    void cardsOfACancelledOrOvertakenJobNeverArrive() {
        StudioDriver studio;
        const auto jobsAreGone = [&] { return studio.window.jobs().runner().children().isEmpty(); };
        studio.openSet("box");
        studio.startGenerating("one");
        studio.trigger("cancel");
        QVERIFY(eventually(jobsAreGone));
        QVERIFY(studio.deck() == builtInDeck("box") && studio.complaint().isEmpty());

        studio.openSet("starter");
        studio.startGenerating("one");
        studio.openSet("soma");
        QVERIFY(eventually(jobsAreGone));
        QVERIFY(studio.deck() == builtInDeck("soma") && !studio.window.isWindowModified());
    }

    void aRefusalIsExplained() {
        StudioDriver studio;
        Deck deck = builtInDeck("starter");
        deck.tiers.front().pieces = {1, 1};
        studio.window.document().open(deck);
        studio.trigger("generate");
        studio.settle();
        QVERIFY(studio.complaint().contains(u"easy", Qt::CaseInsensitive));
        QVERIFY(studio.deck() == deck);
    }

    void aSetIsSavedUnderANewNameAndOpensAgain() {
        StudioDriver studio;
        studio.generateStarter();
        const Deck generated = studio.deck();
        studio.willChooseFile(studio.pathOf("mine"));
        studio.trigger("save");
        QVERIFY(!studio.window.isWindowModified());
        studio.trigger("closeDeck");
        studio.willChooseFile(studio.pathOf("mine.cubedeck"));
        studio.trigger("open");
        QCOMPARE(serialiseDeck(studio.deck()), serialiseDeck(generated));
    }

    void aFailedSaveKeepsTheMarkAndTheWindow() {
        StudioDriver studio;
        studio.window.document().open(builtInDeck("starter"), studio.pathOf("gone/mine.cubedeck"));
        studio.startGenerating("one");
        studio.settle();
        studio.trigger("save");
        QVERIFY(studio.complaint().contains(u"mine.cubedeck") && studio.window.isWindowModified());
        studio.willAnswer(QMessageBox::Save);
        QVERIFY(!studio.window.close());
    }

    void unsavedWorkIsAskedAbout() {
        StudioDriver studio;
        studio.generateStarter();
        studio.willAnswer(QMessageBox::Cancel);
        QVERIFY(!studio.window.files().openSet(QStringLiteral("soma")));
        studio.willAnswer(QMessageBox::Save);
        studio.willChooseFile({});
        QVERIFY(!studio.window.close());
        QVERIFY(studio.deck().seed == "one" && studio.window.isWindowModified());

        studio.startGenerating("two");
        studio.willAnswer(QMessageBox::Discard);
        QVERIFY(studio.window.close());
        QVERIFY(!studio.window.jobs().runner().isRunning());
    }

    void aBadFileLeavesTheOpenDeck() {
        StudioDriver studio;
        studio.generateStarter();
        QVERIFY(!writeFile(studio.pathOf("bad.cubedeck"), "{\"format\": "));
        QVERIFY(!studio.window.files().openFileOrSet(studio.pathOf("bad.cubedeck")));
        QVERIFY(studio.complaint().contains(u"bad.cubedeck"));
        QVERIFY(studio.deck().seed == "one" && studio.window.isWindowModified());
    }

    void aMisspeltFieldIsCorrectedOnRequest() {
        StudioDriver studio;
        const QString path = studio.pathOf("typed.cubedeck");
        const QByteArray text = QByteArray("{'format': 'cubewright-deck', 'version': 1, 'pieces': [],"
                                           "'cards': [{'id': 'c', 'footprint': ['#'], 'heigth': 1, 'tasks': []}]}")
                                    .replace('\'', '"');
        QVERIFY(!writeFile(path, text));
        QVERIFY(studio.window.files().openFile(path));
        QVERIFY(studio.complaint().contains(u"“heigth”") && studio.complaint().contains(u"“height”"));
        QVERIFY(studio.deck().cards[0].height == 2 && !studio.window.isWindowModified());
        studio.window.findChild<QPushButton*>(QStringLiteral("bannerRemedy"))->click();
        QVERIFY(studio.deck().cards[0].height == 1 && studio.window.isWindowModified());
        studio.trigger("save");
        QCOMPARE(loadDeck(path)->cards[0].height, 1);

        QVERIFY(!writeFile(path, QByteArray(text).replace("tasks", "Tasks")));
        QVERIFY(studio.window.files().openFile(path));
        QVERIFY(studio.complaint().contains(u"“heigth”"));
        QVERIFY(studio.deck().cards[0].height == 1 && studio.window.isWindowModified());
    }

    void aJobThatThrowsIsToldInTheBanner() {
        StudioDriver studio;
        studio.window.jobs().runner().start([](const Job&) -> int { throw std::logic_error("broken"); }, [](int) {});
        QVERIFY(eventually([&] { return studio.complaint().contains(u"broken"); }));
    }

    void aLargeDeckOpensAndIsSavedToo() {
        StudioDriver studio;
        const QString path = studio.pathOf("large.cubedeck");
        Deck deck = builtInDeck("starter");
        for (int number = 0; number < 6000; ++number)
            deck.cards.push_back({.id = std::to_string(number), .footprint = FootprintRows{"#"}, .tasks = {{}}});
        QVERIFY(!writeFile(path, serialiseDeck(deck) + QByteArray(1 << 20, ' ')));
        QVERIFY(studio.window.files().openFile(path));
        QVERIFY(serialiseDeck(studio.deck()) == serialiseDeck(deck) && !studio.window.isWindowModified());
        studio.window.document().edit({}, [](Deck& edited) { edited.title = "Large"; });
        studio.trigger("save");
        QVERIFY(loadDeck(path)->title == "Large" && !studio.window.isWindowModified());
    }

    void aDroppedFileOpens() {
        StudioDriver studio;
        const QString path = studio.pathOf("dropped.cubedeck");
        QVERIFY(!saveDeck(builtInDeck("starter"), path));
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&studio.window, &enter);
        QCoreApplication::sendEvent(&studio.window, &drop);
        QVERIFY(eventually([&] { return studio.window.document().path() == path; }));
    }

    void aTitleStaysPlainText() {
        StudioDriver studio;
        Deck deck = builtInDeck("starter");
        deck.title = "<b>Bold</b> [*] %1 & co";
        studio.window.document().open(deck);
        QCOMPARE(studio.window.windowHandle()->title(), QStringLiteral("<b>Bold</b> [*] %1 & co — Cubewright"));
        for (const QLabel* label : studio.window.findChildren<QLabel*>())
            QVERIFY(label->text().size() <= 1 || label->textFormat() == Qt::PlainText);
    }

    void aNewLanguageReachesEveryCommand() {
        StudioDriver studio;
        studio.generateStarter();
        studio.trigger("toStatistics");
        // The charts' commands get their names once the deck is measured.
        QVERIFY(eventually([&] { return !studio.part<QAction>("solutionsSave").text().isEmpty(); }));
        Shouting shouting;
        QCoreApplication::installTranslator(&shouting);
        QVERIFY(eventually([&] { return studio.part<QAbstractButton>("soma").text() == u"SOMA"; }));
        for (const QAction* action : studio.window.findChildren<QAction*>()) {
            // The step to undo follows only a change made through the menu, and a language has its own name.
            if (action != &studio.part<QAction>("undo") && !action->objectName().startsWith(u"language-"))
                QCOMPARE(action->text(), action->text().toUpper());
        }
    }
};

const bool windowTestAdded = addSuite<WindowTest>();

} // namespace
} // namespace cubewright::testing

#include "window_test.moc"
