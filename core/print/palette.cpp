#include "print/palette.h"

namespace cubewright {

QColor pieceColour(const DeckIndex& index, std::string_view piece) {
    constexpr std::array<QRgb, 12> palette{0xd62728, 0x1f6fd0, 0x2ca02c, 0xf2c500, 0x8e44ad, 0xff7f0e,
                                           0x17becf, 0x8c564b, 0xe377c2, 0x9acd32, 0x5b6b8c, 0x0f8b7d};
    const QColor own = QColor::fromString(QString::fromStdString(index.piece(piece).color).trimmed());
    return QColor(own.isValid() ? own.rgb() : palette[index.pieceNumber(piece) % palette.size()]);
}

QColor tierColour(const DeckIndex& index, std::string_view tier) {
    constexpr std::array<QRgb, 8> palette{0x23805a, 0x1f64ad, 0xbf5412, 0x8a2a6b,
                                          0x0f7482, 0x5946b0, 0xa82832, 0x6b6a1c};
    constexpr QRgb slate = 0x44506b;
    const int number = index.tierNumber(tier);
    return QColor(number < 0 ? slate : palette[number % palette.size()]);
}

QColor inkOn(const QColor& background) {
    return qGray(background.rgb()) > 140 ? Qt::black : Qt::white;
}

} // namespace cubewright
