#include "deck/model/checker.h"

#include "deck/model/card_layout.h"
#include "deck/model/task_key.h"
#include "deck/model/tier_rules.h"

#include <algorithm>

namespace cubewright {
namespace {

class Checker {
public:
    Checker(const Deck& deck, const Job& job) : m_index(deck), m_job(job) {
        for (const Tier& tier : deck.tiers)
            m_rules.emplace_back(tier);
        for (const Card& card : deck.cards)
            m_findings.emplace_back(card.tasks.size());
    }

    std::vector<Problem> run() {
        const std::vector<TaskRef>& tasks = m_index.tasks();
        shareThreads(tasks.size(), m_job, [&](std::size_t i, const Job& part) { checkTask(tasks[i], part); });
        checkRepeats();
        for (const Round& round : m_index.rounds()) {
            for (const std::vector<TaskRef>& roll : m_index.rollsOf(round)) {
                checkStock(roll, round.name);
                checkFairness(roll, round);
            }
        }
        return report();
    }

private:
    struct Findings {
        std::vector<Problem::Detail> problems;
        std::optional<Effort> effort;
    };

    Findings& findings(TaskRef ref) { return m_findings[ref.card][ref.task]; }
    void add(TaskRef ref, Problem::Detail detail) { findings(ref).problems.push_back(std::move(detail)); }

    std::optional<double> fairnessOf(const Round& round) const {
        const Tier* tier = m_index.tier(round.tier);
        return tier != nullptr ? tier->fairness : Tier::defaultFairness;
    }

    void checkTask(TaskRef ref, const Job& job) {
        if (isBlank(m_index, ref))
            return add(ref, problem::Unsolvable{{.isBlank = true}});
        const Tier* tier = m_index.tier(m_index.card(ref).tier);
        const TierRules* rules = tier != nullptr ? &m_rules[m_index.tierNumber(tier->id)] : nullptr;
        const Round* round = m_index.roundOf(ref.card);
        TaskRequest request{.search = {.enough = 1}, .wantsBuildable = true};
        if (tier != nullptr) {
            request.search = {.counting = tier->counting, .enough = tier->decisiveCount()};
            for (auto& broken : rules->brokenByTarget(m_index.card(ref).target()))
                add(ref, std::move(broken));
            for (auto& broken : rules->brokenByPieces(m_index, m_index.task(ref)))
                add(ref, std::move(broken));
        }
        if (round == nullptr)
            checkStock({ref}, {});

        const TaskAnswer answer = solveTask(m_index, ref, request, job);
        if (answer.noSolution) {
            add(ref, problem::Unsolvable{*answer.noSolution});
            return;
        }
        if (!answer.buildable)
            add(ref, problem::Unbuildable{});
        const bool isCompared = round != nullptr && round->cards.size() > 1 && fairnessOf(*round);
        const bool needsEffort = isCompared || (tier != nullptr && tier->effort);
        const std::optional<Effort> effort = needsEffort ? effortOfTask(m_index, ref, job) : std::nullopt;
        findings(ref).effort = effort;
        if (rules == nullptr)
            return;
        if (const auto broken = rules->brokenByCounts(answer.counts))
            add(ref, *broken);
        if (const auto broken = effort ? rules->brokenByEffort(effort->tries) : std::nullopt)
            add(ref, *broken);
    }

    void checkRepeats() {
        TaskKeys keys(m_index);
        TaskKeys::TargetNumbers target;
        std::map<TaskKey, TaskRef> inDeck;
        for (const TaskRef ref : m_index.tasks()) {
            if (m_job.stopped())
                return;
            if (ref.task == 0)
                target = keys.numbersOf(m_index.card(ref).target());
            if (m_index.draftIn(m_index.task(ref)) != nullptr)
                continue;
            const auto [first, isNew] =
                inDeck.emplace(keys.identify(target, m_index.supplyOf(m_index.task(ref))).key, ref);
            if (!isNew)
                add(ref, problem::Repeated{m_index.card(first->second).id, first->second.task + 1});
        }
    }

    /// Blames the card at which a piece runs out.
    void checkStock(const std::vector<TaskRef>& roll, const std::string& round) {
        std::map<std::string, int> needed;
        std::map<std::string, TaskRef> runsOutAt;
        for (const TaskRef ref : roll) {
            for (const std::string& id : m_index.task(ref).allPieces()) {
                if (++needed[id] > m_index.piece(id).stock)
                    runsOutAt.emplace(id, ref);
            }
        }
        for (const auto& [id, ref] : runsOutAt)
            add(ref, problem::ShortOfPieces{round, id, needed[id], m_index.piece(id).stock});
    }

    /// Blames the hardest card.
    void checkFairness(const std::vector<TaskRef>& roll, const Round& round) {
        std::vector<std::pair<double, TaskRef>> efforts;
        for (const TaskRef ref : roll) {
            if (const std::optional<Effort>& effort = findings(ref).effort)
                efforts.emplace_back(effort->tries, ref);
        }
        const std::optional<double> fairness = fairnessOf(round);
        if (efforts.empty() || !fairness)
            return;
        const auto [easiest, hardest] = std::ranges::minmax(efforts);
        if (!isFair(easiest.first, hardest.first, fairness)) {
            add(hardest.second,
                problem::Unfair{round.name, m_index.card(easiest.second).id, easiest.first, hardest.first, *fairness});
        }
    }

    std::vector<Problem> report() {
        const Deck& deck = m_index.deck();
        std::vector<Problem> problems;
        for (std::size_t number = 0; number < deck.cards.size(); ++number) {
            const Card& card = deck.cards[number];
            if (const auto& size = deck.print.card; size && !layOutCard(card, deck.print.cell, *size))
                problems.push_back(
                    {card.id, 0, problem::TooBigForCard{*size, grownToFit(card, deck.print.cell, *size)}});
            for (std::size_t task = 0; task < card.tasks.size(); ++task) {
                for (Problem::Detail& detail : findings({number, task}).problems)
                    problems.push_back({card.id, task + 1, std::move(detail)});
            }
        }
        return problems;
    }

    DeckIndex m_index;
    const Job& m_job;
    std::vector<TierRules> m_rules;
    std::vector<std::vector<Findings>> m_findings;
};

} // namespace

std::vector<Problem> checkDeck(const Deck& deck, const Job& job) {
    return Checker(deck, job).run();
}

} // namespace cubewright
