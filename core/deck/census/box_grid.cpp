#include "deck/census/box_grid.h"

#include <algorithm>

namespace cubewright {

BoxGrid::BoxGrid(Cell size, std::vector<Shape> shapes) : m_size(size), m_shapes(std::move(shapes)) {
    std::array axes{0, 1, 2};
    // In a tie x counts as the longest, since footprints lie along it.
    std::ranges::sort(axes, {}, [size](int axis) { return std::pair(size[axis], -axis); });
    std::size_t bits = 1;
    for (const int axis : axes) {
        m_strides[axis] = m_sliceBits = bits;
        bits *= size[axis];
    }
    m_words = wordsFor(bits);
    m_runs.resize(m_sliceBits);
}

void BoxGrid::draw(const Cells& cells, Word* region) const {
    std::fill_n(region, m_words, 0);
    for (const Cell cell : cells)
        flipBit(region, bitOf(cell));
}

std::size_t BoxGrid::moveToStart(Word* region) const {
    std::size_t word = 0;
    while (region[word] == 0)
        ++word;
    const std::size_t first = word * wordBits + std::countr_zero(region[word]);
    if (first < m_sliceBits)
        return first;
    const std::size_t shift = first - first % m_sliceBits;
    const std::size_t bits = shift % wordBits;
    for (std::size_t to = 0, from = shift / wordBits; to < m_words; ++to, ++from) {
        const Word low = from < m_words ? region[from] >> bits : 0;
        const Word high = from + 1 < m_words && bits != 0 ? region[from + 1] << (wordBits - bits) : 0;
        region[to] = low | high;
    }
    return first - shift;
}

std::span<const BoxGrid::Run> BoxGrid::runsFrom(std::size_t cube) {
    if (!m_runs[cube]) {
        for (const Run& run : m_runs[cube].emplace(listRunsFrom(cube)))
            m_bytes += run.masks.size() * sizeof(Word);
    }
    return *m_runs[cube];
}

std::vector<BoxGrid::Run> BoxGrid::listRunsFrom(std::size_t cube) const {
    const auto along = [&](int axis) { return static_cast<int>(cube / m_strides[axis] % m_size[axis]); };
    const Cell start{along(0), along(1), along(2)};
    const auto isInside = [this](Cell cell) {
        return std::min({cell.x, cell.y, cell.z}) >= 0 && cell.x < m_size.x && cell.y < m_size.y && cell.z < m_size.z;
    };
    std::vector<Run> runs;
    for (int shape = 0; shape < std::ssize(m_shapes); ++shape) {
        Run run{shape, m_shapes[shape].volume()};
        for (const Orientation& orientation : m_shapes[shape].orientations()) {
            const Cell first = std::ranges::min(orientation.cells, {}, [this](Cell cell) { return bitOf(cell); });
            const Cells cells = moved(orientation.cells, start - first);
            if (std::ranges::all_of(cells, isInside)) {
                run.masks.resize(run.masks.size() + m_words);
                draw(cells, &run.masks[run.masks.size() - m_words]);
            }
        }
        if (!run.masks.empty())
            runs.push_back(std::move(run));
    }
    return runs;
}

} // namespace cubewright
