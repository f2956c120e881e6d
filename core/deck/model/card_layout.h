#pragma once

#include "deck/model/deck.h"

// Where things lie on a card, in millimetres from its top left corner. This is arithmetic without Qt, so that the
// checker and the painter agree on what fits.

namespace cubewright {

/// Four, two and one to a sheet, on A4 and on Letter alike.
inline constexpr std::array<SizeMm, 3> standardCardSizes{{{128, 94}, {188, 128}, {256, 188}}};

struct RectMm {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

/// One picture in a task's row. A long task shows each piece once, with its number of copies.
struct PiecePicture {
    std::string piece;
    int copies = 1;
    bool spare = false;
};

struct CardLayout {
    static constexpr double margin = 4;
    static constexpr double headerHeight = 12;
    static constexpr double numberWidth = 8;  ///< left of a task's pictures
    static constexpr double layerCell = 4;    ///< a square in the small drawings of a sculpted target
    static constexpr double layerCaption = 4; ///< below each of those
    static constexpr double largestPicture = 22;

    struct Layer {
        int y = 0;
        RectMm place;
    };

    SizeMm size; ///< the one asked for, or that turned by a quarter
    RectMm footprint;
    std::vector<Layer> layers; ///< only for a sculpted target
    std::vector<RectMm> tasks;
    double picture = 0; ///< the side of a piece's picture
    int picturesPerLine = 1;
};

std::vector<PiecePicture> picturesOf(const Task& task);
/// Whether the target is more than a footprint filled to one height.
bool isSculpted(const Target& target);

/// With the footprint at true scale, and the pictures as large as they can be. Nothing if the card is too small.
std::optional<CardLayout> layOutCard(const Card& card, double cell, SizeMm size);
/// A size that holds the card, and is little more than the one given.
SizeMm grownToFit(const Card& card, double cell, SizeMm size);

} // namespace cubewright
