#include "twisty/state/piece_fits.h"

#include <bit>

namespace cubewright::twisty {
namespace {

bool has(unsigned used, int piece) {
    return ((used >> piece) & 1) != 0;
}

/// Whether placing the piece after those changes the permutation's parity.
bool swaps(unsigned used, int piece) {
    return std::popcount(used >> piece) % 2 == 1;
}

} // namespace

PieceFits PieceFits::ofCorners(const Painting& painting) {
    return {painting, {cornerFacelets.begin(), cornerFacelets.end()}};
}

PieceFits PieceFits::ofEdges(const Painting& painting) {
    return {painting, {edgeFacelets.begin(), edgeFacelets.end()}};
}

PieceFits::PieceFits(const Painting& painting, std::vector<std::span<const int>> places)
    : m_places(std::move(places)), m_fits(m_places.size()), m_outcomes(std::size_t{1} << m_places.size()) {
    for (int place = 0; place < count(); ++place) {
        for (int choice = 0; choice < count() * sides(); ++choice) {
            const Fit fit{choice / sides(), choice % sides()};
            bool agrees = true;
            for (int side = 0; side < sides(); ++side)
                agrees &= painting[faceletOf(place, fit, side)].value_or(colourOf(fit, side)) == colourOf(fit, side);
            if (agrees)
                m_fits[place].push_back(fit);
        }
    }
    m_outcomes.back() = 1;
    for (unsigned used = m_outcomes.size() - 1; used-- > 0;) {
        for (const Fit fit : m_fits[std::popcount(used)]) {
            if (!has(used, fit.piece))
                m_outcomes[used] |= shifted(m_outcomes[used | (1U << fit.piece)], fit.turn, swaps(used, fit.piece));
        }
    }
}

PieceFits::Outcomes PieceFits::shifted(Outcomes outcomes, int turn, bool swaps) const {
    constexpr unsigned evenBits = 0b010101;
    const unsigned bits = swaps ? ((outcomes & evenBits) << 1) | ((outcomes >> 1) & evenBits) : outcomes;
    return ((bits << (2 * turn)) | (bits >> (2 * (sides() - turn)))) & ((1U << (2 * sides())) - 1);
}

PieceFits::Parities PieceFits::parities() const {
    return m_outcomes.front() & 0b11U;
}

void PieceFits::paintForced(Painting& painting, Parities parities) const {
    // For each set of pieces in the first places, what the other places have to add.
    std::vector<Outcomes> wanted(m_outcomes.size());
    wanted.front() = parities;
    std::array<unsigned, faceletCount> colours{};
    for (unsigned used = 0; used + 1 < wanted.size(); ++used) {
        const int place = std::popcount(used);
        for (const Fit fit : m_fits[place]) {
            const unsigned next = used | (1U << fit.piece);
            const Outcomes left =
                m_outcomes[next] & shifted(wanted[used], (sides() - fit.turn) % sides(), swaps(used, fit.piece));
            if (next == used || left == 0)
                continue;
            wanted[next] |= left;
            for (int side = 0; side < sides(); ++side)
                colours[faceletOf(place, fit, side)] |= 1U << indexOf(colourOf(fit, side));
        }
    }
    for (int facelet = 0; facelet < faceletCount; ++facelet) {
        if (std::has_single_bit(colours[facelet]))
            painting[facelet] = allFaces[std::countr_zero(colours[facelet])];
    }
}

} // namespace cubewright::twisty
