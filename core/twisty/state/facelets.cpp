#include "twisty/state/facelets.h"

#include "twisty/state/painting.h"

#include <algorithm>
#include <numeric>

namespace cubewright::twisty {
namespace {

Point turnedClockwise(const Point& about, const Point& point) {
    const int along = std::inner_product(about.begin(), about.end(), point.begin(), 0);
    Point turned{};
    for (int axis = 0; axis < 3; ++axis) {
        const int next = (axis + 1) % 3;
        const int last = (axis + 2) % 3;
        turned[axis] = (along * about[axis]) - (about[next] * point[last]) + (about[last] * point[next]);
    }
    return turned;
}

/// Where each facelet goes when the whole cube makes a quarter turn with the face.
std::array<int, faceletCount> rotationWith(Face face) {
    std::array<int, faceletCount> targets{};
    for (int from = 0; from < faceletCount; ++from) {
        const Point position = turnedClockwise(normalOf(face), positionOf(from));
        const Point normal = turnedClockwise(normalOf(face), normalOf(faceOfFacelet(from)));
        int& to = targets[from];
        while (normalOf(faceOfFacelet(to)) != normal || positionOf(to) != position)
            ++to;
    }
    return targets;
}

template <std::size_t Sides, std::size_t Count>
using Places = std::array<std::array<int, Sides>, Count>;

template <std::size_t Sides, std::size_t Count>
void paintPieces(Facelets& facelets, const Places<Sides, Count>& places, const std::array<std::uint8_t, Count>& pieces,
                 const std::array<std::uint8_t, Count>& turns) {
    for (std::size_t place = 0; place < Count; ++place) {
        for (std::size_t side = 0; side < Sides; ++side)
            facelets[places[place][(side + turns[place]) % Sides]] = faceOfFacelet(places[pieces[place]][side]);
    }
}

/// Whether each piece is there once, and their twists or flips add up.
template <std::size_t Sides, std::size_t Count>
bool readPieces(const Facelets& facelets, const Places<Sides, Count>& places, std::array<std::uint8_t, Count>& pieces,
                std::array<std::uint8_t, Count>& turns) {
    unsigned found = 0;
    for (std::size_t place = 0; place < Count; ++place) {
        for (std::size_t piece = 0; piece < Count; ++piece) {
            for (std::size_t turn = 0; turn < Sides; ++turn) {
                std::size_t side = 0;
                while (side < Sides &&
                       facelets[places[place][(side + turn) % Sides]] == faceOfFacelet(places[piece][side]))
                    ++side;
                if (side == Sides) {
                    pieces[place] = piece;
                    turns[place] = turn;
                    found |= 1U << piece;
                }
            }
        }
    }
    return found + 1 == 1U << Count && std::accumulate(turns.begin(), turns.end(), 0U) % Sides == 0;
}

} // namespace

Point positionOf(int facelet) {
    const int across = (facelet % 3) - 1;
    const int up = 1 - (facelet % 9 / 3);
    const std::array<Point, faceCount> onFace{
        {{across, 1, -up}, {1, up, -across}, {across, up, 1}, {across, -1, up}, {-1, up, across}, {-across, up, -1}}};
    return onFace[indexOf(faceOfFacelet(facelet))];
}

Point normalOf(Face face) {
    Point normal{};
    normal[static_cast<std::size_t>(axisOf(face))] = sideOf(face);
    return normal;
}

int faceletAfter(int facelet, Turn turn) {
    static const auto rotations = [] {
        std::array<std::array<int, faceletCount>, faceCount> table{};
        std::ranges::transform(allFaces, table.begin(), rotationWith);
        return table;
    }();
    if (!turn.movesLayer(positionOf(facelet)[static_cast<std::size_t>(turn.axis())]))
        return facelet;
    for (int left = (turn.quarters + 4) % 4; left > 0; --left)
        facelet = rotations[indexOf(turn.face)][facelet];
    return facelet;
}

Facelets faceletsOf(const Cubies& state) {
    Facelets facelets{};
    for (const Face face : allFaces)
        facelets[centreOf(face)] = face;
    paintPieces(facelets, cornerFacelets, state.corners, state.twists);
    paintPieces(facelets, edgeFacelets, state.edges, state.flips);
    return facelets;
}

Facelets apply(const Facelets& facelets, Turn turn) {
    Facelets turned{};
    for (int facelet = 0; facelet < faceletCount; ++facelet)
        turned[faceletAfter(facelet, turn)] = facelets[facelet];
    return turned;
}

Facelets applyAll(Facelets facelets, std::span<const Turn> turns) {
    for (const Turn turn : turns)
        facelets = twisty::apply(facelets, turn);
    return facelets;
}

Facelets letteredByCentres(const Facelets& facelets) {
    std::array<Face, faceCount> sideOfColour{};
    for (const Face side : allFaces)
        sideOfColour[indexOf(facelets[centreOf(side)])] = side;
    Facelets lettered{};
    std::ranges::transform(facelets, lettered.begin(), [&](Face colour) { return sideOfColour[indexOf(colour)]; });
    return lettered;
}

Result<Cubies, Error> cubiesOf(const Facelets& facelets) {
    for (int later = centreOf(Face::R); later < faceletCount; later += 9) {
        for (int earlier = centreOf(Face::U); earlier < later; earlier += 9) {
            if (facelets[earlier] == facelets[later])
                return Error{.cause = Error::Cause::RepeatedCentre, .facelets = {earlier, later}};
        }
    }
    const Facelets lettered = letteredByCentres(facelets);
    Cubies state;
    if (readPieces(lettered, cornerFacelets, state.corners, state.twists) &&
        readPieces(lettered, edgeFacelets, state.edges, state.flips) && isOdd(state.corners) == isOdd(state.edges))
        return state;
    return faultOf(paintingOf(lettered)).value();
}

Cubies stateAfter(const Cubies& state, std::span<const Turn> turns) {
    return *cubiesOf(applyAll(faceletsOf(state), turns));
}

std::string format(const Facelets& facelets) {
    std::string text(faceletCount, ' ');
    std::ranges::transform(facelets, text.begin(), letterOf);
    return text;
}

std::string format(const Cubies& state) {
    return format(faceletsOf(state));
}

} // namespace cubewright::twisty
