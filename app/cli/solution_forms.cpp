#include "solution_forms.h"

#include "base/translation/language.h"

#include <set>

namespace cubewright::cli {
namespace {

/// Empty slices are left out, since the parts of a target can lie far apart.
QString layersOf(const Assembly& assembly) {
    std::map<Cell, std::size_t> numbers;
    std::array<std::set<int>, 3> slices;
    for (std::size_t piece = 0; piece < assembly.pieces.size(); ++piece) {
        for (const Cell cell : assembly.pieces[piece].cells) {
            numbers[cell] = piece + 1;
            for (int axis = 0; axis < 3; ++axis)
                slices[axis].insert(cell[axis]);
        }
    }
    const qsizetype width = QString::number(assembly.pieces.size()).size() + 1;
    QString text;
    for (const int z : slices[2]) {
        for (const int y : slices[1]) {
            text += u"  ";
            for (const int x : slices[0]) {
                const auto found = numbers.find({x, y, z});
                text += (found == numbers.end() ? QString(u'.') : QString::number(found->second)).rightJustified(width);
            }
        }
        text += u'\n';
    }
    return text;
}

} // namespace

Json assemblyJson(const Assembly& assembly) {
    Json pieces = Json::array();
    for (const PlacedPiece& placed : assembly.pieces) {
        Json cells = Json::array();
        for (const Cell cell : placed.cells)
            cells.push_back({cell.x, cell.y, cell.z});
        pieces.push_back({{"piece", placed.piece}, {"cells", std::move(cells)}});
    }
    return pieces;
}

QString drawingOf(const Assembly& assembly) {
    QStringList key;
    for (const PlacedPiece& placed : assembly.pieces)
        key.append(QStringLiteral("%1 = %2").arg(QString::number(key.size() + 1), textOf(placed.piece)));
    return layersOf(assembly) + QStringLiteral("   ") + key.join(u", ") + u'\n';
}

} // namespace cubewright::cli
