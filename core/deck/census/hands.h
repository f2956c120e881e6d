#pragma once

#include "deck/census/piece_choices.h"

namespace cubewright {

/// Some pieces that can be part of a task, by their number in `Hands`.
using Hand = std::uint32_t;

/// Numbers the hands for tasks of one size as they come up, so that any shapes and copies have a key of one word.
/// The hands form a tree: each is its parent and one more piece, of a shape that comes no earlier than the others.
class Hands {
public:
    static constexpr Hand empty = 0;
    static constexpr Hand none = ~Hand{0};

    Hands(const PieceChoices& choices, int taskCubes);

    /// With one more piece, or `none` if no task has those.
    Hand with(Hand hand, int shape) {
        const Hand known = m_successors[m_nodes[hand].firstSuccessor + shape];
        return known != unknown ? known : learn(hand, shape);
    }
    /// Whether some hand of so many cubes may hold the shape.
    bool mayHold(int cubes, int shape) const { return m_mayHold[cubes * m_shapes + shape] != 0; }
    Supply supplyOf(Hand hand) const;

    std::size_t size() const { return m_nodes.size(); }
    std::size_t bytes() const { return m_nodes.size() * sizeof(Node) + m_successors.size() * sizeof(Hand); }
    void forget();

private:
    static constexpr Hand unknown = none - 1;

    struct Node {
        Hand parent = none;
        std::uint32_t firstSuccessor = 0;
        std::int16_t shape = -1; ///< of its last piece
        std::int16_t copies = 0; ///< of that shape
        std::int16_t pieces = 0;
        std::int16_t cubes = 0;
    };

    Hand learn(Hand hand, int shape);
    Hand addChild(Hand parent, int shape);

    const PieceChoices& m_choices;
    int m_taskCubes;
    std::size_t m_shapes;
    /// [pieces][cubes]: whether further pieces could make a task of such a hand.
    std::vector<Volumes> m_canFinish;
    std::vector<std::uint8_t> m_mayHold;
    std::vector<Node> m_nodes;
    std::vector<Hand> m_successors; ///< a row of shapes for each hand that is short of a task
};

} // namespace cubewright
