#include "twisty/optimal/far_search.h"

#include "twisty/optimal/batch_sieve.h"
#include "twisty/two_phase/move_mask.h"
#include "twisty/two_phase/symmetry.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace cubewright::twisty {
namespace {

/// Their children make one batch for the sieve, which should fit the processor's cache.
constexpr std::size_t parentsOfABatch = 48;
constexpr int longestSolution = 20;

} // namespace

/// Depth first over batches of nodes, each in the order of the moves.
class FarSearch::Walk {
public:
    Walk(const FarSearch& search, int length, Cutoff& cutoff)
        : m_search(search), m_length(length), m_cutoff(cutoff), m_sieve(search.m_table, search.m_filters) {}

    std::optional<Moves> from(const Moves& prefix) {
        Node root{.next = MoveMask::after(prefix)};
        std::ranges::copy(prefix, root.path.begin());
        const Cubies state = applyAll(m_search.m_state, prefix);
        for (int axis = 0; axis < axisCount; ++axis)
            root.seen.cosets[axis] = m_cosets.of(onAxis(state, axis));
        root.seen.lastAxes.set();
        return descend({&root, 1}, static_cast<int>(prefix.size()));
    }

private:
    struct Node {
        Sighting seen;
        std::array<Move, longestSolution> path{};
        MoveMask next;
    };

    std::optional<Moves> descend(std::span<const Node> nodes, int made) {
        if (m_length - made < m_search.m_filters.depth() - 1)
            return handOver(nodes, made);
        for (; !nodes.empty() && !m_cutoff.reached(); nodes = nodes.subspan(std::min(parentsOfABatch, nodes.size()))) {
            std::vector<Node> children = childrenOf(nodes.first(std::min(parentsOfABatch, nodes.size())), made);
            siftByInverses(children, made + 1);
            if (auto moves = descend(children, made + 1))
                return moves;
        }
        return std::nullopt;
    }

    std::optional<Moves> handOver(std::span<const Node> nodes, int made) {
        for (const Node& node : nodes) {
            const Moves prefix(node.path.begin(), node.path.begin() + made);
            if (auto moves = m_search.m_nearSearch.find(m_length, prefix, m_cutoff))
                return moves;
        }
        return std::nullopt;
    }

    /// Those that pass the sieve.
    std::vector<Node> childrenOf(std::span<const Node> parents, int made) {
        m_batch.clear();
        for (std::uint32_t i = 0; i < parents.size() && !m_cutoff.visit(); ++i) {
            for (const Move move : parents[i].next) {
                Sighting& child = m_batch.emplace_back(parents[i].seen);
                for (int axis = 0; axis < axisCount; ++axis)
                    child.cosets[axis] = m_cosets.after(parents[i].seen.cosets[axis], onAxis(move, axis));
                child.source = (i * moveCount) + move.index;
            }
        }
        m_sieve.sift(m_batch, m_length - made - 1);
        std::vector<Node> children;
        children.reserve(m_batch.size());
        for (const Sighting& child : m_batch) {
            const Move move = Move::at(static_cast<int>(child.source % moveCount));
            children.push_back({child, parents[child.source / moveCount].path, MoveMask::after(move)});
            children.back().path[made] = move;
        }
        return children;
    }

    void siftByInverses(std::vector<Node>& nodes, int made) {
        m_batch.resize(nodes.size());
        for (std::uint32_t i = 0; i < nodes.size(); ++i) {
            m_batch[i].source = i;
            for (int axis = 0; axis < axisCount; ++axis) {
                FineCoset undone;
                for (int step = made - 1; step >= 0; --step)
                    undone = m_cosets.after(undone, onAxis(nodes[i].path[step].inverse(), axis));
                m_batch[i].cosets[axis] = m_search.m_byInverse[axis](undone);
                m_batch[i].lastAxes[axis] = !(nodes[i].next & movesAbout(axis)).empty();
            }
        }
        m_sieve.sift(m_batch, m_length - made);
        for (std::size_t kept = 0; kept < m_batch.size(); ++kept) {
            Node& node = nodes[kept] = nodes[m_batch[kept].source];
            for (int axis = 0; axis < axisCount; ++axis)
                node.next = node.next.without(m_batch[kept].lastAxes[axis] ? MoveMask() : movesAbout(axis));
        }
        nodes.resize(m_batch.size());
    }

    const FarSearch& m_search;
    const int m_length;
    Cutoff& m_cutoff;
    const FineCosets& m_cosets = FineCosets::shared();
    BatchSieve m_sieve;
    std::vector<Sighting> m_batch;
};

FarSearch::FarSearch(const Cubies& state, const Phase1Table& table, const FarFilters& filters)
    : m_state(state), m_table(table), m_filters(filters), m_nearSearch(state, table) {
    for (int axis = 0; axis < axisCount; ++axis)
        m_byInverse.emplace_back(onAxis(inverse(state), axis));
}

std::optional<Moves> FarSearch::find(int length, const Moves& prefix, Cutoff& cutoff) const {
    return Walk(*this, length, cutoff).from(prefix);
}

} // namespace cubewright::twisty
