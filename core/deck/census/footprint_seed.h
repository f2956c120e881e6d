#pragma once

#include "puzzle/geometry/footprint.h"

#include <functional>

namespace cubewright {

/// The first squares of some footprints. Seeds split the footprints of an area into parts that can be listed
/// independently, and without keeping any: of all that turning and flipping make equal, exactly one grows.
class FootprintSeed {
public:
    using Visit = std::function<void(const Footprint&)>;

    /// The room that the footprints of an area need, lying with their longer side along x.
    static Board roomFor(int area, Board board);
    /// Seeds for all footprints: at least `wanted`, or else one for each. Always the same, and in the same order.
    static std::vector<FootprintSeed> split(int area, Board board, std::size_t wanted, const std::stop_token& stop);
    /// About how many seeds there are of one square, of two and so on, from a seeded sample. The last figure is that
    /// of the footprints. The list ends early, with a figure over `most`, once they are sure to be more.
    static std::vector<double> estimate(int area, Board board, double most);

    /// The footprints are normalised.
    void grow(const Visit& visit, const std::stop_token& stop);
    /// Grows only until at most `missing` squares are missing. `visit` may grow those seeds further.
    void sprout(int missing, const std::function<void(FootprintSeed&)>& visit, const std::stop_token& stop);

private:
    enum class Square : std::uint8_t { Unseen, Offered, Taken };

    FootprintSeed(int area, Board room, int firstRow);
    static std::vector<FootprintSeed> firstSquares(int area, Board board);
    static std::vector<FootprintSeed> oneSquareLarger(std::vector<FootprintSeed> seeds);

    template <typename Step>
    void forEachNextSquare(Step step);
    void take(Cell square);
    bool standsForItsClass() const;
    std::size_t place(int x, int z) const { return static_cast<std::size_t>(x) * m_room.depth + z; }

    int m_missing; ///< squares still to take
    int m_spare;   ///< squares of the room that may still be passed over
    Board m_room;
    std::vector<Square> m_squares;
    Cells m_taken;
    Cells m_offered;
    std::size_t m_firstUntried = 0;
};

} // namespace cubewright
