#pragma once

#include "base/support/random.h"
#include "puzzle/packing/bits.h"

#include <algorithm>
#include <span>
#include <vector>

namespace cubewright {

/// A hash table from positions, all of one length, to values. Keys lie back to back in one array, since a node for
/// each would cost more than the search step that it saves.
template <typename Value>
class PositionMemo {
public:
    explicit PositionMemo(std::size_t keyWords) : m_keyWords(keyWords), m_slots(256, vacant) {}

    const Value* find(std::span<const Word> key) const {
        const std::uint32_t entry = m_slots[slotOf(key)];
        return entry == vacant ? nullptr : &m_values[entry];
    }

    /// The key must be new.
    void insert(std::span<const Word> key, Value value) {
        m_slots[slotOf(key)] = static_cast<std::uint32_t>(m_values.size());
        m_keys.insert(m_keys.end(), key.begin(), key.end());
        m_values.push_back(value);
        if (2 * m_values.size() > m_slots.size()) {
            m_slots.assign(4 * m_slots.size(), vacant);
            for (std::uint32_t entry = 0; entry < m_values.size(); ++entry)
                m_slots[slotOf(keyOf(entry))] = entry;
        }
    }

private:
    static constexpr std::uint32_t vacant = ~std::uint32_t{0};

    std::span<const Word> keyOf(std::size_t entry) const { return {m_keys.data() + entry * m_keyWords, m_keyWords}; }

    /// The slot that has the key, or the vacant one where it belongs.
    std::size_t slotOf(std::span<const Word> key) const {
        Word hash = 0;
        for (const Word word : key)
            hash = Random::mix(hash + word);
        std::size_t slot = hash & (m_slots.size() - 1);
        while (m_slots[slot] != vacant && !std::ranges::equal(key, keyOf(m_slots[slot]), std::equal_to{}))
            slot = (slot + 1) & (m_slots.size() - 1);
        return slot;
    }

    std::size_t m_keyWords;
    std::vector<std::uint32_t> m_slots;
    std::vector<Word> m_keys;
    std::vector<Value> m_values;
};

} // namespace cubewright
