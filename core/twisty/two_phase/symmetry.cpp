#include "twisty/two_phase/symmetry.h"

#include "twisty/state/facelets.h"

#include <algorithm>

namespace cubewright::twisty {
namespace {

/// Finds each place's image by its faces.
template <typename Landings, typename Places>
Landings landingsOf(const Places& places, const Symmetry& symmetry) {
    const auto image = [&](int facelet) { return symmetry(faceOfFacelet(facelet)); };
    Landings landings;
    for (std::size_t from = 0; from < places.size(); ++from) {
        const auto to = std::ranges::find_if(places, [&](const auto& place) {
            return std::ranges::is_permutation(places[from], place, {}, image, faceOfFacelet);
        });
        const auto facelet = std::ranges::find(*to, image(places[from][0]), faceOfFacelet);
        landings[from] = {static_cast<std::uint8_t>(to - places.begin()),
                          static_cast<std::uint8_t>(facelet - to->begin())};
    }
    return landings;
}

} // namespace

Symmetry::Symmetry(Face up, Face right, Face front)
    : m_faces{up, right, front, opposite(up), opposite(right), opposite(front)},
      m_corners(landingsOf<decltype(m_corners)>(cornerFacelets, *this)),
      m_edges(landingsOf<decltype(m_edges)>(edgeFacelets, *this)) {
    // U, R and F go clockwise round the first corner.
    m_mirrors = faceOfFacelet(cornerFacelets[m_corners[0].place][(m_corners[0].facelet + 1) % 3]) != right;
}

Cubies Symmetry::operator()(const Cubies& state) const {
    Cubies image;
    for (int i = 0; i < cornerCount; ++i) {
        const Landing place = m_corners[i];
        const Landing piece = m_corners[state.corners[i]];
        const int twist = m_mirrors ? 3 - state.twists[i] : state.twists[i];
        image.corners[place.place] = piece.place;
        image.twists[place.place] = (3 + twist + place.facelet - piece.facelet) % 3;
    }
    for (int i = 0; i < edgeCount; ++i) {
        const Landing place = m_edges[i];
        const Landing piece = m_edges[state.edges[i]];
        image.edges[place.place] = piece.place;
        image.flips[place.place] = state.flips[i] ^ place.facelet ^ piece.facelet;
    }
    return image;
}

const std::vector<Symmetry>& uprightSymmetries() {
    static const std::vector<Symmetry> symmetries = [] {
        std::vector<Symmetry> all;
        for (const Face up : {Face::U, Face::D}) {
            for (const Face x : {Face::R, Face::L}) {
                for (const Face z : {Face::F, Face::B}) {
                    all.emplace_back(up, x, z);
                    all.emplace_back(up, z, x);
                }
            }
        }
        return all;
    }();
    return symmetries;
}

int inverseSymmetry(int symmetry) {
    const std::vector<Symmetry>& all = uprightSymmetries();
    const auto undoes = [&](const Symmetry& other) {
        return std::ranges::all_of(allFaces, [&](Face face) { return other(all[symmetry](face)) == face; });
    };
    return static_cast<int>(std::ranges::find_if(all, undoes) - all.begin());
}

SymmetryGroups::SymmetryGroups(std::size_t values, const std::function<Cubies(std::size_t)>& stateWith,
                               const std::function<std::size_t(const Cubies&)>& valueOf)
    : members(values) {
    std::array<std::uint8_t, symmetryCount> inverses{};
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry)
        inverses[symmetry] = inverseSymmetry(symmetry);
    std::vector<bool> grouped(values);
    for (std::size_t value = 0; value < values; ++value) {
        if (grouped[value])
            continue;
        const Cubies state = stateWith(value);
        for (std::uint8_t symmetry = 0; symmetry < symmetryCount; ++symmetry) {
            const std::size_t image = valueOf(uprightSymmetries()[symmetry](state));
            members[image] = {static_cast<std::uint16_t>(representatives.size()), inverses[symmetry], symmetry};
            grouped[image] = true;
        }
        representatives.push_back(static_cast<std::uint32_t>(value));
    }
}

Cubies onAxis(Cubies state, int axis) {
    static const Symmetry step(Face::R, Face::F, Face::U);
    for (int i = 0; i < axis; ++i)
        state = step(state);
    return state;
}

} // namespace cubewright::twisty
