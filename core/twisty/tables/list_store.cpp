#include "twisty/tables/list_store.h"

#include <algorithm>
#include <cstddef>
#include <memory>

namespace cubewright::twisty {
namespace {

/// Too large to come from the heap, so only the pages that are used cost anything.
constexpr std::size_t chunkBytes = std::size_t{32} << 20;

} // namespace

std::span<const std::uint16_t> ListStore::keep(std::span<const std::uint16_t> list) {
    std::unique_lock lock(m_mutex);
    if (m_room.size() < list.size_bytes())
        m_room = m_chunks.emplace_back(std::max(chunkBytes, list.size_bytes())).bytes();
    auto* copy = reinterpret_cast<std::uint16_t*>(m_room.data());
    m_room = m_room.subspan(list.size_bytes());
    lock.unlock();
    std::uninitialized_copy(list.begin(), list.end(), copy);
    return {copy, list.size()};
}

} // namespace cubewright::twisty
