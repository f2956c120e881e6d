#pragma once

#include "twisty/state/solution.h"

#include <QByteArray>
#include <QColor>
#include <QPageSize>
#include <QString>

#include <array>

namespace cubewright::twisty {

struct SheetStyle {
    std::array<QColor, faceCount> colours;      ///< of the centres U R F D L B
    std::array<QString, faceCount> colourNames; ///< to say how to hold the cube
    std::array<QString, faceCount> letters;     ///< on the stickers; empty for none
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool inCubersNotation = false; ///< the turns of the solution's stages, with r, M and y
};

/// A PDF, for `writeFile`: how to hold the cube, its net, and a picture with an arrow for each step.
/// It needs a QGuiApplication, and may run on any thread.
QByteArray solutionSheet(const Cubies& start, const Solution& solution, const SheetStyle& style);

} // namespace cubewright::twisty
