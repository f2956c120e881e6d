#include "puzzle/packing/player.h"

#include "puzzle/packing/scarcest_item.h"

namespace cubewright {

Player::Player(const PlacementTable& table, const Supply& supply)
    : m_table(table), m_matrix(table, supply), m_position(wordsFor(table.cells().size()) + 1),
      m_options(table.cells().size()) {
    for (const Copies copies : supply) {
        m_inHand.push_back(copies.most);
        m_piecesLeft += copies.most;
    }
    setFirstBits(m_position.data(), table.cells().size());
    m_liveStack.resize((m_piecesLeft + 1) * m_matrix.words());
    m_matrix.allLive(liveAt(0));
}

void Player::appendScarcestCubes(std::vector<CubeIndex>& cubes) {
    catchUp();
    const auto empty = position().first(m_position.size() - 1);
    const std::uint32_t fewest = scarcestItem(m_matrix, liveAt(m_placed.size()), empty, m_options.data()).options;
    if (fewest == 0)
        return;
    forEachBit(empty.data(), empty.size(), [&](std::size_t cube) {
        if (m_options[cube] == fewest)
            cubes.push_back(static_cast<CubeIndex>(cube));
    });
}

void Player::place(PlacementId id) {
    catchUp();
    move(id, -1);
    m_placed.push_back(id);
    m_liveIsStale = true;
}

void Player::takeBack() {
    move(m_placed.back(), 1);
    m_placed.pop_back();
    m_liveIsStale = false;
}

void Player::catchUp() {
    if (!m_liveIsStale)
        return;
    const PlacementId last = m_placed.back();
    const std::size_t depth = m_placed.size();
    m_matrix.liveAfter(last, m_inHand[m_table.shapeOf(last)] == 0, liveAt(depth - 1), liveAt(depth));
    m_liveIsStale = false;
}

void Player::move(PlacementId id, int copies) {
    const int shape = m_table.shapeOf(id);
    m_inHand[shape] += copies;
    m_piecesLeft += copies;
    m_table.flipCubes(id, m_position.data());
    const std::size_t field = m_matrix.itemOfShape(shape) - m_table.cells().size();
    m_position.back() += static_cast<Word>(copies) << (4 * field % wordBits);
}

} // namespace cubewright
