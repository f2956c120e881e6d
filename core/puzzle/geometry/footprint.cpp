#include "puzzle/geometry/footprint.h"

#include "puzzle/geometry/isometry.h"

#include <algorithm>
#include <set>

namespace cubewright {
namespace {

/// Redelmeier's method inside the board: a square that was tried and taken back stays out of the later branches,
/// so each set of squares comes up once.
class FootprintLister {
public:
    FootprintLister(int area, Board board, long maxSteps, const std::stop_token& stop)
        : m_area(area), m_width(std::min(area, std::max(board.width, board.depth))),
          m_depth(std::min({area, board.width, board.depth})), m_stepsLeft(maxSteps), m_stop(stop),
          m_offered(static_cast<std::size_t>(m_width) * m_depth) {}

    std::optional<std::vector<Footprint>> list() {
        // Each footprint is met pushed against the left edge, from its first square there.
        for (int z = 0; z < m_depth; ++z) {
            offer({0, 0, z});
            grow(z, m_width * m_depth - m_area - z);
        }
        if (m_stepsLeft < 0)
            return std::nullopt;
        return std::vector(m_found.begin(), m_found.end());
    }

private:
    void grow(std::size_t firstUntried, int squaresToSpare) {
        if (m_stop.stop_requested())
            m_stepsLeft = -1;
        if (std::ssize(m_squares) == m_area) {
            if (boundsOf(m_squares).low.z == 0) {
                m_found.insert(canonicalFootprint(m_squares));
                m_stepsLeft -= m_area;
            }
            return;
        }
        const std::size_t end = m_queue.size();
        for (std::size_t i = firstUntried; i < end && squaresToSpare >= 0 && --m_stepsLeft >= 0; ++i) {
            m_squares.push_back(m_queue[i]);
            for (const Cell step : faceSteps)
                offer(m_squares.back() + step);
            grow(i + 1, squaresToSpare--);
            for (; m_queue.size() > end; m_queue.pop_back())
                m_offered[place(m_queue.back())] = false;
            m_squares.pop_back();
        }
    }

    void offer(Cell square) {
        const bool inside = square.y == 0 && square.x >= 0 && square.x < m_width && square.z >= 0 && square.z < m_depth;
        if (inside && !m_offered[place(square)]) {
            m_offered[place(square)] = true;
            m_queue.push_back(square);
        }
    }

    int place(Cell square) const { return square.x * m_depth + square.z; }

    int m_area;
    int m_width;
    int m_depth;
    long m_stepsLeft;
    const std::stop_token& m_stop;
    std::vector<bool> m_offered;
    Cells m_queue;
    Cells m_squares;
    std::set<Footprint> m_found;
};

} // namespace

bool Board::holds(const Footprint& footprint) const {
    const Cell size = boundsOf(footprint).size();
    return (size.x <= width && size.z <= depth) || (size.x <= depth && size.z <= width);
}

Footprint footprintFromRows(const FootprintRows& rows) {
    Footprint squares;
    for (int z = 0; z < std::ssize(rows); ++z) {
        for (int x = 0; x < std::ssize(rows[z]); ++x) {
            if (rows[z][x] == '#')
                squares.push_back({x, 0, z});
        }
    }
    return sorted(std::move(squares));
}

FootprintRows rowsOf(const Footprint& footprint) {
    const Bounds box = boundsOf(footprint);
    FootprintRows rows(box.size().z, std::string(box.size().x, '.'));
    for (const Cell square : footprint)
        rows[square.z - box.low.z][square.x - box.low.x] = '#';
    return rows;
}

Footprint shadowOf(const Cells& cells) {
    std::set<Cell> squares;
    for (const Cell cell : cells)
        squares.insert({cell.x, 0, cell.z});
    return {squares.begin(), squares.end()};
}

Cells extruded(const Footprint& footprint, int height) {
    Cells cells;
    for (const Cell square : footprint) {
        for (int y = 0; y < height; ++y)
            cells.push_back({square.x, y, square.z});
    }
    return sorted(std::move(cells));
}

Footprint canonicalFootprint(const Footprint& footprint) {
    const Cell size = boundsOf(footprint).size();
    Footprint smallest;
    for (const Isometry& rotation : rotations()) {
        const Cell turnedSize = rotation(size);
        if (rotation.y.y == 0 || std::abs(turnedSize.z) > std::abs(turnedSize.x))
            continue;
        if (Footprint image = normalised(rotation(footprint)); smallest.empty() || image < smallest)
            smallest = std::move(image);
    }
    return smallest;
}

std::optional<std::vector<Footprint>> allFootprints(int area, Board board, long maxSteps, const std::stop_token& stop) {
    return FootprintLister(area, board, maxSteps, stop).list();
}

} // namespace cubewright
