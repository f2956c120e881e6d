#include "deck/generator/fair_rolls.h"

#include "deck/model/deck.h"

namespace cubewright {

std::size_t mostFairRolls(const std::vector<EffortQueue>& queues, std::optional<double> fairness, std::size_t wanted,
                          EffortRange given) {
    std::vector<std::size_t> heads(queues.size());
    const auto effortAtHead = [&](std::size_t queue) { return queues[queue].efforts[heads[queue]]; };
    std::size_t rolls = 0;
    while (rolls < wanted) {
        EffortRange range = given;
        std::size_t easiest = 0;
        for (std::size_t queue = 0; queue < queues.size(); ++queue) {
            const auto& [efforts, seats] = queues[queue];
            if (heads[queue] + seats > efforts.size())
                return rolls;
            range = range.with(effortAtHead(queue)).with(efforts[heads[queue] + seats - 1]);
            easiest = effortAtHead(queue) < effortAtHead(easiest) ? queue : easiest;
        }
        if (!isFair(range.lowest, range.highest, fairness)) {
            ++heads[easiest];
            continue;
        }
        ++rolls;
        for (std::size_t queue = 0; queue < queues.size(); ++queue)
            heads[queue] += queues[queue].seats;
    }
    return rolls;
}

} // namespace cubewright
