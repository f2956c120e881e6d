#include "deck/census/fill_counter.h"

#include <utility>

namespace cubewright {

FillCounter::FillCounter(const PieceChoices& choices, int cubes, Cell box, std::size_t mostBytes, std::stop_token stop)
    : m_grid(box, choices.shapes()), m_hands(choices, cubes), m_cubes(cubes), m_mostBytes(mostBytes),
      m_stop(std::move(stop)), m_memo(m_grid.words()), m_regions((cubes + 1) * m_grid.words()) {
    forget();
}

std::optional<std::span<const Filling>> FillCounter::fillingsOf(const Cells& target) {
    const bool hadAllMemory = m_remembered == 0;
    Word* const region = m_regions.data();
    m_grid.draw(target, region);
    const Stretch found = count(region, m_grid.moveToStart(region), m_cubes);
    if (!m_gaveUp)
        return std::span<const Filling>(m_fillings).subspan(found.first, found.size);
    forget();
    return hadAllMemory ? std::nullopt : fillingsOf(target);
}

FillCounter::Stretch FillCounter::recall(Word* region, int cubes) {
    if (cubes == 0)
        return {0, 1};
    const std::size_t firstCube = m_grid.moveToStart(region);
    const std::span<const Word> key(region, m_grid.words());
    if (const Stretch* known = m_memo.find(key))
        return *known;
    const Stretch found = count(region, firstCube, cubes);
    m_memo.insert(key, found);
    ++m_remembered;
    return found;
}

FillCounter::Stretch FillCounter::count(Word* region, std::size_t firstCube, int cubes) {
    m_gaveUp = m_gaveUp || isFull() || m_stop.stop_requested();
    if (m_gaveUp)
        return {};
    const std::size_t words = m_grid.words();
    Word* const rest = region + words;
    const std::size_t firstBranch = m_branches.size();
    for (const BoxGrid::Run& run : m_grid.runsFrom(firstCube)) {
        if (!m_hands.mayHold(cubes, run.shape))
            continue;
        for (std::size_t at = 0; at < run.masks.size(); at += words) {
            const Word* const mask = &run.masks[at];
            std::size_t word = 0;
            for (; word < words && (mask[word] & ~region[word]) == 0; ++word)
                rest[word] = region[word] ^ mask[word];
            if (word < words)
                continue;
            if (const Stretch fillings = recall(rest, cubes - run.volume); fillings.size > 0)
                m_branches.push_back({run.shape, fillings});
        }
    }
    const Stretch found = sum(std::span(m_branches).subspan(firstBranch));
    m_branches.resize(firstBranch);
    return found;
}

FillCounter::Stretch FillCounter::sum(std::span<const Branch> branches) {
    const std::size_t first = m_fillings.size();
    for (const auto [shape, rest] : branches) {
        m_gaveUp = m_gaveUp || isFull();
        for (std::size_t at = rest.first; at < rest.first + rest.size && !m_gaveUp; ++at) {
            const auto [smaller, arrangements] = m_fillings[at];
            const Hand hand = m_hands.with(smaller, shape);
            if (hand == Hands::none)
                continue;
            if (hand >= m_sums.size())
                m_sums.resize(m_hands.size());
            if (m_sums[hand] == 0)
                m_fillings.push_back({hand});
            m_sums[hand] += std::min(arrangements, Filling::countless - m_sums[hand]);
        }
    }
    for (Filling& filling : std::span(m_fillings).subspan(first))
        filling.arrangements = std::exchange(m_sums[filling.hand], 0);
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(m_fillings.size() - first)};
}

bool FillCounter::isFull() const {
    constexpr std::size_t slotBytes = 16;
    const std::size_t memoBytes = m_remembered * (m_grid.words() * sizeof(Word) + sizeof(Stretch) + slotBytes);
    return memoBytes + m_fillings.size() * sizeof(Filling) + m_hands.bytes() + m_grid.bytes() > m_mostBytes;
}

void FillCounter::forget() {
    m_gaveUp = false;
    m_memo = PositionMemo<Stretch>(m_grid.words());
    m_remembered = 0;
    m_hands.forget();
    // The first filling is that of the region without cubes.
    m_fillings.assign(1, {Hands::empty, 1});
}

} // namespace cubewright
