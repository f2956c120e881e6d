#include "support/samples.h"

#include "deck/model/deck_index.h"
#include "support/decks.h"

#include <rapidcheck.h>

#include <algorithm>

namespace cubewright::testing {
namespace {

Cells joined(const std::vector<Cells>& parts) {
    Cells all;
    for (const Cells& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return sorted(std::move(all));
}

Cell takeAnyOf(Cells& cells) {
    std::swap(cells[anyBelow(static_cast<int>(cells.size()))], cells.back());
    const Cell taken = cells.back();
    cells.pop_back();
    return taken;
}

} // namespace

Cells block(int width, int height, int depth) {
    return extruded(footprintFromRows(FootprintRows(depth, std::string(width, '#'))), height);
}

Cells flat(const FootprintRows& rows) {
    return footprintFromRows(rows);
}

Puzzle puzzleOf(Target target, const std::vector<Cells>& pieces, const std::vector<Cells>& spare) {
    std::map<Shape, Copies> supply;
    for (const Cells& piece : pieces) {
        Copies& copies = supply[Shape(piece)];
        ++copies.least;
        ++copies.most;
    }
    for (const Cells& piece : spare)
        ++supply[Shape(piece)].most;
    Puzzle puzzle{.target = std::move(target)};
    for (const auto& [shape, copies] : supply) {
        puzzle.shapes.push_back(shape);
        puzzle.supply.push_back(copies);
    }
    return puzzle;
}

Puzzle classic(const char* card) {
    const Deck deck = dataDeck("classics.cubedeck");
    const auto found = std::ranges::find(deck.cards, card, &Card::id);
    return DeckIndex(deck).puzzleOf({static_cast<std::size_t>(found - deck.cards.begin()), 0});
}

Deck smallPieces() {
    const std::vector<std::pair<std::string, Cells>> pieces{
        {"cube", block(1, 1, 1)},    {"domino", block(2, 1, 1)}, {"v", flat({"##", "#."})},
        {"line", block(3, 1, 1)},    {"square", block(2, 1, 2)}, {"l", flat({"###", "#.."})},
        {"t", flat({"###", ".#."})}, {"left", leftScrew},        {"right", rightScrew}};
    Deck deck;
    for (const auto& [id, cells] : pieces)
        deck.pieces.push_back({.id = id, .stock = 4, .cells = cells});
    return deck;
}

Card cardOf(std::string id, FootprintRows footprint, int height, const std::vector<std::vector<std::string>>& tasks) {
    Card card;
    card.id = std::move(id);
    card.footprint = std::move(footprint);
    card.height = height;
    for (const std::vector<std::string>& pieces : tasks)
        card.tasks.push_back({.pieces = pieces});
    return card;
}

Job stoppedOnceUnderWay(int threads) {
    std::stop_source source;
    return {threads, source.get_token(), [source](double share) mutable {
                if (share > 0)
                    source.request_stop();
            }};
}

int anyBelow(int bound) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, bound));
}

const Isometry& anyRotation() {
    return rotations()[anyBelow(24)];
}

std::vector<Cells> anyParts() {
    const std::array boxes{block(2, 2, 2), block(3, 2, 2), block(3, 3, 1), block(4, 1, 3), block(2, 3, 2)};
    Cells left = moved(boxes.at(anyBelow(boxes.size())), {anyBelow(9) - 4, anyBelow(3) - 1, 0});
    for (int holes = anyBelow(4) - 1; holes > 0; --holes)
        takeAnyOf(left);
    std::vector<Cells> parts;
    while (!left.empty()) {
        Cells part{takeAnyOf(left)};
        for (int more = 1 + anyBelow(4); more > 0; --more) {
            Cells beside = left;
            std::erase_if(beside, [&](Cell cell) { return !isConnected(joined({part, {cell}})); });
            if (beside.empty())
                break;
            part.push_back(takeAnyOf(beside));
            std::erase(left, part.back());
        }
        parts.push_back(sorted(std::move(part)));
    }
    return parts;
}

Puzzle anyExactPuzzle() {
    const std::vector<Cells> parts = anyParts();
    return puzzleOf({.required = joined(parts)}, parts);
}

Puzzle anyPuzzle() {
    const std::vector<Cells> parts = anyParts();
    Target target{.required = joined(parts)};
    const std::array<std::size_t, 4> optionalCubes{0, 1, 4, target.required.size()};
    for (std::size_t left = optionalCubes.at(anyBelow(4)); left > 0; --left)
        target.optional.push_back(takeAnyOf(target.required));
    std::vector<Cells> pieces;
    std::vector<Cells> spare;
    for (const Cells& part : parts) {
        const int fate = anyBelow(8);
        if (fate < 5)
            pieces.push_back(fate == 4 ? mirrorInX(part) : part);
        if (fate == 5 || fate == 6)
            spare.push_back(part);
        if (fate == 6)
            spare.push_back(mirrorInX(part));
    }
    return puzzleOf(std::move(target), pieces, spare);
}

} // namespace cubewright::testing
