#include "twisty/restricted/restricted_phase.h"

#include <bit>
#include <deque>
#include <limits>
#include <span>

namespace cubewright::twisty {
namespace {

constexpr std::size_t mostReadings = 40320; // the orders of eight pieces
constexpr std::size_t outerEdges = 8;

std::size_t asDigits(std::span<const std::uint8_t> digits, std::size_t base) {
    std::size_t number = 0;
    for (const std::uint8_t digit : digits)
        number = (number * base) + digit;
    return number;
}

std::size_t orderOf(std::span<const std::uint8_t> pieces) {
    std::size_t rank = 0;
    unsigned seen = 0;
    for (std::size_t place = 0; place < pieces.size(); ++place) {
        rank = (rank * (pieces.size() - place)) + (pieces[place] % outerEdges) -
               std::popcount(seen & ((1U << (pieces[place] % outerEdges)) - 1));
        seen |= 1U << (pieces[place] % outerEdges);
    }
    return rank;
}

std::size_t middleEdgePlaces(const Cubies& state) {
    std::size_t places = 0;
    for (const std::uint8_t edge : state.edges)
        places = (places * 2) + (edge / outerEdges);
    return places;
}

} // namespace

RestrictedPhase RestrictedPhase::first(const Moves& moves, const Job& job) {
    return {moves,
            {[](const Cubies& state) { return asDigits(state.twists, 3); },
             [](const Cubies& state) { return asDigits(state.flips, 2); }, middleEdgePlaces},
            job};
}

RestrictedPhase RestrictedPhase::second(const Moves& moves, const Job& job) {
    return {moves,
            {[](const Cubies& state) { return orderOf(state.corners); },
             [](const Cubies& state) { return orderOf(std::span(state.edges).first(outerEdges)); },
             [](const Cubies& state) { return orderOf(std::span(state.edges).subspan(outerEdges)); }},
            job};
}

RestrictedPhase::RestrictedPhase(Moves moves, const std::array<Reading, 3>& readings, const Job& job)
    : m_moves(std::move(moves)) {
    for (std::size_t part = 0; part < readings.size(); ++part)
        m_coordinates[part] = explore(readings[part]);
    parallelFor(m_distances.size(), job,
                [&](std::size_t part) { m_distances[part] = distancesWith(m_coordinates[part], job); });
}

RestrictedPhase::Position RestrictedPhase::positionOf(const Cubies& state) const {
    Position position{};
    for (std::size_t part = 0; part < position.size(); ++part)
        position[part] = m_coordinates[part].numbers[m_coordinates[part].read(state)];
    return position;
}

RestrictedPhase::Coordinate RestrictedPhase::explore(Reading read) const {
    constexpr auto unseen = std::numeric_limits<std::uint16_t>::max();
    Coordinate coordinate{.read = read, .count = 1, .numbers = std::vector(mostReadings, unseen)};
    coordinate.numbers[read({})] = 0;
    for (std::deque<Cubies> waiting(1); !waiting.empty(); waiting.pop_front()) {
        for (const Move move : m_moves) {
            const Cubies next = apply(waiting.front(), move);
            std::uint16_t& number = coordinate.numbers[read(next)];
            if (number == unseen) {
                number = coordinate.count++;
                waiting.push_back(next);
            }
            coordinate.after.push_back(number);
        }
    }
    return coordinate;
}

std::vector<std::uint8_t> RestrictedPhase::distancesWith(const Coordinate& first, const Job& job) const {
    constexpr auto unseen = std::numeric_limits<std::uint8_t>::max();
    const Coordinate& last = m_coordinates[2];
    const std::size_t moves = m_moves.size();
    std::vector distances(first.count * last.count, unseen);
    distances[0] = 0;
    std::vector<std::array<std::uint16_t, 2>> found(1);
    found.reserve(distances.size());
    for (std::size_t next = 0; next < found.size() && found.size() < distances.size() && !job.stopped(); ++next) {
        const auto [one, other] = found[next];
        const std::uint8_t further = distances[pairIndex(one, other)] + 1;
        for (std::size_t move = 0; move < moves; ++move) {
            const std::array pair{first.after[(one * moves) + move], last.after[(other * moves) + move]};
            if (std::uint8_t& distance = distances[pairIndex(pair[0], pair[1])]; distance == unseen) {
                distance = further;
                found.push_back(pair);
            }
        }
    }
    return distances;
}

} // namespace cubewright::twisty
