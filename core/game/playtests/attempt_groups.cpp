#include "game/playtests/attempt_groups.h"

#include <algorithm>
#include <unordered_set>

namespace cubewright {
namespace {

std::unordered_set<std::string> formsOf(const DeckIndex& deck, const Job& job) {
    std::unordered_set<std::string> forms;
    for (const TaskRef ref : deck.tasks()) {
        if (!job.stopped() && deck.draftIn(deck.task(ref)) == nullptr)
            forms.insert(canonicalForm(deck.puzzleOf(ref)));
    }
    return forms;
}

} // namespace

std::vector<AttemptGroup> groupsOf(const std::vector<Attempt>& attempts, const DeckIndex* deck, const Job& job) {
    const auto forms = deck != nullptr ? formsOf(*deck, job) : std::unordered_set<std::string>();
    const auto isInDeck = [&](std::size_t attempt) { return forms.contains(attempts[attempt].form); };

    AttemptGroup ofDeck{.isOfDeck = true};
    std::vector<AttemptGroup> groups;
    std::unordered_map<std::string_view, std::size_t> groupOfGame;
    for (std::size_t attempt = 0; attempt < attempts.size(); ++attempt) {
        if (isInDeck(attempt))
            ofDeck.attempts.push_back(attempt);
        const auto [group, isNew] = groupOfGame.try_emplace(attempts[attempt].game(), groups.size());
        if (isNew)
            groups.emplace_back();
        groups[group->second].attempts.push_back(attempt);
    }
    std::erase_if(groups, [&](const AttemptGroup& game) { return std::ranges::all_of(game.attempts, isInDeck); });
    if (!ofDeck.attempts.empty())
        groups.insert(groups.begin(), std::move(ofDeck));
    return groups;
}

} // namespace cubewright
