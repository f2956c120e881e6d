#pragma once

#include "deck/census/census.h"
#include "deck/census/fill_counter.h"
#include "puzzle/packing/placement_table.h"

namespace cubewright {

/// Finds the tasks on one footprint after another, all of one area. Each thread has its own.
class FootprintCounter {
public:
    /// The footprints must be normalised and lie inside `room`, without being turned. The job gets the share done of a
    /// footprint that takes long.
    FootprintCounter(const Tier& tier, const PieceChoices& choices, int area, Board room, std::size_t mostBytes,
                     Job job);

    /// Adds the footprint and its tasks. A count of `Filling::countless` stands for that many or more.
    void add(const Footprint& footprint, Census& census);

private:
    void addAllAtOnce(const Cells& target, std::span<const Filling> fillings, Census& census) const;
    void addOneByOne(const Cells& target, Census& census) const;

    const Tier& m_tier;
    const PieceChoices& m_choices;
    int m_cubes;
    Job m_job;
    std::optional<FillCounter> m_fillCounter; ///< none once it has proved to need too much memory
};

} // namespace cubewright
