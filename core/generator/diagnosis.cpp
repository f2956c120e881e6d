#include "generator/diagnosis.h"

#include <algorithm>

namespace cubewright {
namespace {

using Rule = Refusal::Rule;

std::uint64_t tasksThatFitOnCards(const DealRequest& request) {
    std::uint64_t tasks = 0;
    for (const Site& site : request.pool.sites())
        tasks += site.tasks.size() / request.tier.tasks * request.tier.tasks;
    return tasks;
}

/// The most rolls of equal enough efforts that the pool holds, with no other rule: taking neighbours from the lowest
/// effort up cannot be beaten.
std::uint64_t mostFairRolls(const DealRequest& request) {
    std::vector<double> efforts;
    for (const Site& site : request.pool.sites()) {
        for (const Candidate& task : site.tasks) {
            if (std::ssize(site.tasks) >= request.tier.tasks)
                efforts.push_back(task.effort);
        }
    }
    std::ranges::sort(efforts);
    const std::size_t players = request.index.deck().players;
    std::uint64_t rolls = 0;
    for (std::size_t first = 0; first + players <= efforts.size();) {
        const bool fair = isFair(efforts[first], efforts[first + players - 1], request.tier.fairness);
        rolls += fair ? 1 : 0;
        first += fair ? players : 1;
    }
    return rolls;
}

bool hasAnyFootprint(const Tier& tier) {
    for (int area = tier.area.least; area <= tier.area.most; ++area) {
        if (hasFootprintOfArea(tier, area))
            return true;
    }
    return false;
}

/// The filter that turned most tasks away, if the filters are what makes the tasks too few.
std::pair<Rule, std::uint64_t> tightestFilter(const Sieve& sieve, std::uint64_t needed) {
    const std::array<std::pair<Rule, std::uint64_t>, 3> filters{{{Rule::Solutions, sieve.outsideSolutions},
                                                                 {Rule::Effort, sieve.outsideEffort},
                                                                 {Rule::Buildable, sieve.unbuildable}}};
    // A task that the effort band turned away has passed every other rule.
    if (sieve.accepted + sieve.outsideEffort >= needed)
        return filters[1];
    if (sieve.accepted + sieve.outsideSolutions + sieve.outsideEffort + sieve.unbuildable < needed)
        return {Rule::Supply, 0};
    return std::ranges::max(filters, {}, [](const auto& filter) { return filter.second; });
}

/// Deals again with a rule lifted.
Rule ruleThatStopsTheDealer(const DealRequest& request, const Job& job) {
    DealRequest lenient = request;
    lenient.keepsFairness = false;
    if (request.tier.fairness && deal(lenient, job))
        return Rule::Fairness;
    lenient.keepsStock = false;
    return deal(lenient, job) ? Rule::Stock : Rule::Repeats;
}

} // namespace

bool boxIsTooSmall(const DealRequest& request) {
    const Deck& deck = request.index.deck();
    const auto hasNoLockedCard = [&](const RoundPlan& plan) { return plan.locked.empty(); };
    if (request.pool.areas().empty() || std::ranges::none_of(request.rounds, hasNoLockedCard))
        return false;
    std::int64_t pieces = 0;
    std::int64_t cubes = 0;
    for (const Piece& piece : deck.pieces) {
        const std::int64_t usable = std::min(piece.stock, request.tier.copiesOf(piece) * deck.players);
        pieces += usable;
        cubes += usable * std::ssize(piece.cells);
    }
    const std::int64_t players = deck.players;
    return pieces < players * request.tier.pieces.least ||
           cubes < players * request.pool.areas().front() * request.tier.height;
}

bool hasEnoughTasks(const DealRequest& request, std::uint64_t needed) {
    return tasksThatFitOnCards(request) >= needed;
}

Refusal diagnose(const DealRequest& request, std::uint64_t needed, const Job& job) {
    const TaskPool& pool = request.pool;
    Refusal refusal{.tier = request.tier.id,
                    .proved = pool.isComplete(),
                    .needed = needed,
                    .found = pool.sieve().accepted,
                    .foundAll = pool.isComplete()};
    const std::uint64_t freeRolls =
        std::ranges::count_if(request.rounds, [](const RoundPlan& plan) { return plan.locked.empty(); }) *
        request.tier.tasks;
    if (pool.areas().empty()) {
        refusal.rule = hasAnyFootprint(request.tier) ? Rule::Volume : Rule::Footprints;
    } else if (boxIsTooSmall(request)) {
        refusal.rule = Rule::Stock;
        refusal.proved = true;
    } else if (refusal.found < needed) {
        std::tie(refusal.rule, refusal.turnedAway) = tightestFilter(pool.sieve(), needed);
    } else if (!hasEnoughTasks(request, needed)) {
        refusal.rule = Rule::TasksPerCard;
    } else if (mostFairRolls(request) < freeRolls) {
        refusal.rule = Rule::Fairness;
    } else {
        refusal.rule = ruleThatStopsTheDealer(request, job);
        refusal.proved = false;
    }
    return refusal;
}

} // namespace cubewright
