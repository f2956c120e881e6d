#pragma once

#include "twisty/state/cubies.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cubewright::twisty {

/// Equal for equal states, and as good as never for others.
std::uint64_t hashOf(const Cubies& state);

/// The shortest solutions of the 621,649 states within five moves of the solved cube.
class Endings {
public:
    static constexpr int longest = 5;

    /// Built on first use.
    static const Endings& shared();

    std::optional<Moves> find(Cubies state) const;

private:
    Endings();

    /// The slot that has the state, or else the empty one where it would go.
    std::size_t slotOf(std::uint64_t hash) const;
    /// Whether the state is new.
    bool insert(const Cubies& state, Move towardsSolved);

    /// A hash, with its lowest byte replaced by the next move; or 0.
    std::vector<std::uint64_t> m_slots;
};

} // namespace cubewright::twisty
