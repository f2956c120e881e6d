#include "puzzle/viewport/picking.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cubewright {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

struct Entry {
    double distance = -never;
    Cell outward;
};

/// A ray is inside a cube while it is between each of the three pairs of faces.
std::optional<Entry> entryInto(const Ray& ray, Cell cube) {
    Entry entry;
    double exit = never;
    for (int axis = 0; axis < 3; ++axis) {
        const double low = cube[axis] - double{ray.origin[axis]};
        const double speed = ray.direction[axis];
        if (speed == 0) {
            if (low > 0 || low + 1 <= 0)
                return std::nullopt;
            continue;
        }
        const auto [in, out] = std::minmax({low / speed, (low + 1) / speed});
        if (in > entry.distance)
            entry = {in, faceSteps[2 * axis + (speed > 0 ? 1 : 0)]};
        exit = std::min(exit, out);
    }
    return entry.distance >= 0 && entry.distance <= exit ? std::optional(entry) : std::nullopt;
}

std::optional<Hit> floorHit(const Ray& ray, const Bounds& area) {
    const double height = double{ray.origin.y()} - area.low.y;
    if (height <= 0 || ray.direction.y() >= 0)
        return std::nullopt;
    const double distance = -height / ray.direction.y();
    const double x = std::floor(ray.origin.x() + distance * ray.direction.x());
    const double z = std::floor(ray.origin.z() + distance * ray.direction.z());
    if (x < area.low.x || x > area.high.x || z < area.low.z || z > area.high.z)
        return std::nullopt;
    return Hit{.before = {static_cast<int>(x), area.low.y, static_cast<int>(z)}};
}

} // namespace

std::optional<Hit> firstHit(const Ray& ray, const Cells& cubes, const Bounds& area) {
    std::optional<Hit> hit;
    double nearest = never;
    for (const Cell cube : cubes) {
        if (const std::optional<Entry> entry = entryInto(ray, cube); entry && entry->distance < nearest) {
            nearest = entry->distance;
            hit = Hit{cube, cube + entry->outward};
        }
    }
    return hit ? hit : floorHit(ray, area);
}

} // namespace cubewright
