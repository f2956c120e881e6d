#pragma once

#include "publish/exports/export_format.h"

#include <array>

namespace cubewright {
namespace formats {

extern const ExportFormat cards, answers, rules, calibration, png, svg, tabletop, stl, csv, burrTools;

} // namespace formats

/// As the help lists them, and the studio within their groups.
inline constexpr std::array exportFormats{
    &formats::cards, &formats::answers,  &formats::rules, &formats::calibration, &formats::png,
    &formats::svg,   &formats::tabletop, &formats::stl,   &formats::csv,         &formats::burrTools,
};

} // namespace cubewright
