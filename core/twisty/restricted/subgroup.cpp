#include "twisty/restricted/subgroup.h"

#include <algorithm>

namespace cubewright::twisty {
namespace {

/// The piece at a place and its turn, from 0 to 23. The corners' places come first.
int occupantOf(int place, const Cubies& state) {
    if (place < cornerCount)
        return (state.corners[place] * 3) + state.twists[place];
    return (state.edges[place - cornerCount] * 2) + state.flips[place - cornerCount];
}

} // namespace

Subgroup::Subgroup(std::span<const Move> moves) {
    for (int level = 0; level < placeCount; ++level)
        m_levels[level].undoing[occupantOf(level, {})] = Cubies();
    for (const Move move : moves)
        addGenerator(0, cubiesOf(move));
}

double Subgroup::order() const {
    double states = 1;
    for (const Level& level : m_levels)
        states *= static_cast<double>(std::ranges::count_if(level.undoing, &std::optional<Cubies>::has_value));
    return states;
}

bool Subgroup::containsFrom(int level, Cubies state) const {
    for (; level < placeCount; ++level) {
        const auto& undoing = m_levels[level].undoing[occupantOf(level, state)];
        if (!undoing)
            return false;
        state = *undoing * state;
    }
    return true;
}

void Subgroup::addGenerator(int level, const Cubies& generator) {
    if (containsFrom(level, generator))
        return;
    m_levels[level].generators.push_back(generator);
    // Members that are added on the way meet the new generator by themselves.
    const auto known = m_levels[level].undoing;
    for (const auto& undoing : known) {
        if (undoing)
            addMember(level, generator * inverse(*undoing));
    }
}

void Subgroup::addMember(int level, const Cubies& state) {
    auto& undoing = m_levels[level].undoing[occupantOf(level, state)];
    if (undoing) {
        addGenerator(level + 1, *undoing * state);
        return;
    }
    undoing = inverse(state);
    for (const Cubies& generator : m_levels[level].generators)
        addMember(level, generator * state);
}

} // namespace cubewright::twisty
