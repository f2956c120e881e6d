#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace cubewright {

/// SplitMix64. The standard distributions differ between platforms, and a seed must mean one deck everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}
    explicit Random(std::string_view seed) {
        for (const char letter : seed)
            m_state = next() ^ static_cast<unsigned char>(letter);
    }

    std::uint64_t next() { return mix(m_state += 0x9e3779b97f4a7c15); }
    /// From 0 to bound - 1. The bias of the remainder is below bound / 2^64.
    std::size_t below(std::size_t bound) { return static_cast<std::size_t>(next() % bound); }
    /// From 0 up to, but not including, 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

private:
    std::uint64_t m_state = 0;
};

} // namespace cubewright
