#include "twisty/state/painting.h"

#include "twisty/state/piece_fits.h"

#include <algorithm>

namespace cubewright::twisty {
namespace {

using enum Error::Cause;

void addPlace(std::vector<int>& facelets, const PieceFits& fits, int place) {
    facelets.insert(facelets.end(), fits.faceletsAt(place).begin(), fits.faceletsAt(place).end());
}

/// The one piece that the place can hold, if there is just one.
std::optional<PieceFits::Fit> certainFit(const PieceFits& fits, int place) {
    return fits.fitsAt(place).size() == 1 ? std::optional(fits.fitsAt(place).front()) : std::nullopt;
}

std::optional<Error> faultyPiece(const Painting& painting, const PieceFits& fits) {
    const auto errorAt = [&](int place, Error::Cause cause) {
        Error error{.cause = cause};
        addPlace(error.facelets, fits, place);
        for (const int facelet : error.facelets) {
            if (painting[facelet])
                error.colours.push_back(*painting[facelet]);
        }
        return error;
    };
    for (int place = 0; place < fits.count(); ++place) {
        if (fits.fitsAt(place).empty())
            return errorAt(place, ImpossiblePiece);
    }
    for (int later = 1; later < fits.count(); ++later) {
        for (int earlier = 0; earlier < later; ++earlier) {
            const auto one = certainFit(fits, earlier);
            const auto other = certainFit(fits, later);
            if (one && other && one->piece == other->piece) {
                Error error = errorAt(earlier, RepeatedPiece);
                addPlace(error.facelets, fits, later);
                return error;
            }
        }
    }
    return std::nullopt;
}

/// The facelets of the pieces that are not known to be at home and turned the right way.
std::vector<int> strays(const PieceFits& fits) {
    std::vector<int> facelets;
    for (int place = 0; place < fits.count(); ++place) {
        if (const auto fit = certainFit(fits, place); !fit || fit->piece != place || fit->turn != 0)
            addPlace(facelets, fits, place);
    }
    return facelets;
}

/// A twist, a flip or a swap could be put right on any piece. Only if just so many are astray are they the ones.
Error blaming(Error::Cause cause, std::vector<int> strays, std::size_t stickers) {
    return {.cause = cause, .facelets = strays.size() == stickers ? std::move(strays) : std::vector<int>()};
}

std::optional<Error> faultOf(const Painting& painting, const PieceFits& corners, const PieceFits& edges) {
    std::optional<Error> piece = faultyPiece(painting, corners);
    if (!piece)
        piece = faultyPiece(painting, edges);

    const auto counts = colourCounts(painting);
    if (const auto most = std::ranges::max_element(counts); *most > 9) {
        return Error{.cause = ColourCount,
                     .count = *most,
                     .facelets = piece ? piece->facelets : std::vector<int>(),
                     .colours = {allFaces[most - counts.begin()]}};
    }
    if (piece)
        return piece;
    if (!corners.canBeFilled() || !edges.canBeFilled())
        return Error{.cause = RepeatedPiece};
    if (corners.parities() == 0)
        return blaming(TwistedCorner, strays(corners), 3);
    if (edges.parities() == 0)
        return blaming(FlippedEdge, strays(edges), 2);
    if ((corners.parities() & edges.parities()) != 0)
        return std::nullopt;
    if (strays(edges).empty())
        return blaming(SwappedPieces, strays(corners), 6);
    return strays(corners).empty() ? blaming(SwappedPieces, strays(edges), 4) : Error{.cause = SwappedPieces};
}

} // namespace

Painting blankPainting() {
    Painting painting;
    for (const Face face : allFaces)
        painting[centreOf(face)] = face;
    return painting;
}

Painting paintingOf(const Facelets& facelets) {
    Painting painting;
    std::ranges::copy(letteredByCentres(facelets), painting.begin());
    return painting;
}

std::array<int, faceCount> colourCounts(const Painting& painting) {
    std::array<int, faceCount> counts{};
    for (const auto& colour : painting) {
        if (colour)
            ++counts[indexOf(*colour)];
    }
    return counts;
}

Painting withForcedStickers(const Painting& painting) {
    const PieceFits corners = PieceFits::ofCorners(painting);
    const PieceFits edges = PieceFits::ofEdges(painting);
    const PieceFits::Parities parities = corners.parities() & edges.parities();
    Painting filled = painting;
    corners.paintForced(filled, parities);
    edges.paintForced(filled, parities);
    return filled;
}

std::optional<Error> faultOf(const Painting& painting) {
    return faultOf(painting, PieceFits::ofCorners(painting), PieceFits::ofEdges(painting));
}

Result<Cubies, Error> cubiesOf(const Painting& painting) {
    const auto painted = static_cast<int>(std::ranges::count_if(painting, &std::optional<Face>::has_value));
    if (painted < faceletCount)
        return faultOf(painting).value_or(Error{.cause = TooFewStickers, .count = painted});
    Facelets facelets{};
    std::ranges::transform(painting, facelets.begin(), [](std::optional<Face> colour) { return *colour; });
    return cubiesOf(facelets);
}

} // namespace cubewright::twisty
