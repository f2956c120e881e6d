#include "twisty/view/arrow.h"

#include "twisty/view/twist.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cubewright {
namespace {

constexpr float rightAngle = std::numbers::pi_v<float> / 2;
/// The way round a layer is a square with rounded corners.
constexpr float halfStraight = 1.4F;
constexpr float bend = 0.17F;
constexpr float sideLength = 2 * halfStraight + rightAngle * bend;

/// A piece of an arrow, by its distances along that way and its half widths there.
struct Stretch {
    float from = 0;
    float to = 0;
    float firstWidth = 0;
    float lastWidth = 0;
};

struct Way {
    int axis = 0;
    int layer = 0;
    float middle = 0;
    float direction = 1;

    Ribbon::Rib ribAt(float distance, float width, float lift) const {
        const float place = middle + distance * direction;
        const float side = std::round(place / sideLength);
        const float along = place - side * sideLength;
        const float straight = std::clamp(along, -halfStraight, halfStraight);
        const auto towards = [this](float angle) {
            return unitAlong(axis + 1) * std::cos(angle) + unitAlong(axis + 2) * std::sin(angle);
        };
        const QVector3D normal = towards(side * rightAngle + (along - straight) / bend);
        const QVector3D point = towards(side * rightAngle) * halfStraight +
                                towards((side + 1) * rightAngle) * straight + normal * (bend + lift) +
                                unitAlong(axis) * static_cast<float>(layer);
        const QVector3D aside = unitAlong(axis) * width * direction;
        return {point + aside, point - aside, normal};
    }

    Ribbon ribbon(const Stretch& stretch, float lift, QRgb colour) const {
        Ribbon made{.colour = colour};
        const int steps = static_cast<int>(std::ceil((stretch.to - stretch.from) / 0.04F));
        for (int step = 0; step <= steps; ++step) {
            const float share = static_cast<float>(step) / static_cast<float>(steps);
            made.ribs.push_back(ribAt(std::lerp(stretch.from, stretch.to, share),
                                      std::lerp(stretch.firstWidth, stretch.lastWidth, share), lift));
        }
        return made;
    }
};

std::vector<Stretch> stretchesOf(float reach, int heads, float border) {
    constexpr float shaft = 0.095F;
    constexpr float headLength = 0.62F;
    constexpr float headWidth = 0.33F;
    std::vector<Stretch> stretches{{-reach - border, reach - headLength + 0.05F, shaft + border, shaft + border}};
    for (int head = 0; head < heads; ++head) {
        const float tip = reach - 0.5F * static_cast<float>(head);
        stretches.push_back({tip - headLength - border, tip + 2.13F * border, headWidth + 1.67F * border, 0});
    }
    return stretches;
}

} // namespace

std::vector<Ribbon> arrowFor(twisty::Turn turn, const QVector3D& eye) {
    const int axis = static_cast<int>(turn.axis());
    const float sides = std::atan2(eye[(axis + 2) % 3], eye[(axis + 1) % 3]) / rightAngle;
    // It goes round the nearest edge, unless one of the two faces there is hardly seen.
    const bool isStraight = std::abs(sides - std::round(sides)) < 0.22F;
    const float middle = (isStraight ? std::round(sides) : std::floor(sides) + 0.5F) * sideLength;
    const float reach = isStraight ? 1.2F : 2.15F;
    const int heads = turn.quarters == 2 ? 2 : 1;

    std::vector<Ribbon> ribbons;
    for (int layer = -1; layer <= 1; ++layer) {
        if (!turn.movesLayer(layer))
            continue;
        const Way way{axis, layer, middle, turn.degrees() > 0 ? 1.0F : -1.0F};
        // Light on dark shows on stickers of any colour.
        for (const Stretch& stretch : stretchesOf(reach, heads, 0.055F))
            ribbons.push_back(way.ribbon(stretch, 0, 0x14151a));
        for (const Stretch& stretch : stretchesOf(reach, heads, 0))
            ribbons.push_back(way.ribbon(stretch, 0.008F, 0x7df0ff));
    }
    return ribbons;
}

} // namespace cubewright
