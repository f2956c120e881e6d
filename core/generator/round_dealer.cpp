#include "generator/round_dealer.h"

#include <algorithm>

namespace cubewright {
namespace {

// What the preferences weigh against each other. Noise is about 1.
constexpr double costOfReusedFootprint = 8;
constexpr double costOfFailure = 1;
constexpr double costOfOverusedPiece = 0.7;
constexpr double costOfFallingApart = 3;
constexpr double costOfEffortOutOfOrder = 5;

constexpr long stepsForARoll = 60'000;

} // namespace

RoundDealer::RoundDealer(const DealRequest& request, const RoundPlan& plan, Manner manner, PieceBox& box,
                         Random& random)
    : m_request(request), m_plan(plan), m_manner(manner), m_box(box), m_random(random),
      m_seats(request.index.deck().players - plan.locked.size()) {
    for (const LockedCard& card : plan.locked) {
        for (const LockedTask& task : card.tasks) {
            if (task.identity.mirrorKey)
                m_mirrorsInRound.insert(*task.identity.mirrorKey);
        }
    }
}

std::optional<std::vector<DealtCard>> RoundDealer::deal(const std::vector<Pile*>& piles) {
    const PieceBox untouched = m_box;
    for (int roll = 0; roll < m_request.tier.tasks; ++roll) {
        if (dealRoll(roll, piles))
            continue;
        for (std::size_t seat = 0; seat < std::min(m_seats, m_chosen.size()); ++seat)
            ++m_chosen[seat].option.pile->failures;
        while (!m_chosen.empty())
            takeBack();
        m_box = untouched;
        return std::nullopt;
    }
    std::vector<DealtCard> cards(m_seats);
    for (std::size_t i = 0; i < m_chosen.size(); ++i) {
        const auto& [option, pieces] = m_chosen[i];
        cards[i % m_seats].footprint = option.pile->site->footprint;
        cards[i % m_seats].tasks.push_back({option.candidate().identity.key, option.candidate().effort, pieces});
    }
    return cards;
}

bool RoundDealer::dealRoll(std::size_t roll, const std::vector<Pile*>& piles) {
    m_box.refill();
    EffortRange efforts;
    for (const LockedCard& card : m_plan.locked) {
        const LockedTask& task = card.tasks[roll];
        m_box.takePieces(task.pieces);
        if (task.effort)
            efforts = efforts.with(*task.effort);
    }
    m_options.clear();
    if (roll == 0)
        m_options.push_back(optionsFrom(piles));
    for (std::size_t seat = 0; roll > 0 && seat < m_seats; ++seat)
        m_options.push_back(optionsFrom({m_chosen[seat].option.pile}));
    m_stepsLeft = stepsForARoll + static_cast<long>(m_seats * (m_options.empty() ? 0 : m_options.front().size()));
    return fillSeats(0, 0, efforts);
}

std::vector<RoundDealer::Option> RoundDealer::optionsFrom(const std::vector<Pile*>& piles) {
    std::vector<Option> options;
    for (Pile* pile : piles) {
        for (std::size_t task = 0; task < pile->taken.size(); ++task) {
            if (!pile->taken[task])
                options.push_back({pile, task, costOf(*pile, pile->site->tasks[task])});
        }
    }
    std::ranges::stable_sort(options, {}, &Option::cost);
    return options;
}

double RoundDealer::costOf(const Pile& pile, const Candidate& candidate) {
    const double noise = m_manner.noise * m_random.fraction();
    if (m_manner.thrifty)
        return candidate.effort * (1 + noise / 10) * (1 + pile.failures / 4.0);
    const Band<double>& preferred = m_request.preferredEffort;
    double outOfOrder = 0;
    if (preferred.isAbove(candidate.effort))
        outOfOrder = 2 - candidate.effort / preferred.least;
    else if (preferred.most && preferred.isBelow(candidate.effort))
        outOfOrder = 2 - *preferred.most / candidate.effort;
    return noise + costOfReusedFootprint * pile.cards + costOfFailure * pile.failures +
           costOfOverusedPiece * m_box.overuse(*candidate.shapes) + costOfFallingApart * candidate.flimsiness +
           costOfEffortOutOfOrder * outOfOrder;
}

/// In the first roll the seats share one list, and each goes on after the one before, since their order is free.
bool RoundDealer::fillSeats(std::size_t seat, std::size_t firstOption, EffortRange efforts) {
    if (seat == m_seats)
        return true;
    const bool sharesList = isFirstRoll();
    const std::vector<Option>& options = m_options[sharesList ? 0 : seat];
    for (std::size_t i = firstOption; i < options.size() && m_stepsLeft > 0; ++i) {
        --m_stepsLeft;
        if (!allows(options[i], efforts) || !choose(options[i]))
            continue;
        // One hopeless first choice must not use up the steps of all the others.
        const long keptBack = seat == 0 ? m_stepsLeft * 3 / 4 : 0;
        m_stepsLeft -= keptBack;
        if (fillSeats(seat + 1, sharesList ? i + 1 : 0, efforts.with(options[i].candidate().effort)))
            return true;
        m_stepsLeft += keptBack;
        takeBack();
    }
    return false;
}

bool RoundDealer::allows(const Option& option, EffortRange efforts) const {
    const EffortRange wider = efforts.with(option.candidate().effort);
    if (option.pile->taken[option.task] ||
        (m_request.keepsFairness && !isFair(wider.lowest, wider.highest, m_request.tier.fairness)))
        return false;
    if (isFirstRoll()) {
        const bool isRepeat =
            std::ranges::any_of(m_chosen, [&](const Choice& c) { return c.option.pile == option.pile; });
        if (option.pile->free < m_request.tier.tasks || (isRepeat && !m_manner.repeatsFootprints))
            return false;
    }
    return !m_mirrorsInRound.contains(option.candidate().identity.key);
}

bool RoundDealer::choose(const Option& option) {
    std::optional<std::vector<int>> pieces = m_box.take(*option.candidate().shapes, m_manner.thrifty);
    if (!pieces)
        return false;
    option.pile->taken[option.task] = true;
    if (isFirstRoll()) {
        option.pile->free -= m_request.tier.tasks;
        ++option.pile->cards;
    }
    if (const std::optional<TaskKey>& mirror = option.candidate().identity.mirrorKey)
        m_mirrorsInRound.insert(*mirror);
    m_chosen.push_back({option, std::move(*pieces)});
    return true;
}

void RoundDealer::takeBack() {
    const Option option = m_chosen.back().option;
    m_box.putBack(m_chosen.back().pieces);
    m_chosen.pop_back();
    if (const std::optional<TaskKey>& mirror = option.candidate().identity.mirrorKey)
        m_mirrorsInRound.erase(m_mirrorsInRound.find(*mirror));
    if (isFirstRoll()) {
        option.pile->free += m_request.tier.tasks;
        --option.pile->cards;
    }
    option.pile->taken[option.task] = false;
}

} // namespace cubewright
