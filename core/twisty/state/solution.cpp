#include "twisty/state/solution.h"

namespace cubewright::twisty {

std::string_view idOf(Complexity complexity) {
    constexpr std::array ids{"easy", "medium", "hard"};
    return ids[static_cast<std::size_t>(complexity)];
}

Complexity Solution::complexity() const {
    if (moves.size() <= 10)
        return Complexity::Easy;
    return moves.size() <= 20 ? Complexity::Medium : Complexity::Hard;
}

std::vector<Step> stepsOf(const Cubies& start, const Solution& solution) {
    std::vector<Step> steps;
    Cubies state = start;
    auto stage = solution.stages.begin();
    for (const Move move : solution.moves) {
        while (stage != solution.stages.end() && stage->first + stage->count <= steps.size())
            ++stage;
        state = apply(state, move);
        steps.push_back(
            {static_cast<int>(steps.size()) + 1, move, state, stage == solution.stages.end() ? nullptr : &*stage});
    }
    return steps;
}

} // namespace cubewright::twisty
