#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace cubewright::twisty {

/// A large block of bytes that is read at random places. It starts as zeros.
class Table {
public:
    /// Throws `std::bad_alloc`.
    explicit Table(std::size_t bytes);

    std::span<std::uint8_t> bytes() { return {m_bytes, m_size}; }
    std::span<const std::uint8_t> bytes() const { return {m_bytes, m_size}; }

    bool bit(std::size_t index) const { return ((m_bytes[index / 8] >> (index % 8)) & 1) != 0; }
    void prefetchBit(std::size_t index) const { __builtin_prefetch(m_bytes + (index / 8)); }
    void setBit(std::size_t index) { m_bytes[index / 8] |= 1 << (index % 8); }

    int nibble(std::size_t index) const { return (m_bytes[index / 2] >> (index % 2 * 4)) & 15; }
    void prefetchNibble(std::size_t index) const { __builtin_prefetch(m_bytes + (index / 2)); }
    void setNibble(std::size_t index, int value) { m_bytes[index / 2] ^= (nibble(index) ^ value) << (index % 2 * 4); }

private:
    struct Free {
        void operator()(void* block) const;
    };

    std::unique_ptr<void, Free> m_block;
    std::uint8_t* m_bytes = nullptr;
    std::size_t m_size = 0;
};

} // namespace cubewright::twisty
