#pragma once

#include "base/support/job.h"
#include "twisty/state/cubies.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace cubewright::twisty {

/// One half of a two-phase search, with tables for just the moves that it may use. It sees a state as three
/// coordinates, numbered in the order in which those moves reach them: few moves give small tables, and 0 is the goal.
class RestrictedPhase {
public:
    using Position = std::array<std::uint16_t, 3>;

    /// Untwists the corners, unflips the edges, and brings the middle layer's edges into that layer.
    static RestrictedPhase first(const Moves& moves, const Job& job);
    /// Then sorts the pieces, with those of the moves that keep all that.
    static RestrictedPhase second(const Moves& moves, const Job& job);
    static bool keepsFirstPhase(Move move) {
        return move.quarters() == 2 || move.face() == Face::U || move.face() == Face::D;
    }

    const Moves& moves() const { return m_moves; }
    /// The phase's moves must be able to bring the state to its goal.
    Position positionOf(const Cubies& state) const;
    /// `move` is an index into `moves`.
    Position after(const Position& position, std::size_t move) const {
        Position next{};
        for (std::size_t part = 0; part < next.size(); ++part)
            next[part] = m_coordinates[part].after[(position[part] * m_moves.size()) + move];
        return next;
    }
    /// The goal is at least so many moves away; 0 only at the goal.
    int distance(const Position& position) const {
        return std::max(m_distances[0][pairIndex(position[0], position[2])],
                        m_distances[1][pairIndex(position[1], position[2])]);
    }

private:
    using Reading = std::size_t (*)(const Cubies&);

    struct Coordinate {
        Reading read = nullptr;
        std::size_t count = 0;
        std::vector<std::uint16_t> numbers; ///< for each reading
        std::vector<std::uint16_t> after;   ///< for each number and move
    };

    RestrictedPhase(Moves moves, const std::array<Reading, 3>& readings, const Job& job);
    Coordinate explore(Reading read) const;
    std::vector<std::uint8_t> distancesWith(const Coordinate& first, const Job& job) const;
    std::size_t pairIndex(std::size_t first, std::size_t last) const { return (first * m_coordinates[2].count) + last; }

    Moves m_moves;
    std::array<Coordinate, 3> m_coordinates;
    /// Of the first coordinate together with the last, and of the second with the last.
    std::array<std::vector<std::uint8_t>, 2> m_distances;
};

} // namespace cubewright::twisty
