#pragma once

#include "twisty/tables/table.h"

#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

namespace cubewright::twisty {

/// Holds many lists that all end together, in huge pages. The system takes those back at once, whereas freeing as
/// much from the heap takes longer than a stop may.
class ListStore {
public:
    /// Gives a copy that lasts as long as the store. Any thread may call it.
    std::span<const std::uint16_t> keep(std::span<const std::uint16_t> list);

private:
    std::mutex m_mutex;
    std::vector<Table> m_chunks;
    std::span<std::uint8_t> m_room;
};

} // namespace cubewright::twisty
