#include "deck/model/pieces_needed.h"

#include <algorithm>
#include <set>

namespace cubewright {

std::vector<int> piecesNeeded(const DeckIndex& index, const std::vector<std::size_t>& cards) {
    std::vector<int> most(index.deck().pieces.size());
    const auto take = [&](const std::vector<TaskRef>& roll) {
        std::map<int, int> copies;
        for (const TaskRef task : roll) {
            for (const std::string& id : index.task(task).allPieces()) {
                const int piece = index.pieceNumber(id);
                most[piece] = std::max(most[piece], ++copies[piece]);
            }
        }
    };
    std::set<const Round*> taken;
    for (const std::size_t card : cards) {
        const Round* round = index.roundOf(card);
        if (round == nullptr) {
            for (std::size_t task = 0; task < index.deck().cards[card].tasks.size(); ++task)
                take({{card, task}});
        } else if (taken.insert(round).second) {
            std::ranges::for_each(index.rollsOf(*round), take);
        }
    }
    return most;
}

} // namespace cubewright
