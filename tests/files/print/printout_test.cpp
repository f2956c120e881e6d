#include "decks.h"
#include "generator/generator.h"
#include "print/card_size.h"
#include "print/piece_painter.h"
#include "print/printout.h"
#include "scratch.h"
#include "suites.h"
#include "support/random.h"

#include <QTest>
#include <QTranslator>

namespace cubewright::testing {
namespace {

QString wordsIn(const Printout& printout) {
    const Scratch scratch;
    scratch.write("a.pdf", printout.pdf);
    return QString::fromUtf8(scratch.run("pdftotext", {"-raw", "a.pdf", "-"}).out).simplified();
}

/// At ten pixels to the millimetre.
QImage firstPageOf(const Printout& printout) {
    const Scratch scratch;
    scratch.write("a.pdf", printout.pdf);
    return QImage::fromData(scratch.run("pdftoppm", {"-r", "254", "-singlefile", "a.pdf"}).out);
}

/// The distance between the middles of the first and the last dark stroke along a line of pixels.
double spanOfStrokes(const QImage& image, QPoint from, QPoint step, int length) {
    std::vector<double> middles;
    for (int at = 0, run = 0; at < length; ++at) {
        const bool isDark = qGray(image.pixel(from + at * step)) < 110;
        if (!isDark && run > 0)
            middles.push_back(at - run / 2.0);
        run = isDark ? run + 1 : 0;
    }
    return middles.empty() ? 0 : middles.back() - middles.front();
}

QRectF rectOf(RectMm rect) {
    return QRectF(rect.x, rect.y, rect.width, rect.height).adjusted(0.01, 0.01, -0.01, -0.01);
}

class Shouter : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* text, const char* /*disambiguation*/,
                      int /*n*/) const override {
        return QString::fromUtf8(text).toUpper();
    }
};

class PrintoutTest : public QObject {
    Q_OBJECT

private slots:
    void footprintsAreAtTrueScale_data() {
        QTest::addColumn<double>("cell");
        QTest::addColumn<bool>("onLetter");
        QTest::newRow("15 mm on A4") << 15.0 << false;
        QTest::newRow("12.5 mm on Letter") << 12.5 << true;
    }
    void footprintsAreAtTrueScale() {
        QFETCH(double, cell);
        QFETCH(bool, onLetter);
        Deck deck{.print = {.card = SizeMm{180, 200}}};
        deck.cards.push_back({.id = "block", .footprint = FootprintRows(6, "########")});
        const QImage page = firstPageOf(*printCards(deck, {cell, onLetter ? Paper::Letter : Paper::A4}, {}));
        QVERIFY(std::abs(page.width() - (onLetter ? 2159 : 2100)) <= 2);
        const QPoint inside = page.rect().center() + QPoint(30, 30);
        QVERIFY(std::abs(spanOfStrokes(page, inside - QPoint(750, 0), {1, 0}, 1500) - 80 * cell) <= 1);
        QVERIFY(std::abs(spanOfStrokes(page, inside - QPoint(0, 600), {0, 1}, 1200) - 60 * cell) <= 1);
    }

    void everyCardIsPrintedWithItsMarks() {
        const Deck deck = *generateDeck(builtInDeck("starter"), {.seed = "1"}, {});
        const auto cards = printCards(deck, {}, {});
        const QString printed = wordsIn(*cards);
        const QString answers = wordsIn(*printAnswers(deck, {}, {}));
        for (const Card& card : deck.cards) {
            QCOMPARE(printed.count(QString::fromStdString(card.id)), 1);
            QCOMPARE(answers.count(QString::fromStdString(card.id)), 1);
        }
        QCOMPARE(printed.count(u"Height 2"), 36);
        QCOMPARE(printed.count(u"Round 3"), 4);
        QCOMPARE(printed.count(u"Expert"), 8);
        QCOMPARE(answers.count(u"Layer 2"), 36);
        QVERIFY(printed.contains(QStringLiteral("Sheet %1 of %1").arg(cards->pages)));
    }

    void aSculptedTargetIsDrawnLayerByLayer() {
        Deck deck = dataDeck("version-1.cubedeck");
        deck.cards[1].id = "<b>%1 & 3x3</b>";
        const QString printed = wordsIn(*printCards(deck, {}, {}));
        QCOMPARE(printed.count(u"Layer 2"), 1);
        QVERIFY(printed.contains(u"spare"));
        QVERIFY(printed.contains(u"<b>%1 & 3x3</b>"));
        QCOMPARE(wordsIn(*printAnswers(deck, {}, {})).count(u"This task has no solution."), 1);
    }

    void theAnswerBookSaysWhenThereIsNoBuildOrder() {
        const Piece clamp{.id = "c", .cells = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 2, 0}, {1, 2, 0}}};
        const Deck deck{
            .pieces = {clamp, {.id = "one", .cells = {{}}}},
            .cards = {{.id = "wall", .footprint = FootprintRows{"##"}, .height = 3, .tasks = {{{"c", "one"}}}}}};
        QVERIFY(wordsIn(*printAnswers(deck, {}, {})).contains(u"cannot be lowered"));
    }

    void thePrintedLanguageIsAnArgument() {
        const Shouter shouter;
        QVERIFY(wordsIn(*printCards(builtInDeck("soma"), {.translator = &shouter}, {})).contains(u"HEIGHT 3"));
        QVERIFY(wordsIn(*printAnswers(builtInDeck("soma"), {.translator = &shouter}, {})).contains(u"LAYER 3"));
    }

    void mirrorTwinsDifferWithoutColour() {
        Deck deck = builtInDeck("soma");
        for (Piece& piece : deck.pieces)
            piece.color = "grey";
        const DeckIndex index(deck);
        const PiecePainter pieces(index);
        const auto pictureOf = [&](const char* piece) {
            QImage image(80, 80, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            pieces.paint(painter, piece, image.rect());
            return image;
        };
        QVERIFY(pictureOf("A") != pictureOf("B"));
        QCOMPARE((QSet{static_cast<int>(pieces.handOf("A")), static_cast<int>(pieces.handOf("B")),
                       static_cast<int>(pieces.handOf("P"))})
                     .size(),
                 3);
        QCOMPARE(pieces.handOf("P"), PiecePainter::Hand::None);
    }

    void nothingIsShrunkToFit() {
        using enum PrintError::Cause;
        Deck deck = builtInDeck("pentominoes");
        const PrintError tooBig = printCards(deck, {.cell = 30}, {}).error();
        QCOMPARE(tooBig.cause, TooBigForPaper);
        QCOMPARE(tooBig.card, "6x10");
        QVERIFY(std::max(tooBig.needed.width, tooBig.needed.height) >= 300);
        deck.print.card = SizeMm{63, 88};
        QCOMPARE(printCards(deck, {}, {}).error().cause, TooBigForCard);
        deck.print.card = SizeMm{300, 300};
        QCOMPARE(printCards(deck, {}, {}).error().cause, CardSizeTooBigForPaper);
        QCOMPARE(printCards(builtInDeck("box"), {}, {}).error().cause, NoCards);
    }

    void aStoppedJobGivesNoPages() {
        std::stop_source source;
        source.request_stop();
        for (const auto print : {printCards, printAnswers})
            QCOMPARE(print(builtInDeck("soma"), {}, {.stop = source.get_token()}).error().cause,
                     PrintError::Cause::Stopped);
    }

    void partsOfACardNeverOverlap() {
        Random random(2);
        Deck deck;
        for (int number = 0; number < 300; ++number) {
            Card& card = deck.cards.emplace_back();
            const FootprintRows rows(1 + random.below(7), std::string(1 + random.below(14), '#'));
            card.sculpted.required = extruded(footprintFromRows(rows), 1 + static_cast<int>(random.below(4)));
            card.sculpted.required.resize(card.sculpted.required.size() - random.below(2));
            card.tasks.resize(random.below(14));
            for (Task& task : card.tasks)
                task.pieces.resize(random.below(9), "v");
        }
        for (const SizeMm size : {SizeMm{63, 88}, SizeMm{128, 94}, SizeMm{256, 188}}) {
            deck.print.card = size;
            for (const CardLayout& layout : layOutCards(deck, 15)) {
                std::vector<RectMm> parts = layout.tasks;
                if (layout.footprint.width > 0)
                    parts.push_back(layout.footprint);
                for (const CardLayout::Layer& layer : layout.layers)
                    parts.push_back(layer.place);
                const QRectF body(QPointF(0, CardLayout::headerHeight), QPointF(layout.size.width, layout.size.height));
                for (std::size_t i = 0; i < parts.size(); ++i) {
                    QVERIFY(body.contains(rectOf(parts[i])));
                    for (std::size_t j = 0; j < i; ++j)
                        QVERIFY(!rectOf(parts[i]).intersects(rectOf(parts[j])));
                }
            }
        }
    }
};

const bool added = addSuite<PrintoutTest>();

} // namespace
} // namespace cubewright::testing

#include "printout_test.moc"
