#include "twisty/view/colour_scheme.h"

#include <QCoreApplication>
#include <QSettings>

#include <algorithm>

namespace cubewright {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ColourScheme)
};

QString keyOf(twisty::Face face) {
    return QStringLiteral("cube/colour%1").arg(QLatin1Char(letterOf(face)));
}

} // namespace

QColor colourOf(StickerColour colour) {
    constexpr std::array<QRgb, stickerColourCount> colours{0xf7f7f4, 0xe0242f, 0x14b356, 0xffd91f, 0xff8214,
                                                           0x1668e3, 0x3a3d46, 0x8a45d6, 0xff8fc4};
    return colours[static_cast<std::size_t>(colour)];
}

QString nameOf(StickerColour colour) {
    const std::array names{//: This and the next eight are the colours of stickers, as in "the white centre".
                           Words::tr("white"),  Words::tr("red"),    Words::tr("green"),
                           Words::tr("yellow"), Words::tr("orange"), Words::tr("blue"),
                           Words::tr("black"),  Words::tr("purple"), Words::tr("pink")};
    return names[static_cast<std::size_t>(colour)];
}

QString titleOf(StickerColour colour) {
    const std::array titles{Words::tr("White"),  Words::tr("Red"),    Words::tr("Green"),
                            Words::tr("Yellow"), Words::tr("Orange"), Words::tr("Blue"),
                            Words::tr("Black"),  Words::tr("Purple"), Words::tr("Pink")};
    return titles[static_cast<std::size_t>(colour)];
}

ColourScheme ColourScheme::saved() {
    const QSettings settings;
    ColourScheme scheme;
    for (const twisty::Face face : twisty::allFaces) {
        const int colour = settings.value(keyOf(face), -1).toInt();
        if (colour >= 0 && colour < stickerColourCount)
            scheme.give(face, static_cast<StickerColour>(colour));
    }
    scheme.hasLetters = settings.value("cube/letters").toBool();
    return scheme;
}

void ColourScheme::save() const {
    QSettings settings;
    for (const twisty::Face face : twisty::allFaces)
        settings.setValue(keyOf(face), static_cast<int>(faces[indexOf(face)]));
    settings.setValue("cube/letters", hasLetters);
}

QString ColourScheme::letter(twisty::Face face) const {
    //: Nine different letters, for white, red, green, yellow, orange, blue, black, purple and pink stickers.
    return Words::tr("WRGYOBKPN").mid(static_cast<int>(faces[indexOf(face)]), 1);
}

QString ColourScheme::howToHold(const twisty::Facelets& cube) const {
    //: %1 and %2 are colours.
    return Words::tr("Hold the cube with the %1 centre on top and the %2 centre facing you.")
        .arg(name(cube[centreOf(twisty::Face::U)]), name(cube[centreOf(twisty::Face::F)]));
}

void ColourScheme::give(twisty::Face face, StickerColour colour) {
    const StickerColour old = faces[indexOf(face)];
    std::ranges::replace(faces, colour, old);
    faces[indexOf(face)] = colour;
}

} // namespace cubewright
