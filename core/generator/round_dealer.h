#pragma once

#include "generator/dealer.h"
#include "generator/piece_box.h"

namespace cubewright {

/// A footprint's part in a deal under way.
struct Pile {
    const Site* site = nullptr;
    std::vector<bool> taken; ///< for each of the site's tasks
    int free = 0;            ///< tasks that no card has or has been promised
    int cards = 0;
    int failures = 0; ///< attempts that ran out of matching tasks with it
};

/// How much an attempt gives up for the sake of success.
struct Manner {
    bool repeatsFootprints = false; ///< within the round
    /// Forget variety, and use tasks up from the lowest effort on. That makes the most fair rounds of a scarce pool.
    bool thrifty = false;
    double noise = 0;
};

/// One attempt to fill a round. The first roll chooses the cards' footprints, and each roll is a backtracking search
/// through the tasks in order of preference. A failed attempt leaves piles and box as they were.
class RoundDealer {
public:
    RoundDealer(const DealRequest& request, const RoundPlan& plan, Manner manner, PieceBox& box, Random& random);

    std::optional<std::vector<DealtCard>> deal(const std::vector<Pile*>& piles);

private:
    struct Option {
        Pile* pile = nullptr;
        std::size_t task = 0;
        double cost = 0;

        const Candidate& candidate() const { return pile->site->tasks[task]; }
    };
    struct Choice {
        Option option;
        std::vector<int> pieces;
    };
    struct EffortRange {
        double lowest = std::numeric_limits<double>::infinity();
        double highest = 0;

        EffortRange with(double effort) const { return {std::min(lowest, effort), std::max(highest, effort)}; }
    };

    bool dealRoll(std::size_t roll, const std::vector<Pile*>& piles);
    std::vector<Option> optionsFrom(const std::vector<Pile*>& piles);
    double costOf(const Pile& pile, const Candidate& candidate);
    bool fillSeats(std::size_t seat, std::size_t firstOption, EffortRange efforts);
    bool allows(const Option& option, EffortRange efforts) const;
    bool choose(const Option& option);
    void takeBack();
    bool isFirstRoll() const { return m_chosen.size() < m_seats; }

    const DealRequest& m_request;
    const RoundPlan& m_plan;
    Manner m_manner;
    PieceBox& m_box;
    Random& m_random;
    std::size_t m_seats;
    std::vector<Choice> m_chosen;               ///< roll by roll, and in each seat by seat
    std::vector<std::vector<Option>> m_options; ///< for each seat; in the first roll one list serves all
    std::multiset<TaskKey> m_mirrorsInRound;
    long m_stepsLeft = 0;
};

} // namespace cubewright
