#pragma once

#include "publish/print/card_design.h"

// The sentences of the rules sheet. Their figures are those of the game on the screen.

namespace cubewright {

struct Paragraph {
    QString heading;
    QString text;
};

/// What is needed besides the pieces.
QString equipmentOf(const CardDesign& design);
/// From dealing to the end of the clock.
std::vector<Paragraph> stepsOfARound(const CardDesign& design, const std::vector<std::size_t>& cards);
/// In the order of `Gem`.
QStringList gemNames(const PrintWords& words);
std::vector<Paragraph> waysToScore(const PrintWords& words);
QString howToWin(const PrintWords& words);

} // namespace cubewright
