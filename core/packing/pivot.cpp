#include "packing/pivot.h"

#include "packing/cover_matrix.h"

#include <algorithm>

namespace cubewright {
namespace {

using CubeMask = std::array<Word, wordsFor(Target::maxCubes)>;

CubeMask imageMask(std::span<const CubeIndex> cubes, const Symmetry& symmetry) {
    CubeMask mask{};
    for (const CubeIndex cube : cubes)
        flipBit(mask.data(), symmetry.image[cube]);
    return mask;
}

} // namespace

Pivot::Pivot(const PlacementTable& table, const Supply& supplyWithGaps)
    : m_table(table), m_supply(supplyWithGaps), m_group{&table.symmetries().front()} {
    const Group usable = usableSymmetries();
    if (usable.size() == 1)
        return;
    std::vector<Candidate> candidates = pieceCandidates(usable);
    if (candidates.empty())
        candidates.push_back(cubeCandidate(usable));
    for (Candidate& candidate : candidates)
        classify(candidate);
    const Candidate& best = *std::ranges::min_element(candidates, {}, &Candidate::cost);
    if (best.placements.empty())
        return;
    m_group = best.group;
    m_weights.assign(table.size(), 1);
    for (std::size_t i = 0; i < best.placements.size(); ++i)
        m_weights[best.placements[i]] = best.classSizes[i];
}

/// A reflection maps solutions to solutions only if the supply is its own mirror image.
Pivot::Group Pivot::usableSymmetries() const {
    bool mirrorsItself = true;
    for (int shape = 0; shape < m_table.gap(); ++shape) {
        const int twin = m_table.kind(shape).twin;
        mirrorsItself = mirrorsItself && m_supply[shape] == (twin < 0 ? Copies{} : m_supply[twin]);
    }
    Group usable;
    for (const Symmetry& symmetry : m_table.symmetries()) {
        if (mirrorsItself || !symmetry.reflects)
            usable.push_back(&symmetry);
    }
    return usable;
}

std::vector<Pivot::Candidate> Pivot::pieceCandidates(const Group& usable) const {
    std::vector<int> singles;
    for (int shape = 0; shape < m_table.gap(); ++shape) {
        if (m_supply[shape] == Copies{1, 1})
            singles.push_back(shape);
    }
    // The search places scarce pieces early, and a pivot saves most when it is placed early.
    constexpr std::size_t worthComparing = 4;
    std::ranges::sort(singles, {}, [&](int shape) { return std::pair(m_table.kind(shape).placements(), shape); });
    singles.resize(std::min(singles.size(), worthComparing));

    std::vector<Candidate> candidates;
    for (const int shape : singles) {
        const PlacementTable::Kind& kind = m_table.kind(shape);
        Candidate& candidate = candidates.emplace_back();
        std::ranges::copy_if(usable, std::back_inserter(candidate.group),
                             [&](const Symmetry* symmetry) { return !symmetry->reflects || kind.twin == shape; });
        for (PlacementId id = kind.first; id < kind.end; ++id)
            candidate.placements.push_back(id);
    }
    return candidates;
}

/// The required cube that most symmetries leave in place.
Pivot::Candidate Pivot::cubeCandidate(const Group& usable) const {
    Candidate candidate;
    CubeIndex pivot = 0;
    for (std::size_t cube = 0; cube < m_table.cells().size(); ++cube) {
        Group fixing;
        std::ranges::copy_if(usable, std::back_inserter(fixing),
                             [&](const Symmetry* symmetry) { return symmetry->image[cube] == cube; });
        if (!m_table.optionalCubes()[cube] && fixing.size() > candidate.group.size()) {
            candidate.group = std::move(fixing);
            pivot = static_cast<CubeIndex>(cube);
        }
    }
    if (candidate.group.size() > 1) {
        for (const PlacementId id : placementsFor(m_table, m_supply)) {
            if (std::ranges::count(m_table.cubesOf(id), pivot) > 0)
                candidate.placements.push_back(id);
        }
    }
    return candidate;
}

/// The smallest mask of a class stands for it.
void Pivot::classify(Candidate& candidate) const {
    double classes = 0;
    for (const PlacementId id : candidate.placements) {
        const CubeMask own = imageMask(m_table.cubesOf(id), *candidate.group.front());
        std::size_t fixing = 1;
        const bool smallest = std::all_of(candidate.group.begin() + 1, candidate.group.end(), [&](const Symmetry* s) {
            const auto order = imageMask(m_table.cubesOf(id), *s) <=> own;
            fixing += std::is_eq(order) ? 1 : 0;
            return std::is_gteq(order);
        });
        candidate.classSizes.push_back(smallest ? static_cast<std::uint8_t>(candidate.group.size() / fixing) : 0);
        classes += smallest ? 1 : 0;
    }
    // Few classes, and a small share of the placements.
    candidate.cost = classes * classes / static_cast<double>(std::max<std::size_t>(candidate.placements.size(), 1));
}

std::vector<PlacementId> Pivot::rows() const {
    std::vector<PlacementId> ids = placementsFor(m_table, m_supply);
    if (!m_weights.empty())
        std::erase_if(ids, [&](PlacementId id) { return m_weights[id] == 0; });
    return ids;
}

std::uint64_t Pivot::weight(std::span<const PlacementId> found) const {
    std::uint64_t product = 1;
    if (!m_weights.empty()) {
        for (const PlacementId id : found)
            product *= m_weights[id];
    }
    return product;
}

std::vector<Solution> Pivot::arrangements(std::span<const PlacementId> found) const {
    if (weight(found) == 1)
        return {imageOf(found, *m_group.front())};
    const PlacementId pivot = *std::ranges::find_if(found, [&](PlacementId id) { return m_weights[id] > 1; });
    std::vector<Solution> images;
    std::vector<CubeMask> places;
    for (const Symmetry* symmetry : m_group) {
        const CubeMask place = imageMask(m_table.cubesOf(pivot), *symmetry);
        if (std::ranges::find(places, place) == places.end()) {
            places.push_back(place);
            images.push_back(imageOf(found, *symmetry));
        }
    }
    return images;
}

Solution Pivot::imageOf(std::span<const PlacementId> found, const Symmetry& symmetry) const {
    Solution solution;
    for (const PlacementId id : found) {
        const int shape = m_table.shapeOf(id);
        if (shape == m_table.gap())
            continue;
        Cells cells;
        cells.reserve(m_table.cubesOf(id).size());
        for (const CubeIndex cube : m_table.cubesOf(id))
            cells.push_back(m_table.cells()[symmetry.image[cube]]);
        solution.push_back({symmetry.reflects ? m_table.kind(shape).twin : shape, sorted(std::move(cells))});
    }
    return solution;
}

} // namespace cubewright
