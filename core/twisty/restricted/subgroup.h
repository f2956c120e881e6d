#pragma once

#include "twisty/state/cubies.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace cubewright::twisty {

/// All the states that some moves can reach, as a Schreier-Sims table (Knuth, "Efficient representation of perm
/// groups", 1991). Each level holds the states that leave the places before it solved.
class Subgroup {
public:
    explicit Subgroup(std::span<const Move> moves);

    bool contains(const Cubies& state) const { return containsFrom(0, state); }
    /// The number of its states, which may be past 2^64.
    double order() const;

private:
    static constexpr int placeCount = cornerCount + edgeCount;

    struct Level {
        std::vector<Cubies> generators;
        /// For each piece and turn that can come to the level's place, what undoes one state that has it there.
        std::array<std::optional<Cubies>, 24> undoing;
    };

    bool containsFrom(int level, Cubies state) const;
    void addGenerator(int level, const Cubies& generator);
    void addMember(int level, const Cubies& state);

    std::array<Level, placeCount> m_levels;
};

} // namespace cubewright::twisty
