#include "puzzle/apart/disassembly.h"

#include <algorithm>

namespace cubewright {
namespace {

/// Some of the pieces of a larger whole, taken apart alone.
struct Side {
    std::vector<int> numbers; ///< in the whole
    std::vector<Sited> pieces;
    Disassembly result;
    Bounds swept;
};

void widen(Bounds& box, const Bounds& other) {
    box = boundsOf({box.low, box.high, other.low, other.high});
}

/// How far the one box must go in a direction to leave a gap of one cube behind it.
Cell wayClear(const Bounds& leaving, const Bounds& staying, Cell direction) {
    const Cell overlap = direction > Cell{} ? staying.high - leaving.low : leaving.high - staying.low;
    const int distance = std::max(1, 2 + std::abs(direction.x) * overlap.x + std::abs(direction.y) * overlap.y +
                                         std::abs(direction.z) * overlap.z);
    return {direction.x * distance, direction.y * distance, direction.z * distance};
}

void append(Disassembly& whole, Side& side) {
    if (std::ranges::any_of(side.result.level, [](int moves) { return moves > 1; }))
        whole.level.insert(whole.level.end(), side.result.level.begin(), side.result.level.end());
    for (Slide& slide : side.result.slides) {
        for (int& piece : slide.pieces)
            piece = side.numbers[piece];
        whole.slides.push_back(std::move(slide));
    }
}

} // namespace

std::string Disassembly::levelText() const {
    std::string text;
    for (const int moves : level)
        text.append(text.empty() ? "" : ".").append(std::to_string(moves));
    return text;
}

Disassembly Disassembler::takeApart(std::span<const Sited> pieces) {
    Bounds swept;
    return pieces.size() < 2 ? Disassembly{Parting::Stuck} : takeSideApart(pieces, swept);
}

// Fewer pieces never block more. So any removal is as good as another, and a side that is stuck is so for good.
Disassembly Disassembler::takeSideApart(std::span<const Sited> pieces, Bounds& swept) {
    swept = m_tables.boundsAt(pieces.front());
    if (pieces.size() == 1)
        return {};
    Separation separation = m_separator->separate(pieces, m_tables, m_bounds);
    if (separation.parting != Parting::ComesApart)
        return {separation.parting};

    std::vector<Sited> now(pieces.begin(), pieces.end());
    for (const Sited& piece : now)
        widen(swept, m_tables.boundsAt(piece));
    for (const Slide& slide : std::span(separation.slides).first(separation.slides.size() - 1)) {
        for (const int piece : slide.pieces) {
            now[piece].corner = now[piece].corner + slide.by;
            widen(swept, m_tables.boundsAt(now[piece]));
        }
    }
    Slide& removal = separation.slides.back();
    Side staying;
    Side leaving;
    for (int piece = 0; piece < std::ssize(now); ++piece) {
        Side& side = std::ranges::binary_search(removal.pieces, piece) ? leaving : staying;
        side.numbers.push_back(piece);
        side.pieces.push_back(now[piece]);
    }
    for (Side* side : {&leaving, &staying}) {
        side->result = takeSideApart(side->pieces, side->swept);
        if (side->result.parting == Parting::Stuck)
            return {Parting::Stuck};
    }
    if (leaving.result.parting == Parting::Undecided || staying.result.parting == Parting::Undecided)
        return {Parting::Undecided};

    removal.by = wayClear(leaving.swept, staying.swept, removal.by);
    widen(swept, staying.swept);
    widen(swept, {leaving.swept.low + removal.by, leaving.swept.high + removal.by});
    Disassembly whole{.level = {static_cast<int>(separation.slides.size())}, .slides = std::move(separation.slides)};
    append(whole, staying);
    append(whole, leaving);
    return whole;
}

} // namespace cubewright
