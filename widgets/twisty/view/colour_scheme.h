#pragma once

#include "twisty/state/facelets.h"

#include <QColor>
#include <QString>

#include <array>
#include <cstdint>

namespace cubewright {

/// Stickers take only colours with a name, so that sentences can speak of them.
enum class StickerColour : std::uint8_t { White, Red, Green, Yellow, Orange, Blue, Black, Purple, Pink };
inline constexpr int stickerColourCount = 9;

QColor colourOf(StickerColour colour);
/// "white", for the middle of a sentence.
QString nameOf(StickerColour colour);
/// "White", for a list.
QString titleOf(StickerColour colour);

/// What the user's cube looks like. A `Face` stands for the colour that belongs there.
struct ColourScheme {
    std::array<StickerColour, twisty::faceCount> faces{StickerColour::White,  StickerColour::Red,
                                                       StickerColour::Green,  StickerColour::Yellow,
                                                       StickerColour::Orange, StickerColour::Blue};
    bool hasLetters = false; ///< on the stickers, for those who cannot tell the colours apart

    static ColourScheme saved();
    void save() const;

    QColor colour(twisty::Face face) const { return colourOf(faces[indexOf(face)]); }
    QString name(twisty::Face face) const { return nameOf(faces[indexOf(face)]); }
    QString title(twisty::Face face) const { return titleOf(faces[indexOf(face)]); }
    QString letter(twisty::Face face) const;
    /// Says how to hold a real cube so that it matches this one.
    QString howToHold(const twisty::Facelets& cube) const;

    /// A face that had the colour gets this face's old one.
    void give(twisty::Face face, StickerColour colour);
    bool operator==(const ColourScheme&) const = default;
};

} // namespace cubewright
