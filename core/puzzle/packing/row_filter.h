#pragma once

#include "puzzle/packing/bits.h"

#include <span>

namespace cubewright {

/// What is left of a list of one-word rows once a piece is placed.
struct Narrowed {
    std::uint32_t rows = 0;
    std::uint32_t options = 0; ///< none means a dead end

    bool operator==(const Narrowed&) const = default;
};

/// The one step of the endgame, in a version for each kind of processor. All give the same results.
struct RowFilter {
    /// Lists are followed by so many rows of all ones, which clash with everything. So vectors need no last, short
    /// step.
    static constexpr std::size_t padding = 8;
    /// Items with at least so many options count as equals, so that a byte holds the number.
    static constexpr unsigned manyOptions = 254;

    struct Request {
        Word clash;      ///< rows with any of these items go; not 0
        Word due;        ///< it is a dead end unless the other rows cover all of these
        Word branchable; ///< some of the due items; not 0
    };

    const char* name;
    /// Writes the rows that stay to `out`, then padding, then the *options*: those of them that have the first
    /// branchable item with the fewest rows. It may scribble on `padding` more words.
    Narrowed (*narrow)(const Word* rows, std::size_t count, const Request& request, Word* out);
};

/// Those that this processor can run: the plain one first, and the fastest last.
std::span<const RowFilter> rowFilters();

} // namespace cubewright
