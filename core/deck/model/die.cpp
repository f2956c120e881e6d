#include "deck/model/die.h"

#include <algorithm>

namespace cubewright {

int mostTasksOnACard(const Deck& deck) {
    std::size_t most = 1;
    for (const Card& card : deck.cards)
        most = std::max(most, card.tasks.size());
    return static_cast<int>(most);
}

int dieOf(const Deck& deck) {
    constexpr int commonest = 6;
    const int needed = mostTasksOnACard(deck);
    if (deck.print.die && *deck.print.die >= needed)
        return *deck.print.die;
    const auto* usual = std::ranges::lower_bound(usualDice, std::max(needed, commonest));
    return usual == usualDice.end() ? needed : *usual;
}

Range facesOfTask(std::size_t task, std::size_t tasks, int die) {
    const auto facesBefore = [&](std::size_t number) { return static_cast<int>(number * die / tasks); };
    return {facesBefore(task) + 1, facesBefore(task + 1)};
}

std::size_t taskOfFace(int face, std::size_t tasks, int die) {
    return (face * tasks - 1) / die;
}

} // namespace cubewright
