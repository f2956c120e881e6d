#include "publish/exports/piece_models.h"

#include "base/paper/lettering.h"
#include "deck/model/deck_index.h"
#include "publish/exchange/stl_file.h"
#include "publish/print/cube_picture.h"
#include "publish/print/palette.h"

#include <QTextStream>

namespace cubewright {
namespace {

constexpr SolidOptions gameSolid{.cell = 1, .clearance = 0.015, .bevel = 0.04};

QString stlName(const QString& stem) {
    return stem + QStringLiteral(".stl");
}

/// Solids as the objects of one OBJ file, moved so that the middle of `bounds` is the origin.
QByteArray objOf(const std::vector<Solid>& solids, const Bounds& bounds) {
    QByteArray bytes;
    QTextStream out(&bytes);
    out.setRealNumberNotation(QTextStream::FixedNotation);
    out.setRealNumberPrecision(4);
    out << "# " << madeByMark << "\nvt 0 0\n";
    std::size_t points = 1; // OBJ counts from 1, and on through all its objects
    std::size_t normals = 1;
    for (int number = 1; const Solid& solid : solids) {
        out << "o part" << number++ << '\n';
        for (const Solid::Point& point : solid.points) {
            out << 'v';
            for (int axis = 0; axis < 3; ++axis)
                out << ' ' << point[axis] - (bounds.low[axis] + bounds.size()[axis] / 2.0);
            out << '\n';
        }
        for (std::size_t triangle = 0; triangle < solid.triangles.size(); ++triangle) {
            const Solid::Point normal = normalOf(solid, triangle);
            out << "vn " << normal[0] << ' ' << normal[1] << ' ' << normal[2] << '\n';
        }
        for (const auto& corners : solid.triangles) {
            out << 'f';
            for (const std::uint32_t corner : corners)
                out << ' ' << points + corner << "/1/" << normals;
            out << '\n';
            ++normals;
        }
        points += solid.points.size();
    }
    out.flush();
    return bytes;
}

void paintModel(QPainter& painter, const QRectF& tile, const Cells& piece, const QColor& colour, const QString& name) {
    constexpr double caption = 8;
    constexpr double largestCube = 8;
    paintText(painter, tile.adjusted(2, tile.height() - caption, -2, 0), name, {3.6, QFont::Medium, quietInk});
    const Cells lying = lyingFlat(piece);
    std::vector<PictureCube> cubes;
    for (const Cell cell : lying)
        cubes.push_back({cell, colour});
    const QRectF room = tile.adjusted(3, 3, -3, -caption);
    const QRectF bounds = pictureBounds(lying);
    const double scale = std::min({room.width() / bounds.width(), room.height() / bounds.height(), largestCube});
    painter.translate(room.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    paintCubes(painter, std::move(cubes));
}

} // namespace

QStringList pieceFileNames(const Deck& deck, FileNames& names) {
    return names.forIds(idsOf(deck.pieces), QStringLiteral("piece"));
}

SolidOptions solidOptionsFor(const Deck& deck, const ExportOptions& options) {
    const SolidOptions usual = usualSolidOptions(options.print.cell.value_or(deck.print.cell));
    return {usual.cell, options.clearance.value_or(usual.clearance), options.bevel.value_or(usual.bevel)};
}

Result<FolderPlan, PrintError> stlFiles(const Deck& deck, const ExportOptions& options) {
    FileNames names;
    const QStringList stems = pieceFileNames(deck, names);
    const SolidOptions solid = solidOptionsFor(deck, options);
    FolderPlan plan;
    for (int number = 0; number < stems.size(); ++number) {
        if (const Piece& piece = deck.pieces[number]; !piece.draft)
            plan.files.push_back({stlName(stems[number]), [&piece, solid] { return stlOf(piece.cells, solid); }});
    }
    if (plan.files.empty())
        return PrintError{PrintError::Cause::NoPieces};
    return plan;
}

PlannedRun planModelPictures(const DeckIndex& index) {
    constexpr int columns = 4;
    constexpr std::size_t onAPage = 16;
    constexpr QSizeF tile(42, 36);
    constexpr double margin = 6;
    FileNames names;
    const QStringList stems = pieceFileNames(index.deck(), names);
    PrintRun run;
    for (int number = 0; number < stems.size(); ++number) {
        const Piece& piece = index.deck().pieces[number];
        if (piece.draft)
            continue;
        if (run.pages.empty() || run.pages.back().parts.size() == onAPage)
            run.pages.emplace_back();
        PrintedPage& page = run.pages.back();
        const auto [row, column] = std::div(static_cast<int>(page.parts.size()), columns);
        const QRectF place({margin + column * tile.width(), margin + row * tile.height()}, tile);
        page.size = {std::max(page.size.width, place.right() + margin), place.bottom() + margin};
        page.parts.emplace_back([place, &piece, colour = pieceColour(index, piece.id), name = stlName(stems[number])](
                                    QPainter& painter) { paintModel(painter, place, piece.cells, colour, name); });
    }
    if (run.pages.empty())
        return PrintError{PrintError::Cause::NoPieces};
    return run;
}

QByteArray meshObjOf(const Cells& piece) {
    const Cells lying = lyingFlat(piece);
    return objOf({solidOf(lying, gameSolid)}, boundsOf(lying));
}

QByteArray colliderObjOf(const Cells& piece) {
    const Cells lying = lyingFlat(piece);
    std::vector<Solid> boxes;
    for (const Cell cube : lying)
        boxes.push_back(solidOf({cube}, {gameSolid.cell, gameSolid.clearance, 0}));
    return objOf(boxes, boundsOf(lying));
}

} // namespace cubewright
