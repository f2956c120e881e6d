#pragma once

#include "puzzle/apart/slide_table.h"

#include <functional>
#include <span>

namespace cubewright {

/// Some pieces sliding as one body.
struct Slide {
    std::vector<int> pieces; ///< rising
    Cell by;

    bool operator==(const Slide&) const = default;
};

enum class Parting : std::uint8_t { ComesApart, Stuck, Undecided };

/// A shortest way to split some pieces in two.
struct Separation {
    Parting parting = Parting::Stuck;
    /// The last one can go on without end, and is given as one step.
    std::vector<Slide> slides;
};

struct SeparationBounds {
    /// The slides that one search may try, times its pieces. It bounds the memory too, at under 50 bytes each.
    std::uint64_t work = 20'000'000;
    /// Asked now and then. If it is true, the search is undecided.
    std::function<bool()> mustStop;
};

/// A breadth-first search over the positions of pieces relative to one another.
class Separator {
public:
    static constexpr std::size_t mostPieces = 512;

    virtual ~Separator() = default;

    /// For two pieces or more, and at most as many as it was made for.
    virtual Separation separate(std::span<const Sited> pieces, SlideTables& tables, const SeparationBounds& bounds) = 0;
};

std::unique_ptr<Separator> separatorFor(std::size_t pieces);

} // namespace cubewright
