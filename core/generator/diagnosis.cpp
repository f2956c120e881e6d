#include "generator/diagnosis.h"

#include "generator/fair_rolls.h"
#include "generator/pile.h"

#include <algorithm>
#include <utility>

namespace cubewright {
namespace {

using Rule = Refusal::Rule;

std::uint64_t tasksThatFitOnCards(const DealRequest& request, const std::set<TaskKey>& leftOut) {
    std::uint64_t cards = 0;
    for (const Site& site : request.pool.sites())
        cards += Pile(site, leftOut).mostCards(request.tier.tasks);
    return cards * request.tier.tasks;
}

/// Whether the pool has tasks of equal enough efforts for the rounds without locked cards, with no other rule.
bool hasEnoughFairRolls(const DealRequest& request) {
    EffortQueue all{.seats = static_cast<std::size_t>(request.index.deck().players)};
    for (const Site& site : request.pool.sites()) {
        for (const Candidate& task : site.tasks) {
            if (std::ssize(site.tasks) >= request.tier.tasks)
                all.efforts.push_back(task.effort);
        }
    }
    std::ranges::sort(all.efforts);
    const auto rounds =
        std::ranges::count_if(request.rounds, [](const RoundPlan& plan) { return plan.locked.empty(); });
    const auto rolls = static_cast<std::size_t>(rounds) * request.tier.tasks;
    return mostFairRolls({all}, request.tier.fairness, rolls) == rolls;
}

constexpr int mostPiecesToAddUp = 512;
using CubeTotals = std::bitset<8192>;

/// Whether some of the pieces, as many as one roll takes, have just the cubes that the players' targets have.
bool addUpToARoll(const std::vector<std::size_t>& volumes, const DealRequest& request) {
    const std::size_t players = request.index.deck().players;
    CubeTotals targets{1};
    for (std::size_t player = 0; player < players; ++player) {
        const CubeTotals before = std::exchange(targets, {});
        for (const std::size_t area : request.pool.areas())
            targets |= before << area * request.tier.height;
    }
    std::vector<CubeTotals> byCount(std::min(volumes.size(), players * request.tier.pieces.most) + 1);
    byCount[0][0] = true;
    for (const std::size_t volume : volumes) {
        for (std::size_t count = byCount.size() - 1; count > 0; --count)
            byCount[count] |= byCount[count - 1] << volume;
    }
    for (std::size_t count = players * request.tier.pieces.least; count < byCount.size(); ++count) {
        if ((byCount[count] & targets).any())
            return true;
    }
    return false;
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
    lenient.avoidsOtherTiers = false;
    if (hasLostTasksToOtherTiers(request) && deal(lenient, job))
        return Rule::Repeats;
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
    const auto usable = [&](const Piece& piece) {
        return std::min(piece.stock, request.tier.copiesOf(piece) * deck.players);
    };
    std::int64_t pieces = 0;
    std::int64_t cubes = 0;
    for (const Piece& piece : deck.pieces) {
        pieces += usable(piece);
        cubes += usable(piece) * std::ssize(piece.cells);
    }
    const std::int64_t players = deck.players;
    if (pieces < players * request.tier.pieces.least ||
        cubes < players * request.pool.areas().front() * request.tier.height)
        return true;
    if (pieces > mostPiecesToAddUp || cubes >= std::ssize(CubeTotals{}))
        return false;
    std::vector<std::size_t> volumes;
    for (const Piece& piece : deck.pieces)
        volumes.insert(volumes.end(), usable(piece), piece.cells.size());
    return !addUpToARoll(volumes, request);
}

bool isWorthDealing(const DealRequest& request, std::uint64_t needed) {
    return tasksThatFitOnCards(request, request.dealtElsewhere) >= needed && hasEnoughFairRolls(request);
}

bool hasLostTasksToOtherTiers(const DealRequest& request) {
    const auto isLost = [&](const Candidate& task) { return request.dealtElsewhere.contains(task.identity.key); };
    return std::ranges::any_of(request.pool.sites(),
                               [&](const Site& site) { return std::ranges::any_of(site.tasks, isLost); });
}

Refusal diagnose(const DealRequest& request, std::uint64_t needed, const Job& job) {
    const TaskPool& pool = request.pool;
    Refusal refusal{.tier = request.tier.id,
                    .proved = pool.isComplete(),
                    .needed = needed,
                    .found = pool.sieve().accepted,
                    .foundAll = pool.isComplete()};
    if (pool.areas().empty()) {
        refusal.rule = hasAnyFootprint(request.tier) ? Rule::Volume : Rule::Footprints;
    } else if (boxIsTooSmall(request)) {
        refusal.rule = Rule::Stock;
        refusal.proved = true;
    } else if (refusal.found < needed) {
        std::tie(refusal.rule, refusal.turnedAway) = tightestFilter(pool.sieve(), needed);
    } else if (tasksThatFitOnCards(request, {}) < needed) {
        refusal.rule = Rule::TasksPerCard;
    } else if (!hasEnoughFairRolls(request)) {
        refusal.rule = Rule::Fairness;
    } else {
        refusal.rule = ruleThatStopsTheDealer(request, job.inner());
        refusal.proved = false;
    }
    return refusal;
}

} // namespace cubewright
