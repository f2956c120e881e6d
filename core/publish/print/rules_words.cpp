#include "publish/print/rules_words.h"

#include "deck/model/card_layout.h"
#include "deck/model/scoring.h"
#include "publish/print/piece_painter.h"

#include <algorithm>

namespace cubewright {

QString equipmentOf(const CardDesign& design) {
    const PrintWords& words = design.words;
    if (design.die == 0)
        return words.translate("Print",
                               "These pieces, a clock that shows seconds, and gems or a pencil to keep the score.");
    return words
        .translate("Print",
                   "These pieces, a die with %1 faces, a clock that shows seconds, and gems or a pencil to keep "
                   "the score.")
        .arg(design.die);
}

std::vector<Paragraph> stepsOfARound(const CardDesign& design, const std::vector<std::size_t>& cards) {
    const PrintWords& words = design.words;
    const auto anyCard = [&](const auto& holds) {
        return std::ranges::any_of(cards, [&](std::size_t card) { return holds(design.index.deck().cards[card]); });
    };
    const bool hasRounds = anyCard([](const Card& card) { return !card.round.empty(); });
    const bool hasClock = anyCard([](const Card& card) { return !card.tier.empty(); });
    const bool hasLayers = anyCard([](const Card& card) { return isSculpted(card.target()); });
    const bool hasSpares = anyCard([](const Card& card) {
        return std::ranges::any_of(card.tasks, [](const Task& task) { return !task.spare.empty(); });
    });
    const PiecePainter pieces(design.index);
    const bool hasTwins = std::ranges::any_of(design.index.deck().pieces, [&](const Piece& piece) {
        return pieces.handOf(piece.id) != PiecePainter::Hand::None;
    });

    Paragraph taking =
        design.die > 0
            ? Paragraph{words.translate("Print", "Throw the die"),
                        words.translate("Print", "One throw counts for everybody. Take the pieces of the task that "
                                                 "shows that number.")}
            : Paragraph{words.translate("Print", "Take your pieces"),
                        words.translate("Print", "Each card has one task, so no die is needed. Take the pieces that it "
                                                 "shows.")};
    if (hasTwins)
        taking.text += u' ' + words.translate("Print", "L and R tell mirror twins apart.");
    QStringList building{words.translate("Print",
                                         "Fill the footprint on your card to exactly the height in its "
                                         "corner, with no gaps and nothing sticking out. Turn pieces any way.")};
    if (hasLayers)
        building << words.translate("Print", "Where a card shows layers, build those; a ? may stay empty.");
    if (hasSpares)
        building << words.translate("Print", "A spare piece may be left out.");
    return {
        //: A verb: hand out the cards.
        {words.translate("Print", "Deal"),
         hasRounds ? words.translate("Print", "Choose a tier, and give each player a card with the same round mark. "
                                              "Only those cards are sure to have enough pieces between them.")
                   : words.translate("Print", "Give each player a card. If the pieces do not go round, take turns.")},
        taking,
        //: A verb: build with the pieces.
        {words.translate("Print", "Build"), building.join(u' ')},
        {words.translate("Print", "Beat the clock"),
         hasClock ? words.translate("Print", "Start the clock for the seconds on the card, and all build at once. Call "
                                             "out when you are done. The others go on until the time is up.")
                  : words.translate("Print", "Agree on a time, start the clock, and all build at once. Call out when "
                                             "you are done. The others go on until the time is up.")}};
}

QStringList gemNames(const PrintWords& words) {
    return {words.translate("Print", "Ruby"), words.translate("Print", "Sapphire"), words.translate("Print", "Emerald"),
            words.translate("Print", "Amber")};
}

std::vector<Paragraph> waysToScore(const PrintWords& words) {
    //: A way to score, in which the gems never run out.
    return {{words.translate("Print", "Infinite"),
             words.translate("Print", "Places 1 to 4 get a ruby, a sapphire, an emerald and an amber. Time bonus: 2 "
                                      "points with over half of the time left, and 1 with over a quarter.")},
            //: A way to score, with gems from a bag.
            {words.translate("Print", "Finite"),
             words.translate("Print", "Use the bag. First gets a sapphire (else an emerald) and second an amber, while "
                                      "there are any. Everyone who finishes draws a gem, and gets the time bonus.")},
            {words.translate("Print", "Classic"),
             words.translate("Print", "As Finite, without the time bonus. If nobody finishes, run the clock once more: "
                                      "the first to finish then draws one gem.")}};
}

QString howToWin(const PrintWords& words) {
    return words
        .translate("Print",
                   "After %1 rounds the most points win, and then the most gems. If that is a tie too, one race "
                   "without a clock decides.")
        .arg(roundsInGame);
}

} // namespace cubewright
