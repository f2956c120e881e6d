#pragma once

#include "deck/deck.h"

namespace cubewright {

/// Why a deck is not printed. A footprint is never shrunk to fit.
struct PrintError {
    enum class Cause : std::uint8_t { Stopped, NoCards, TooBigForCard, TooBigForPaper, CardSizeTooBigForPaper };

    Cause cause = Cause::Stopped;
    std::string card;
    SizeMm needed;
    SizeMm room;
    double cell = 0;
};

} // namespace cubewright
