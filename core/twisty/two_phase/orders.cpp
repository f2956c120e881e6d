#include "twisty/two_phase/orders.h"

#include <algorithm>
#include <vector>

namespace cubewright::twisty {
namespace {

using Eight = std::array<std::uint8_t, 8>;

/// The number, in dictionary order, of the permutation that `pieceAt` gives.
template <int Size, typename PieceAt>
std::uint16_t numberOf(const PieceAt& pieceAt) {
    std::uint32_t smallerLeft = 0x76543210; // for each piece, a digit: how many smaller ones are still to come
    std::uint32_t number = 0;
    for (int place = 0; place < Size - 1; ++place) {
        const int digit = 4 * pieceAt(place);
        number = (number * (Size - place)) + ((smallerLeft >> digit) & 15);
        smallerLeft -= 0x11111110U << digit;
    }
    return number;
}

std::uint16_t cornerOrderOf(const Cubies& state) {
    return numberOf<8>([&](int place) { return state.corners[place]; });
}

Cubies stateWithCornerOrder(std::size_t number) {
    Cubies state;
    auto first = state.corners.begin();
    for (std::size_t left = cornerCount, orders = ordersOfEight; left > 1; --left, ++first) {
        orders /= left;
        std::rotate(first, first + (number / orders), first + (number / orders) + 1);
        number %= orders;
    }
    return state;
}

/// Where the symmetry takes each of the first eight edges.
Eight edgeLandings(const Symmetry& symmetry) {
    Eight landings{};
    for (std::size_t edge = 0; edge < landings.size(); ++edge) {
        Cubies marked;
        marked.flips[edge] = 1;
        const auto flips = symmetry(marked).flips;
        landings[edge] = std::ranges::find(flips, 1) - flips.begin();
    }
    return landings;
}

} // namespace

Order Order::of(const Places& places) {
    return {numberOf<8>([&](int place) { return places.corners[place]; }),
            numberOf<8>([&](int place) { return places.edges[place]; }),
            numberOf<4>([&](int place) { return places.edges[8 + place] - 8; })};
}

const Orders& Orders::shared() {
    static const Orders orders;
    return orders;
}

Orders::Orders() : cornerGroups(ordersOfEight, stateWithCornerOrder, cornerOrderOf) {
    std::vector<Places> moves;
    for (const Move move : phase2Moves) {
        m_columnOf[move.index] = moves.size();
        moves.push_back(Places::of(move));
    }
    std::array<Eight, symmetryCount> to{};
    std::array<Eight, symmetryCount> from{};
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry)
        from[inverseSymmetry(symmetry)] = to[symmetry] = edgeLandings(uprightSymmetries()[symmetry]);

    Eight pieces = Places().corners;
    for (std::size_t order = 0; order < ordersOfEight; ++order, std::next_permutation(pieces.begin(), pieces.end())) {
        for (int i = 0; i < phase2MoveCount; ++i) {
            m_cornersAfter[order][i] = numberOf<8>([&](int place) { return pieces[moves[i].corners[place]]; });
            m_edgesAfter[order][i] = numberOf<8>([&](int place) { return pieces[moves[i].edges[place]]; });
        }
        for (int i = 0; i < symmetryCount; ++i)
            m_edgeImage[order][i] = numberOf<8>([&](int place) { return to[i][pieces[from[i][place]]]; });
    }
    Places places;
    for (auto& row : m_sliceAfter) {
        for (int i = 0; i < phase2MoveCount; ++i)
            row[i] = Order::of(places * moves[i]).slice;
        std::next_permutation(places.edges.begin() + 8, places.edges.end());
    }
}

} // namespace cubewright::twisty
