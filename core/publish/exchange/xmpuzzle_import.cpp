#include "publish/exchange/xmpuzzle_import.h"

#include "deck/model/piece_colours.h"
#include "deck/storage/deck_file.h"
#include "publish/exchange/burr_rules.h"
#include "publish/exchange/gzip.h"
#include "publish/exchange/upright.h"

#include <QFileInfo>

#include <algorithm>
#include <numeric>

namespace cubewright {
namespace {

using Kind = ImportNote::Kind;
using Entries = std::vector<BurrProblem::Entry>;

/// A name stands on a card, and in every message about it.
std::string shortName(const std::string& name) {
    constexpr std::size_t longest = 80;
    const QString plain = QString::fromStdString(name).simplified();
    return QString::fromStdU32String(plain.toStdU32String().substr(0, longest)).toStdString();
}

/// As a footprint with a height, if the target is one.
Card cardFor(const Target& target) {
    const Footprint footprint = shadowOf(target.required);
    const int height = boundsOf(target.required).size().y;
    if (target.optional.empty() && height > 0 && footprint.size() * height == target.required.size() &&
        isConnected(footprint))
        return {.locked = true, .footprint = rowsOf(footprint), .height = height};
    return {.locked = true, .sculpted = target};
}

/// No less than the card takes in a deck file.
qint64 bytesFor(const Card& card) {
    constexpr qint64 frame = 140;
    constexpr qint64 perCube = 20;
    constexpr qint64 perName = 12;
    qint64 bytes = frame + 2 * std::ssize(card.id) + perName * std::ssize(card.tasks.front().allPieces());
    for (const std::string& row : card.footprint.value_or(FootprintRows()))
        bytes += std::ssize(row) + perName;
    return bytes + perCube * std::ssize(card.sculpted.cells());
}

class Importer {
public:
    explicit Importer(const BurrPuzzle& puzzle) : m_puzzle(puzzle), m_import{.problems = puzzle.problems.size()} {}

    Import run(const Job& job) && {
        for (std::size_t number = 0; number < m_import.problems && !job.stopped(); ++number) {
            m_problem = {number + 1, shortName(m_puzzle.problems[number].name)};
            if (const std::optional<ImportNote> refusal = addProblem(m_puzzle.problems[number]))
                m_import.notes.push_back(*refusal);
            job.report(static_cast<double>(number) / static_cast<double>(m_import.problems));
        }
        m_problem = {};
        if (!m_import.isFailure())
            addUnusedShapes();
        for (auto& [shape, piece] : m_pieces)
            m_import.deck.pieces.push_back(std::move(piece));
        return std::move(m_import);
    }

private:
    ImportNote note(Kind kind, const std::vector<std::size_t>& shapes = {}, int figure = 0) const {
        ImportNote made{.kind = kind, .problem = m_problem, .figure = figure};
        for (const std::size_t shape : shapes)
            made.shapes.push_back({shape + 1, shortName(m_puzzle.shapes[shape].name)});
        return made;
    }

    Cells cubesOfPiece(std::size_t shape) const { return normalised(fromZUp(m_puzzle.shapes[shape].cubes().required)); }

    std::optional<ImportNote> faultOfPiece(std::size_t shape) const {
        const int cubes = m_puzzle.shapes[shape].filled;
        if (cubes == 0)
            return note(Kind::EmptyPiece, {shape});
        if (cubes > limits::cubesInPiece)
            return note(Kind::PieceCubesLimit, {shape}, cubes);
        if (!m_pieces.contains(shape) && !isConnected(cubesOfPiece(shape)))
            return note(Kind::PieceInParts, {shape});
        return std::nullopt;
    }

    std::optional<ImportNote> faultOfShapes(const BurrProblem& problem, std::size_t result) const {
        const BurrShape& target = m_puzzle.shapes[result];
        if (const int cubes = target.filled + target.variable; cubes > limits::cubesInTarget)
            return note(Kind::TargetCubesLimit, {result}, cubes);
        if (const Cell size = boundsOf(target.cubes().cells()).size();
            std::max({size.x, size.y, size.z}) > limits::coordinate)
            return note(Kind::CoordinateLimit, {result});
        std::set<std::size_t> newShapes;
        for (const BurrProblem::Entry& entry : problem.entries) {
            if (std::optional<ImportNote> fault = faultOfPiece(entry.shape))
                return fault;
            if (!m_pieces.contains(entry.shape))
                newShapes.insert(entry.shape);
        }
        if (m_pieces.size() + newShapes.size() > limits::pieces)
            return note(Kind::PiecesLimit);
        return std::nullopt;
    }

    static qint64 piecesIn(const Entries& entries) {
        return std::transform_reduce(entries.begin(), entries.end(), qint64{0}, std::plus(),
                                     [](const BurrProblem::Entry& entry) { return qint64{entry.copies.most}; });
    }

    /// If there are too many, without the spare copies for which the target has no room anyway.
    Entries withinRoom(Entries entries, const BurrShape& target) const {
        if (piecesIn(entries) > limits::piecesInTask) {
            for (auto& [shape, copies] : entries) {
                const int room = (target.filled + target.variable) / m_puzzle.shapes[shape].filled;
                copies.most = std::clamp(room, copies.least, copies.most);
            }
        }
        return entries;
    }

    /// Says why not, and then has changed nothing.
    std::optional<ImportNote> addProblem(const BurrProblem& problem) {
        if (m_puzzle.grid != 0)
            return note(Kind::OtherGrid, {}, m_puzzle.grid);
        if (!problem.result)
            return note(Kind::NoTarget);
        if (std::optional<ImportNote> fault = faultOfShapes(problem, *problem.result))
            return fault;
        const BurrShape& target = m_puzzle.shapes[*problem.result];
        const Entries entries = withinRoom(problem.entries, target);
        if (piecesIn(entries) > limits::piecesInTask)
            return note(Kind::TaskPiecesLimit);
        for (const BurrProblem::Entry& entry : entries) {
            if (coloursRestrict(m_puzzle, problem, m_puzzle.shapes[entry.shape]))
                return note(Kind::ColourRule, {entry.shape});
        }
        if (holeLimitBinds(m_puzzle, problem))
            return note(Kind::HoleLimit, {}, problem.mostHoles.value_or(0));
        if (m_import.deck.cards.size() == limits::tasks)
            return note(Kind::TasksLimit);

        Card card = cardFor(transformed(target.cubes(), fromZUp));
        card.id = unusedCardId();
        card.tasks = {taskOf(entries)};
        const qint64 bytes = bytesFor(card);
        if (bytes > m_bytesLeft)
            return note(Kind::FileLimit);
        m_bytesLeft -= bytes;
        m_cardIds.insert(card.id);
        m_import.deck.cards.push_back(std::move(card));
        addPieces(entries);
        noteColours(entries, target);
        return std::nullopt;
    }

    std::string unusedCardId() const {
        const std::string label = 'P' + std::to_string(m_problem.number);
        std::string id = m_problem.name.empty() ? label : m_problem.name;
        while (m_cardIds.contains(id))
            id += ' ' + label;
        return id;
    }

    static std::string pieceId(std::size_t shape) { return 'S' + std::to_string(shape + 1); }

    static Task taskOf(const Entries& entries) {
        Task task;
        for (const auto& [shape, copies] : entries) {
            task.pieces.insert(task.pieces.end(), copies.least, pieceId(shape));
            task.spare.insert(task.spare.end(), copies.most - copies.least, pieceId(shape));
        }
        return task;
    }

    Piece& pieceFor(std::size_t shape) {
        const auto [found, isNew] = m_pieces.try_emplace(shape);
        if (isNew) {
            const BurrShape& source = m_puzzle.shapes[shape];
            const std::size_t colour = source.voxels.front().colour;
            const bool hasOwnColour =
                colour > 0 && colour <= m_puzzle.colours.size() &&
                std::ranges::count(source.voxels, colour, &BurrShape::Voxel::colour) == std::ssize(source.voxels);
            found->second = {.id = pieceId(shape),
                             .name = shortName(source.name),
                             .color = hasOwnColour ? m_puzzle.colours[colour - 1] : std::string(colourByPlace(shape)),
                             .cells = cubesOfPiece(shape)};
            m_forms.emplace(shape, Shape(found->second.cells));
        }
        return found->second;
    }

    void addPieces(const Entries& entries) {
        std::map<std::size_t, int> needed;
        std::map<Shape, std::vector<std::size_t>> listings;
        for (const auto& [shape, copies] : entries) {
            Piece& piece = pieceFor(shape);
            piece.stock = std::max(piece.stock, needed[shape] += copies.most);
            listings[m_forms.at(shape)].push_back(shape);
        }
        for (const auto& [form, shapes] : listings) {
            if (shapes.size() > 1)
                m_import.notes.push_back(note(Kind::SameShape, shapes));
        }
    }

    void noteColours(const Entries& entries, const BurrShape& target) {
        const auto isColoured = [](const BurrShape& shape) {
            return std::ranges::any_of(shape.voxels, [](const BurrShape::Voxel& voxel) { return voxel.colour != 0; });
        };
        const auto pieceIsColoured = [&](const BurrProblem::Entry& entry) {
            return isColoured(m_puzzle.shapes[entry.shape]);
        };
        if (isColoured(target) || std::ranges::any_of(entries, pieceIsColoured))
            m_import.notes.push_back(note(Kind::ColoursLeftOut));
    }

    /// Shapes that no problem names become pieces, if they can.
    void addUnusedShapes() {
        std::vector<bool> isUsed(m_puzzle.shapes.size());
        for (const BurrProblem& problem : m_puzzle.problems) {
            if (problem.result)
                isUsed[*problem.result] = true;
            for (const BurrProblem::Entry& entry : problem.entries)
                isUsed[entry.shape] = true;
        }
        std::vector<std::size_t> leftOut;
        for (std::size_t shape = 0; shape < isUsed.size(); ++shape) {
            if (isUsed[shape] || m_puzzle.shapes[shape].voxels.empty())
                continue;
            if (m_puzzle.grid == 0 && m_pieces.size() < limits::pieces && !faultOfPiece(shape))
                pieceFor(shape);
            else
                leftOut.push_back(shape);
        }
        if (!leftOut.empty())
            m_import.notes.push_back(note(Kind::ShapeLeftOut, leftOut));
    }

    const BurrPuzzle& m_puzzle;
    Import m_import;
    ImportNote::Subject m_problem;
    std::map<std::size_t, Piece> m_pieces; ///< by the id of their shape
    std::map<std::size_t, Shape> m_forms;
    std::set<std::string> m_cardIds;
    qint64 m_bytesLeft = largestDeckFile - (1 << 20); ///< the pieces take less than a mebibyte
};

} // namespace

bool isXmpuzzleName(const QString& path) {
    return path.endsWith(u".xmpuzzle", Qt::CaseInsensitive);
}

Result<Import, FileError> importXmpuzzle(const QString& path, const Job& job) {
    const auto bytes = readUnpacked(path);
    if (!bytes)
        return bytes.error();
    const auto puzzle = parseBurrPuzzle(*bytes, job.part(0, 0.5));
    if (!puzzle) {
        FileError error = puzzle.error();
        error.path = path;
        return error;
    }
    Import made = Importer(*puzzle).run(job.part(0.5, 1));
    if (made.problems == 0 && made.deck.pieces.empty())
        return FileError{.cause = FileError::Cause::NoProblems, .path = path};
    made.deck.title = QFileInfo(path).completeBaseName().toStdString();
    return made;
}

} // namespace cubewright
