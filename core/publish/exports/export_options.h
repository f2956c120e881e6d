#pragma once

#include "base/files/csv_writer.h"
#include "publish/exchange/xmpuzzle_writer.h"
#include "publish/print/print_options.h"

#include <array>

namespace cubewright {

/// A card size of a print shop, which wants its pictures upright.
struct ShopSize {
    const char* name;
    SizeMm card;
    double bleed;
};

inline constexpr int shopDotsPerInch = 300;
inline constexpr double eighthOfAnInch = 3.175;
/// Three of The Game Crafter, and one of MakePlayingCards, whose bleed is 36 pixels.
inline constexpr std::array<ShopSize, 4> shopSizes{{{"poker", {63.5, 88.9}, eighthOfAnInch},
                                                    {"jumbo", {88.9, 139.7}, eighthOfAnInch},
                                                    {"mat", {127, 254}, eighthOfAnInch},
                                                    {"mpc-poker", {63.5, 88.9}, 3.048}}};

/// The largest clearance or bevel in mm. Small cubes cut it down further.
inline constexpr double mostStlCut = 5;

/// Each format takes what concerns it.
struct ExportOptions {
    PrintOptions print;
    std::optional<ShopSize> shopSize; ///< for PNG and SVG, instead of the deck's card size
    bool withBacks = false;           ///< for PNG and SVG
    QString assetAddress;             ///< where Tabletop Simulator finds the files, instead of in their folder
    std::optional<double> clearance;  ///< for STL, instead of what suits the cubes
    std::optional<double> bevel;
    CsvStyle csv = CsvStyle::Commas;
    Compression compression = Compression::Gzip;
};

} // namespace cubewright
