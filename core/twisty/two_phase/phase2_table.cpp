#include "twisty/two_phase/phase2_table.h"

#include <cstdint>
#include <vector>

namespace cubewright::twisty {
namespace {

/// A group has one row, and its columns are the orders of the edges.
class OrderSpace {
public:
    static constexpr std::size_t rows = 1;
    static constexpr std::size_t columns = ordersOfEight;
    static constexpr int moves = phase2MoveCount;

    struct Link {
        const Orders& orders;
        int symmetryBack = 0;
        Move moveBack;
        std::size_t row = 0;

        std::uint16_t operator()(std::uint16_t edges) const {
            return orders.after({.edges = orders.edgeImage(edges, symmetryBack)}, moveBack).edges;
        }
    };

    OrderSpace() {
        for (const Move move : phase2Moves)
            m_moves.push_back(move);
    }

    std::size_t groups() const { return m_orders.cornerGroups.representatives.size(); }
    SymmetryGroups::Member neighbour(std::size_t group, int move) const {
        const Order order{.corners = static_cast<std::uint16_t>(m_orders.cornerGroups.representatives[group])};
        return m_orders.cornerGroups.members[m_orders.after(order, m_moves[move]).corners];
    }
    Link link(SymmetryGroups::Member neighbour, std::size_t /*row*/, int move) const {
        return {m_orders, neighbour.inverse, m_moves[move].inverse()};
    }

private:
    const Orders& m_orders = Orders::shared();
    Moves m_moves;
};

} // namespace

void Phase2Table::build(const Job& job) {
    distances.build(OrderSpace(), job);
}

} // namespace cubewright::twisty
