#pragma once

#include "puzzle/packing/puzzle.h"

#include <set>

/// The product's rules, written as plainly as they are stated, for targets of up to 63 cubes.
namespace cubewright::testing::brute {

/// A solution as the sorted cells of its parts.
using Packing = std::set<Cells>;

Packing packingOf(const Solution& solution);
std::set<Packing> packings(const Puzzle& puzzle);
Counts counts(const Puzzle& puzzle);
/// For a puzzle that has a solution, and neither optional cubes nor spare pieces.
double effort(const Puzzle& puzzle);

bool canBeLoweredInOrder(const std::vector<Cells>& parts);
bool isBuildable(const Packing& packing);

} // namespace cubewright::testing::brute
