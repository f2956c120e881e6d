#pragma once

namespace cubewright {

struct SizeMm {
    double width = 0;
    double height = 0;

    SizeMm turned() const { return {height, width}; }
    bool operator==(const SizeMm&) const = default;
};

} // namespace cubewright
