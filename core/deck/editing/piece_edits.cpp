#include "deck/editing/piece_edits.h"

#include "deck/editing/unused_id.h"
#include "deck/model/deck_limits.h"
#include "deck/model/piece_colours.h"
#include "puzzle/geometry/polycubes.h"

#include <algorithm>

namespace cubewright {
namespace {

std::string leastUsedColour(const Deck& deck) {
    std::map<std::string, int> uses;
    for (std::size_t i = 0; i < deck.pieces.size(); ++i) {
        std::string colour(deck.pieces[i].color.empty() ? colourByPlace(i) : deck.pieces[i].color);
        for (char& letter : colour)
            letter = letter >= 'A' && letter <= 'F' ? static_cast<char>(letter - 'A' + 'a') : letter;
        ++uses[colour];
    }
    return std::string(*std::ranges::min_element(pieceColours, {},
                                                 [&](std::string_view colour) { return uses[std::string(colour)]; }));
}

/// A piece without a colour is coloured by its place, and must not change when that does.
void pinColours(Deck& deck, std::size_t from, std::size_t end) {
    for (std::size_t i = from; i < end; ++i) {
        if (deck.pieces[i].color.empty())
            deck.pieces[i].color = colourByPlace(i);
    }
}

} // namespace

std::size_t roomForPieces(const Deck& deck) {
    return limits::pieces - std::min<std::size_t>(deck.pieces.size(), limits::pieces);
}

bool addPiece(Deck& deck, const Cells& cells) {
    Piece piece{.id = unusedId(deck.pieces, "piece"), .color = leastUsedColour(deck), .stock = deck.players};
    if (roomForPieces(deck) == 0 || !setPieceCells(piece, cells))
        return false;
    deck.pieces.push_back(std::move(piece));
    return true;
}

bool duplicatePiece(Deck& deck, std::size_t piece) {
    if (roomForPieces(deck) == 0)
        return false;
    Piece copy = deck.pieces[piece];
    copy.id = unusedId(deck.pieces, "piece");
    copy.color = leastUsedColour(deck);
    for (Tier& tier : deck.tiers) {
        if (const auto weight = tier.weights.find(deck.pieces[piece].id); weight != tier.weights.end())
            tier.weights[copy.id] = weight->second;
    }
    pinColours(deck, piece + 1, deck.pieces.size());
    deck.pieces.insert(deck.pieces.begin() + piece + 1, std::move(copy));
    return true;
}

void movePiece(Deck& deck, std::size_t from, std::size_t to) {
    if (from == to)
        return;
    pinColours(deck, std::min(from, to), std::max(from, to) + 1);
    Piece piece = std::move(deck.pieces[from]);
    deck.pieces.erase(deck.pieces.begin() + from);
    deck.pieces.insert(deck.pieces.begin() + to, std::move(piece));
}

void deletePiece(Deck& deck, std::size_t piece, OrphanedTasks orphans) {
    const std::string id = deck.pieces[piece].id;
    pinColours(deck, piece + 1, deck.pieces.size());
    deck.pieces.erase(deck.pieces.begin() + piece);
    for (Tier& tier : deck.tiers)
        tier.weights.erase(id);
    if (orphans == OrphanedTasks::Delete) {
        const auto needsIt = [&](const Task& task) { return std::ranges::count(task.pieces, id) > 0; };
        std::erase_if(deck.cards, [&](const Card& card) {
            return !card.tasks.empty() && std::ranges::all_of(card.tasks, needsIt);
        });
        for (Card& card : deck.cards)
            std::erase_if(card.tasks, needsIt);
    }
    for (Card& card : deck.cards) {
        for (Task& task : card.tasks) {
            std::erase(task.pieces, id);
            std::erase(task.spare, id);
        }
    }
}

bool setPieceCells(Piece& piece, const Cells& cells) {
    Cells next = sorted(cells);
    const auto [low, high] = boundsOf(next);
    if (next.size() > limits::cubesInPiece || std::ranges::adjacent_find(next) != next.end() ||
        std::max({-low.x, -low.y, -low.z, high.x, high.y, high.z}) > limits::coordinate)
        return false;
    piece.draft = !isConnected(next);
    // The same cubes keep the order that they have in the file.
    if (next != sorted(piece.cells))
        piece.cells = std::move(next);
    return true;
}

void removeLooseCubes(Piece& piece) {
    if (!piece.cells.empty())
        setPieceCells(piece, connectedParts(piece.cells).front());
}

void transformPiece(Piece& piece, const Isometry& isometry) {
    const Cells image = normalised(isometry(piece.cells));
    const Cell low = boundsOf(piece.cells).low;
    const Cell reach = boundsOf(image).high;
    const auto start = [&](int axis) { return std::min(low[axis], limits::coordinate - reach[axis]); };
    setPieceCells(piece, moved(image, {start(0), start(1), start(2)}));
}

} // namespace cubewright
