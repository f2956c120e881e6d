#pragma once

#include "puzzle/apart/separation.h"

#include <string>

namespace cubewright {

/// What became of taking one assembly apart by straight moves.
struct Disassembly {
    Parting parting = Parting::ComesApart;
    /// The moves up to each removal, that one included: first of the whole, then within the side that stayed, then
    /// within the side that left. A side that needs nothing but removals is left out. Only the first is a true minimum.
    std::vector<int> level;
    /// Played in order they collide nowhere, and end with no two pieces' boxes overlapping.
    std::vector<Slide> slides;

    /// As in "5.4.1".
    std::string levelText() const;
};

/// Takes assemblies apart, one after another, on one thread.
class Disassembler {
public:
    Disassembler(std::size_t mostPieces, SeparationBounds bounds)
        : m_separator(separatorFor(mostPieces)), m_bounds(std::move(bounds)) {}

    Sited site(const Cells& cells) { return m_tables.site(cells); }
    /// The slides name the pieces by their places here. Fewer than two pieces have nothing to come apart from, and so
    /// are stuck.
    Disassembly takeApart(std::span<const Sited> pieces);

private:
    /// Also gives the box that the pieces sweep.
    Disassembly takeSideApart(std::span<const Sited> pieces, Bounds& swept);

    SlideTables m_tables;
    std::unique_ptr<Separator> m_separator;
    SeparationBounds m_bounds;
};

} // namespace cubewright
