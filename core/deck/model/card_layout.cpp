#include "deck/model/card_layout.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace cubewright {
namespace {

constexpr double smallestPicture = 11;
constexpr double narrowestCard = 55; // for the header's text
constexpr double gap = 3;
constexpr double layerGap = 3;

/// The footprint and, below it, the layers of a sculpted target.
struct TargetBlock {
    SizeMm size;
    SizeMm footprint;
    std::vector<CardLayout::Layer> layers; ///< from the block's top left corner
};

TargetBlock measureTarget(const Card& card, double cell) {
    const Target target = card.target();
    const Cells cells = target.cells();
    const Cell extent = boundsOf(cells).size();
    TargetBlock block{.footprint = {extent.x * cell, extent.z * cell}};
    block.size = block.footprint;
    if (!isSculpted(target))
        return block;

    std::set<int> levels;
    for (const Cell cube : cells)
        levels.insert(cube.y);
    constexpr double captionWidth = 12;
    constexpr double usualRowWidth = 64;
    const SizeMm one{std::max(extent.x * CardLayout::layerCell, captionWidth),
                     extent.z * CardLayout::layerCell + CardLayout::layerCaption};
    const double room = std::max({block.size.width, usualRowWidth, one.width});
    const int perRow =
        std::min(static_cast<int>((room + layerGap) / (one.width + layerGap)), static_cast<int>(levels.size()));
    const double rowWidth = perRow * (one.width + layerGap) - layerGap;
    block.size.width = std::max(block.size.width, rowWidth);
    for (const int y : levels) {
        const auto [row, column] = std::div(static_cast<int>(block.layers.size()), perRow);
        const RectMm place{(block.size.width - rowWidth) / 2 + column * (one.width + layerGap),
                           block.footprint.height + layerGap + row * (one.height + layerGap), one.width, one.height};
        block.layers.push_back({y, place});
        block.size.height = place.y + place.height;
    }
    return block;
}

/// Tries ways to share a card between its target and its tasks, and keeps the one with the largest pictures.
class Arranger {
public:
    Arranger(const Card& card, double cell)
        : m_block(measureTarget(card, cell)), m_tasks(static_cast<int>(card.tasks.size())) {
        for (const Task& task : card.tasks)
            m_pictures = std::max(m_pictures, static_cast<int>(picturesOf(task).size()));
    }

    double narrowest() const { return std::max(narrowestCard, m_block.size.width + 2 * CardLayout::margin); }

    std::optional<CardLayout> arrange(SizeMm size) {
        // More of the two gaps lies below the body, which keeps it inside a print shop's safe zone.
        constexpr double top = CardLayout::headerHeight + 0.8 * gap;
        const RectMm body{CardLayout::margin, top, size.width - 2 * CardLayout::margin,
                          size.height - (CardLayout::headerHeight + 2 * gap)};
        if (size.width < narrowest() || body.height < m_block.size.height)
            return std::nullopt;
        m_best = {.size = size};
        if (m_tasks == 0) {
            placeTarget(body);
            return m_best;
        }
        for (int columns = 1; columns <= std::min(m_tasks, mostColumns); ++columns) {
            tryBelow(body, columns);
            tryBeside(body, columns);
        }
        tryAround(body);
        return m_best.picture >= smallestPicture ? std::optional(m_best) : std::nullopt;
    }

private:
    static constexpr int mostColumns = 4;

    /// Takes the best way to break a task into lines within `room`, if that beats all before it.
    bool improves(SizeMm room) {
        bool improved = false;
        for (int lines = 1; lines <= m_pictures; ++lines) {
            const int perLine = (m_pictures + lines - 1) / lines;
            const double side = std::min(
                {(room.width - CardLayout::numberWidth) / perLine, room.height / lines, CardLayout::largestPicture});
            // One line reads better than two, and an earlier arrangement than a later one: they yield to a clear gain.
            if (side > m_best.picture * 1.08 || (side >= smallestPicture && m_best.picture < smallestPicture)) {
                m_best.picture = side;
                m_best.picturesPerLine = perLine;
                improved = true;
            }
        }
        return improved;
    }

    SizeMm taskSize() const {
        const int lines = (m_pictures + m_best.picturesPerLine - 1) / m_best.picturesPerLine;
        return {CardLayout::numberWidth + m_best.picturesPerLine * m_best.picture, lines * m_best.picture};
    }

    void tryBelow(RectMm body, int columns) {
        const int rows = (m_tasks + columns - 1) / columns;
        const double width = (body.width + gap) / columns - gap;
        if (!improves({width, (body.height - m_block.size.height - gap) / rows}))
            return;
        const double height = rows * taskSize().height;
        placeTasks({body.x, body.y + body.height - height, width, taskSize().height}, rows);
        placeTarget({body.x, body.y, body.width, body.height - height - gap});
    }

    void tryBeside(RectMm body, int columns) {
        const int rows = (m_tasks + columns - 1) / columns;
        if (!improves({(body.width - m_block.size.width) / columns - gap, body.height / rows}))
            return;
        const double width = columns * (taskSize().width + gap);
        const double rowHeight = std::min(body.height / rows, taskSize().height + gap);
        placeTasks({body.x, body.y + (body.height - rows * rowHeight) / 2, taskSize().width, rowHeight}, rows);
        placeTarget({body.x + width, body.y, body.width - width, body.height});
    }

    /// A full column of tasks on the left, and the last few under the target.
    void tryAround(RectMm body) {
        const double width = (body.width - gap) / 2;
        for (int below = 1; below <= std::min(m_tasks / 2, 8) && width >= m_block.size.width; ++below) {
            const int rows = m_tasks - below;
            const double rowHeight = body.height / rows;
            const double targetHeight = body.height - below * rowHeight;
            if (targetHeight < m_block.size.height + gap || !improves({width, rowHeight}))
                continue;
            placeTasks({body.x, body.y, width, rowHeight}, rows);
            for (int task = rows; task < m_tasks; ++task)
                m_best.tasks[task].y += targetHeight;
            placeTarget({body.x + width + gap, body.y, width, targetHeight - gap / 2});
        }
    }

    void placeTasks(RectMm first, int rows) {
        m_best.tasks.clear();
        for (int task = 0; task < m_tasks; ++task) {
            const auto [column, row] = std::div(task, rows);
            m_best.tasks.push_back(
                {first.x + column * (first.width + gap), first.y + row * first.height, first.width, first.height});
        }
    }

    void placeTarget(RectMm room) {
        const double left = room.x + (room.width - m_block.size.width) / 2;
        const double top = room.y + (room.height - m_block.size.height) / 2;
        m_best.footprint = {left + (m_block.size.width - m_block.footprint.width) / 2, top, m_block.footprint.width,
                            m_block.footprint.height};
        m_best.layers = m_block.layers;
        for (CardLayout::Layer& layer : m_best.layers) {
            layer.place.x += left;
            layer.place.y += top;
        }
    }

    TargetBlock m_block;
    int m_tasks;
    int m_pictures = 1; ///< in the longest task
    CardLayout m_best;
};

/// Widened as far as the target asks, and then lengthened by whole millimetres until the rest fits.
SizeMm lengthened(Arranger& arranger, SizeMm size) {
    size.width = std::max(size.width, std::ceil(arranger.narrowest()));
    if (arranger.arrange(size))
        return size;
    auto tooShort = static_cast<long>(size.height);
    long enough = 2 * tooShort + 1;
    while (!arranger.arrange({size.width, static_cast<double>(enough)}))
        enough *= 2;
    while (enough - tooShort > 1) {
        const long middle = (tooShort + enough) / 2;
        (arranger.arrange({size.width, static_cast<double>(middle)}) ? enough : tooShort) = middle;
    }
    return {size.width, static_cast<double>(enough)};
}

} // namespace

std::vector<PiecePicture> picturesOf(const Task& task) {
    constexpr std::size_t mostShownOneByOne = 8;
    const bool gathers = task.pieces.size() + task.spare.size() > mostShownOneByOne;
    std::vector<PiecePicture> pictures;
    for (const bool spare : {false, true}) {
        for (const std::string& id : spare ? task.spare : task.pieces) {
            const auto same = std::ranges::find_if(
                pictures, [&](const PiecePicture& picture) { return picture.piece == id && picture.spare == spare; });
            if (gathers && same != pictures.end())
                ++same->copies;
            else
                pictures.push_back({id, 1, spare});
        }
    }
    return pictures;
}

bool isSculpted(const Target& target) {
    const std::size_t height = boundsOf(target.required).size().y;
    return !target.optional.empty() || shadowOf(target.required).size() * height != target.required.size();
}

std::optional<CardLayout> layOutCard(const Card& card, double cell, SizeMm size) {
    Arranger arranger(card, cell);
    const std::optional<CardLayout> upright = arranger.arrange(size);
    return upright ? upright : arranger.arrange(size.turned());
}

SizeMm grownToFit(const Card& card, double cell, SizeMm size) {
    Arranger arranger(card, cell);
    const SizeMm upright = lengthened(arranger, size);
    const SizeMm turned = lengthened(arranger, size.turned()).turned();
    return upright.width * upright.height <= turned.width * turned.height ? upright : turned;
}

} // namespace cubewright
