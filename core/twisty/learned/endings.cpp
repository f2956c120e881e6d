#include "twisty/learned/endings.h"

#include "base/support/random.h"

#include <array>
#include <bit>
#include <utility>

namespace cubewright::twisty {
namespace {

constexpr std::size_t slotCount = std::size_t{1} << 20;
constexpr int moveBits = 8;
constexpr std::uint64_t moveMask = (1U << moveBits) - 1;

} // namespace

std::uint64_t hashOf(const Cubies& state) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof(Cubies) / 8>>(state))
        hash = Random::mix(hash ^ word);
    return hash;
}

const Endings& Endings::shared() {
    static const Endings endings;
    return endings;
}

Endings::Endings() : m_slots(slotCount) {
    std::vector<Cubies> reached(1);
    insert({}, {});
    for (int length = 1; length <= longest; ++length) {
        for (const Cubies& from : std::exchange(reached, {})) {
            for (int move = 0; move < moveCount; ++move) {
                const Cubies to = apply(from, Move::at(move));
                if (insert(to, Move::at(move).inverse()) && length < longest)
                    reached.push_back(to);
            }
        }
    }
}

std::size_t Endings::slotOf(std::uint64_t hash) const {
    std::size_t slot = (hash >> moveBits) % slotCount;
    while (m_slots[slot] != 0 && (m_slots[slot] ^ hash) > moveMask)
        slot = (slot + 1) % slotCount;
    return slot;
}

bool Endings::insert(const Cubies& state, Move towardsSolved) {
    const std::uint64_t hash = hashOf(state);
    std::uint64_t& slot = m_slots[slotOf(hash)];
    if (slot != 0)
        return false;
    slot = (hash & ~moveMask) | towardsSolved.index;
    return true;
}

std::optional<Moves> Endings::find(Cubies state) const {
    Moves moves;
    // Following the moves to the end also shows up a state that only shares a hash.
    while (!state.isSolved()) {
        const std::uint64_t entry = m_slots[slotOf(hashOf(state))];
        if (entry == 0 || moves.size() == longest)
            return std::nullopt;
        moves.push_back(Move::at(static_cast<int>(entry & moveMask)));
        state = apply(state, moves.back());
    }
    return moves;
}

} // namespace cubewright::twisty
