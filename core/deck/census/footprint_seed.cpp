#include "deck/census/footprint_seed.h"

#include "base/support/random.h"

#include <algorithm>

// Footprints grow by Redelmeier's method: a square that was offered and passed over stays out of all later branches,
// so each set of squares comes up once. Each starts from its first square in the leftmost column.

namespace cubewright {

Board FootprintSeed::roomFor(int area, Board board) {
    return {std::min(area, std::max(board.width, board.depth)), std::min({(area + 1) / 2, board.width, board.depth})};
}

FootprintSeed::FootprintSeed(int area, Board room, int firstRow)
    : m_missing(area), m_spare(room.width * room.depth - area - firstRow), m_room(room),
      m_squares(place(room.width, 0), Square::Unseen) {
    std::fill_n(m_squares.begin(), firstRow, Square::Offered);
    take({0, 0, firstRow});
}

std::vector<FootprintSeed> FootprintSeed::firstSquares(int area, Board board) {
    const Board room = roomFor(area, board);
    std::vector<FootprintSeed> seeds;
    for (int row = 0; row < room.depth && area + row <= room.width * room.depth; ++row)
        seeds.push_back({area, room, row});
    return seeds;
}

void FootprintSeed::take(Cell square) {
    --m_missing;
    m_taken.push_back(square);
    m_squares[place(square.x, square.z)] = Square::Taken;
    if (m_missing == 0)
        return;
    for (const Cell step : {Cell{0, 0, -1}, Cell{-1, 0, 0}, Cell{0, 0, 1}, Cell{1, 0, 0}}) {
        const Cell next = square + step;
        const bool isInside = next.x >= 0 && next.x < m_room.width && next.z >= 0 && next.z < m_room.depth;
        if (isInside && m_squares[place(next.x, next.z)] == Square::Unseen) {
            m_squares[place(next.x, next.z)] = Square::Offered;
            m_offered.push_back(next);
        }
    }
}

/// Calls `step` with each square taken in turn, and leaves the seed as it was.
template <typename Step>
void FootprintSeed::forEachNextSquare(Step step) {
    const std::size_t first = m_firstUntried;
    const std::size_t end = m_offered.size();
    const int spare = m_spare;
    for (std::size_t at = first; at < end && m_spare >= 0; ++at, --m_spare) {
        const Cell square = m_offered[at];
        m_firstUntried = at + 1;
        take(square);
        step();
        for (; m_offered.size() > end; m_offered.pop_back())
            m_squares[place(m_offered.back().x, m_offered.back().z)] = Square::Unseen;
        m_squares[place(square.x, square.z)] = Square::Offered;
        m_taken.pop_back();
        ++m_missing;
    }
    m_firstUntried = first;
    m_spare = spare;
}

/// Whether it touches the top edge, is no deeper than wide, and comes first among its images that are so too.
bool FootprintSeed::standsForItsClass() const {
    int top = m_room.depth;
    int right = 0;
    int bottom = 0;
    for (const Cell square : m_taken) {
        top = std::min(top, square.z);
        right = std::max(right, square.x);
        bottom = std::max(bottom, square.z);
    }
    if (top > 0 || bottom > right)
        return false;
    const auto has = [this](int x, int z) { return m_squares[place(x, z)] == Square::Taken; };
    const auto comesAfter = [&](bool flipsX, bool flipsZ, bool swaps) {
        for (int x = 0; x <= right; ++x) {
            for (int z = 0; z <= bottom; ++z) {
                const int imageX = flipsX ? right - x : x;
                const int imageZ = flipsZ ? bottom - z : z;
                if (const bool inImage = swaps ? has(imageZ, imageX) : has(imageX, imageZ); inImage != has(x, z))
                    return inImage;
            }
        }
        return false;
    };
    for (int image = 1; image < (bottom == right ? 8 : 4); ++image) {
        if (comesAfter((image & 1) != 0, (image & 2) != 0, (image & 4) != 0))
            return false;
    }
    return true;
}

void FootprintSeed::sprout(int missing, const std::function<void(FootprintSeed&)>& visit, const std::stop_token& stop) {
    if (stop.stop_requested())
        return;
    if (m_missing > missing)
        forEachNextSquare([&] { sprout(missing, visit, stop); });
    else if (m_missing > 0 || standsForItsClass())
        visit(*this);
}

void FootprintSeed::grow(const Visit& visit, const std::stop_token& stop) {
    sprout(0, [&visit](const FootprintSeed& grown) { visit(sorted(grown.m_taken)); }, stop);
}

std::vector<FootprintSeed> FootprintSeed::oneSquareLarger(std::vector<FootprintSeed> seeds) {
    std::vector<FootprintSeed> larger;
    for (FootprintSeed& seed : seeds) {
        seed.forEachNextSquare([&] {
            if (seed.m_missing > 0 || seed.standsForItsClass())
                larger.push_back(seed);
        });
    }
    return larger;
}

std::vector<FootprintSeed> FootprintSeed::split(int area, Board board, std::size_t wanted,
                                                const std::stop_token& stop) {
    std::vector<FootprintSeed> seeds = firstSquares(area, board);
    for (int squares = 1; squares < area && seeds.size() < wanted && !stop.stop_requested(); ++squares)
        seeds = oneSquareLarger(std::move(seeds));
    return seeds;
}

std::vector<double> FootprintSeed::estimate(int area, Board board, double most) {
    constexpr std::size_t sampleSize = 200;
    // Seeds outnumber footprints, since each footprint is met in up to eight positions, and in several rows.
    constexpr double mostSeedsForAFootprint = 100;
    Random random("footprints");
    std::vector<FootprintSeed> sample = firstSquares(area, board);
    std::vector<double> seeds{static_cast<double>(sample.size())};
    double seedsForOneSampled = 1;
    while (std::ssize(seeds) < area && seeds.back() <= most * mostSeedsForAFootprint) {
        if (sample.size() > sampleSize) {
            random.shuffle(sample);
            sample.erase(sample.begin() + sampleSize, sample.end());
            seedsForOneSampled = seeds.back() / sampleSize;
        }
        sample = oneSquareLarger(std::move(sample));
        seeds.push_back(seedsForOneSampled * static_cast<double>(sample.size()));
    }
    return seeds;
}

} // namespace cubewright
