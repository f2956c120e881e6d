#include "deck/generator/stock_bounds.h"

#include <algorithm>
#include <utility>

namespace cubewright {
namespace {

bool hasFreeRound(const DealRequest& request) {
    return std::ranges::any_of(request.rounds, [](const RoundPlan& plan) { return plan.locked.empty(); });
}

constexpr int mostPiecesToAddUp = 512;
using CubeTotals = std::bitset<8192>;

/// Whether some of the pieces, as many as one roll takes, have just the cubes that the players' targets have.
bool addUpToARoll(const std::vector<std::size_t>& volumes, const DealRequest& request) {
    const std::size_t players = request.index.deck().players;
    CubeTotals targets{1};
    for (std::size_t player = 0; player < players; ++player) {
        const CubeTotals before = std::exchange(targets, {});
        for (const std::size_t area : request.pool.areas())
            targets |= before << area * request.tier.height;
    }
    std::vector<CubeTotals> byCount(std::min(volumes.size(), players * request.tier.pieces.most) + 1);
    byCount[0][0] = true;
    for (const std::size_t volume : volumes) {
        for (std::size_t count = byCount.size() - 1; count > 0; --count)
            byCount[count] |= byCount[count - 1] << volume;
    }
    for (std::size_t count = players * request.tier.pieces.least; count < byCount.size(); ++count) {
        if ((byCount[count] & targets).any())
            return true;
    }
    return false;
}

/// Looks for one task for each player, heeding nothing but the stock of each shape.
class RollSearch {
public:
    explicit RollSearch(const DealRequest& request) : m_left(request.index.shapes().size()) {
        const Deck& deck = request.index.deck();
        for (int number = 0; number < std::ssize(deck.pieces); ++number) {
            if (request.tier.copiesOf(deck.pieces[number]) > 0)
                m_left[request.index.shapeOf(number)] += deck.pieces[number].stock;
        }
        std::map<PieceSet, int> tasksBySet;
        for (const Site& site : request.pool.sites()) {
            for (const Candidate& task : site.tasks)
                tasksBySet[*task.shapes] += std::ssize(site.tasks) >= request.tier.tasks ? 1 : 0;
        }
        m_sets.assign(tasksBySet.begin(), tasksBySet.end());
    }

    /// Also true if the steps run out.
    bool mayServe(int players, std::size_t firstSet = 0) {
        bool served = players == 0;
        for (std::size_t i = firstSet; i < m_sets.size() && !served; ++i) {
            auto& [shapes, tasks] = m_sets[i];
            --tasks;
            for (const int shape : shapes)
                --m_left[shape];
            const bool fits = tasks >= 0 && std::ranges::all_of(shapes, [&](int shape) { return m_left[shape] >= 0; });
            served = --m_stepsLeft < 0 || (fits && mayServe(players - 1, i));
            for (const int shape : shapes)
                ++m_left[shape];
            ++tasks;
        }
        return served;
    }

private:
    std::vector<std::int64_t> m_left;             ///< of each shape
    std::vector<std::pair<PieceSet, int>> m_sets; ///< and the tasks that have each
    long m_stepsLeft = 5'000'000;
};

} // namespace

bool boxIsTooSmall(const DealRequest& request) {
    const Deck& deck = request.index.deck();
    if (request.pool.areas().empty() || !hasFreeRound(request))
        return false;
    const auto usable = [&](const Piece& piece) {
        return std::min(piece.stock, request.tier.copiesOf(piece) * deck.players);
    };
    std::int64_t pieces = 0;
    std::int64_t cubes = 0;
    for (const Piece& piece : deck.pieces) {
        pieces += usable(piece);
        cubes += usable(piece) * std::ssize(piece.cells);
    }
    const std::int64_t players = deck.players;
    if (pieces < players * request.tier.pieces.least ||
        cubes < players * request.pool.areas().front() * request.tier.height)
        return true;
    if (pieces > mostPiecesToAddUp || cubes >= std::ssize(CubeTotals{}))
        return false;
    std::vector<std::size_t> volumes;
    for (const Piece& piece : deck.pieces)
        volumes.insert(volumes.end(), usable(piece), piece.cells.size());
    return !addUpToARoll(volumes, request);
}

bool poolOutrunsTheBox(const DealRequest& request) {
    return hasFreeRound(request) && !RollSearch(request).mayServe(request.index.deck().players);
}

} // namespace cubewright
