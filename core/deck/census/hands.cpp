#include "deck/census/hands.h"

namespace cubewright {

Hands::Hands(const PieceChoices& choices, int taskCubes)
    : m_choices(choices), m_taskCubes(taskCubes), m_shapes(choices.shapes().size()),
      m_canFinish(choices.pieces().most + 2), m_mayHold((taskCubes + 1) * m_shapes) {
    const Range task = choices.pieces();
    for (int further = 0; further <= task.most; ++further) {
        Volumes cubesBefore;
        for (int cubes = 0; cubes <= taskCubes; ++cubes)
            cubesBefore[cubes] = choices.canMake(further, taskCubes - cubes);
        for (int pieces = std::max(task.least - further, 0); pieces + further <= task.most; ++pieces)
            m_canFinish[pieces] |= cubesBefore;
    }
    for (int shape = 0; shape < std::ssize(choices.shapes()); ++shape) {
        const int volume = choices.shapes()[shape].volume();
        for (int cubes = volume; cubes <= taskCubes && choices.copiesOf(shape) > 0; ++cubes) {
            bool held = false;
            for (int pieces = 1; pieces <= task.most && !held; ++pieces)
                held = m_canFinish[pieces][cubes] && choices.canMake(pieces - 1, cubes - volume);
            m_mayHold[cubes * m_shapes + shape] = held ? 1 : 0;
        }
    }
    forget();
}

void Hands::forget() {
    m_nodes.assign(1, {});
    m_successors.assign(m_shapes, unknown);
}

Supply Hands::supplyOf(Hand hand) const {
    Supply supply(m_shapes);
    for (; hand != empty; hand = m_nodes[hand].parent) {
        Copies& copies = supply[m_nodes[hand].shape];
        copies.most = ++copies.least;
    }
    return supply;
}

Hand Hands::learn(Hand hand, int shape) {
    const Node node = m_nodes[hand];
    Hand larger = none;
    if (shape >= node.shape)
        larger = addChild(hand, shape);
    else if (const Hand sibling = with(node.parent, shape); sibling != none)
        larger = with(sibling, node.shape);
    return m_successors[node.firstSuccessor + shape] = larger;
}

Hand Hands::addChild(Hand parent, int shape) {
    const Node& from = m_nodes[parent];
    const int copies = shape == from.shape ? from.copies + 1 : 1;
    const int pieces = from.pieces + 1;
    const int cubes = from.cubes + m_choices.shapes()[shape].volume();
    if (copies > m_choices.copiesOf(shape) || cubes > m_taskCubes || !m_canFinish[pieces][cubes])
        return none;
    m_nodes.push_back({parent, static_cast<std::uint32_t>(m_successors.size()), static_cast<std::int16_t>(shape),
                       static_cast<std::int16_t>(copies), static_cast<std::int16_t>(pieces),
                       static_cast<std::int16_t>(cubes)});
    if (cubes < m_taskCubes)
        m_successors.resize(m_successors.size() + m_shapes, unknown);
    return static_cast<Hand>(m_nodes.size() - 1);
}

} // namespace cubewright
