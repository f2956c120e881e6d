#include "deck/generator/piece_box.h"

#include <algorithm>
#include <limits>

namespace cubewright {

PieceBox::PieceBox(const DeckIndex& index, const Tier& tier, bool bottomless)
    : m_piecesOfShape(index.shapes().size()), m_leftOfShape(index.shapes().size()) {
    for (int number = 0; number < std::ssize(index.deck().pieces); ++number) {
        const Piece& piece = index.deck().pieces[number];
        m_pieces.push_back({.shape = tier.copiesOf(piece) > 0 ? index.shapeOf(number) : -1,
                            .stock = bottomless ? std::numeric_limits<int>::max() : piece.stock,
                            .perTask = tier.copiesOf(piece),
                            .weight = tier.weightOf(piece)});
        if (tier.copiesOf(piece) > 0) {
            m_piecesOfShape[index.shapeOf(number)].push_back(number);
            m_totalWeight += tier.weightOf(piece);
        }
    }
}

void PieceBox::refill() {
    std::ranges::fill(m_leftOfShape, 0);
    for (Compartment& piece : m_pieces) {
        piece.left = piece.stock;
        if (piece.shape >= 0)
            m_leftOfShape[piece.shape] += piece.stock;
    }
}

bool PieceBox::mayHold(const PieceSet& shapes) const {
    int copies = 0;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        copies = i > 0 && shapes[i] == shapes[i - 1] ? copies + 1 : 1;
        if (m_leftOfShape[shapes[i]] < copies)
            return false;
    }
    return true;
}

std::optional<std::vector<int>> PieceBox::take(const PieceSet& shapes, bool thrifty) {
    const auto rank = [&](int number) {
        const Compartment& piece = m_pieces[number];
        return std::pair(thrifty ? -piece.left : 0, (piece.uses + 1) / piece.weight);
    };
    std::vector<int> taken;
    taken.reserve(shapes.size());
    for (const int shape : shapes) {
        int best = -1;
        for (const int number : m_piecesOfShape[shape]) {
            if (m_pieces[number].left > 0 && std::ranges::count(taken, number) < m_pieces[number].perTask &&
                (best < 0 || rank(number) < rank(best)))
                best = number;
        }
        if (best < 0) {
            putBack(taken);
            return std::nullopt;
        }
        move(best, 1);
        taken.push_back(best);
    }
    std::ranges::sort(taken);
    return taken;
}

void PieceBox::takePieces(const std::vector<int>& pieces) {
    for (const int number : pieces)
        move(number, 1);
}

void PieceBox::putBack(const std::vector<int>& pieces) {
    for (const int number : pieces)
        move(number, -1);
}

void PieceBox::move(int piece, int taken) {
    m_pieces[piece].left -= taken;
    m_pieces[piece].uses += taken;
    m_totalUses += taken;
    if (m_pieces[piece].shape >= 0)
        m_leftOfShape[m_pieces[piece].shape] -= taken;
}

double PieceBox::overuse(const PieceSet& shapes) const {
    // Counting the task itself lets the weights act from the first card on.
    const double usesPerWeight = (m_totalUses + static_cast<double>(shapes.size())) / m_totalWeight;
    double sum = 0;
    for (const int shape : shapes) {
        double ahead = 0;
        for (const int number : m_piecesOfShape[shape])
            ahead += m_pieces[number].uses - usesPerWeight * m_pieces[number].weight;
        sum += ahead / static_cast<double>(m_piecesOfShape[shape].size());
    }
    return sum / static_cast<double>(shapes.size());
}

} // namespace cubewright
