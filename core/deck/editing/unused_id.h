#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace cubewright {

/// The first of "<stem>-1", "<stem>-2" and so on that is not taken.
std::string unusedId(const std::unordered_set<std::string_view>& taken, const std::string& stem);

/// The same for a new piece, tier or card among `items`.
template <typename Item>
std::string unusedId(const std::vector<Item>& items, const std::string& stem) {
    std::unordered_set<std::string_view> taken;
    for (const Item& item : items)
        taken.insert(item.id);
    return unusedId(taken, stem);
}

} // namespace cubewright
