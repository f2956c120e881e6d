#include "deck/editing/unused_id.h"

namespace cubewright {

std::string unusedId(const std::unordered_set<std::string_view>& taken, const std::string& stem) {
    for (int number = 1;; ++number) {
        if (std::string id = stem + '-' + std::to_string(number); !taken.contains(id))
            return id;
    }
}

} // namespace cubewright
