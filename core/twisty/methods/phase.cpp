#include "twisty/methods/phase.h"

#include "twisty/methods/methods.h"
#include "twisty/state/notation.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>

namespace cubewright::twisty {
namespace {

constexpr int sideCount = 4;

void addTopTurn(Turns& turns, Turn::Kind kind, int quarters) {
    if (quarters % 4 != 0)
        turns.push_back(Turn::of(Face::U, kind, quarters));
}

Turns between(const Turns& algorithm, int rotation, int topBefore, int topAfter) {
    Turns turns;
    addTopTurn(turns, Turn::Kind::Rotation, rotation);
    addTopTurn(turns, Turn::Kind::Face, topBefore);
    turns.insert(turns.end(), algorithm.begin(), algorithm.end());
    addTopTurn(turns, Turn::Kind::Face, topAfter);
    return turns;
}

int sideAfter(const Turns& turns) {
    constexpr std::array fronts{Face::F, Face::R, Face::B, Face::L};
    Grip grip;
    for (const Turn turn : turns)
        grip = grip.after(turn);
    return static_cast<int>(std::ranges::find(fronts, grip.centreAt(Face::F)) - fronts.begin());
}

std::vector<Variant> variantsOf(const Recipe& recipe, bool alignsTop) {
    const Turns algorithm = *parseTurns(recipe.turns);
    std::vector<Variant> variants;
    for (int side = 0; side < sideCount; ++side) {
        for (int before = 0; before < 4; ++before) {
            for (int after = 0; after < (alignsTop ? 4 : 1); ++after) {
                const Turns turns = between(algorithm, side, before, after);
                const Moves moves = simplify(faceTurns(turns));
                variants.push_back({&recipe, side, sideAfter(turns), before, after, static_cast<int>(moves.size()),
                                    applyAll(Cubies(), moves)});
            }
        }
    }
    return variants;
}

template <typename Place>
Goal::Places solved(Place place) {
    const unsigned bit = 1U << static_cast<unsigned>(place);
    return {bit, bit};
}

std::vector<Goal> goalsOf(StageKind kind) {
    constexpr std::array crossEdges{Edge::DF, Edge::DR, Edge::DB, Edge::DL};
    constexpr std::array corners{Corner::DFR, Corner::DRB, Corner::DBL, Corner::DLF};
    constexpr std::array middleEdges{Edge::FR, Edge::BR, Edge::BL, Edge::FL};
    const auto forEachSide = [](auto goalAt) { return std::vector<Goal>{goalAt(0), goalAt(1), goalAt(2), goalAt(3)}; };
    constexpr unsigned top = 0b1111;

    using enum StageKind;
    switch (kind) {
    case Cross:
        return forEachSide([&](std::size_t side) { return Goal{.edges = solved(crossEdges[side])}; });
    case FirstCorners:
        return forEachSide([&](std::size_t side) { return Goal{.corners = solved(corners[side])}; });
    case MiddleEdges:
        return forEachSide([&](std::size_t side) { return Goal{.edges = solved(middleEdges[side])}; });
    case Pair:
        return forEachSide([&](std::size_t side) { return Goal{solved(corners[side]), solved(middleEdges[side])}; });
    case LastCross:
        return {Goal{.edges = {.upright = top}}};
    case LastEdges:
        return {Goal{.edges = {.home = top}}};
    case LastCornerPlaces:
        return {Goal{.corners = {.home = top}}};
    case LastCornerTwists:
        return {Goal{.corners = {.upright = top}}};
    case Oll:
        return {Goal{{.upright = top}, {.upright = top}}};
    case Pll:
        return {Goal{{.home = top}, {.home = top}}};
    }
    return {};
}

void addRecipes(Phase& phase) {
    const bool alignsTop = phase.kind == StageKind::LastEdges || phase.kind == StageKind::Pll;
    for (const Recipe& recipe : recipesOf(phase.kind)) {
        for (const Variant& variant : variantsOf(recipe, alignsTop)) {
            if (!phase.reached.holdsIn(variant.change))
                continue;
            if (recipe.onlyPrepares()) {
                phase.preparations.push_back(variant);
                continue;
            }
            for (Phase::Target& target : phase.targets) {
                if (!target.goal.holdsIn(variant.change))
                    target.variants.push_back(variant);
            }
        }
    }
}

std::vector<Phase> makePhases(std::initializer_list<StageKind> kinds, bool plansCross) {
    using enum StageKind;
    std::vector<Phase> phases;
    Goal reached;
    for (const StageKind kind : kinds) {
        Phase& phase = phases.emplace_back(Phase{.kind = kind, .reached = reached});
        phase.rotates = kind != LastCross && kind != LastEdges && kind != Oll && kind != Pll;
        phase.planned = plansCross && kind == Cross;
        for (const Goal& goal : goalsOf(kind)) {
            phase.targets.push_back({goal});
            reached = reached | goal;
        }
        if (!phase.planned)
            addRecipes(phase);
    }
    return phases;
}

} // namespace

Turns Variant::notation(int presentSide) const {
    return between(*parseTurns(recipe->turns), side - presentSide + sideCount, topBefore, topAfter);
}

std::span<const Phase> phasesOf(Algorithm method) {
    using enum StageKind;
    if (method == &cfopSolver) {
        static const std::vector<Phase> cfop = makePhases({Cross, Pair, Oll, Pll}, true);
        return cfop;
    }
    static const std::vector<Phase> layers =
        makePhases({Cross, FirstCorners, MiddleEdges, LastCross, LastEdges, LastCornerPlaces, LastCornerTwists}, false);
    return layers;
}

} // namespace cubewright::twisty
