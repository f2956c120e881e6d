#include "twisty/tables/table.h"

#include "base/platform/system.h"

#include <cstdlib>
#include <new>

namespace cubewright::twisty {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20;

} // namespace

// calloc leaves the clearing of a large block to the system, which does it page by page on first use.
Table::Table(std::size_t bytes) : m_block(std::calloc(bytes + hugePage, 1)), m_size(bytes) {
    if (!m_block)
        throw std::bad_alloc();
    void* start = m_block.get();
    std::size_t room = bytes + hugePage;
    m_bytes = static_cast<std::uint8_t*>(std::align(hugePage, bytes, start, room));
    // With small pages, nearly every look-up would also miss the processor's cache of addresses.
    platform::askForHugePages(m_bytes, bytes);
}

void Table::Free::operator()(void* block) const {
    std::free(block);
}

} // namespace cubewright::twisty
