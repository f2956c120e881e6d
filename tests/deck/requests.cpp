#include "deck/requests.h"

#include "deck/model/checker.h"
#include "support/brute/brute_force.h"
#include "support/decks.h"
#include "support/samples.h"

#include <algorithm>
#include <stdexcept>

namespace cubewright::testing {
namespace {

constexpr double rounding = 1 + 1e-9;

void require(bool holds, const std::string& rule) {
    if (!holds)
        throw std::runtime_error(rule);
}

/// The canonical pieces in sorted order, followed by the canonical target.
std::vector<Cells> identityOf(const Cells& target, std::vector<Cells> pieces, const Isometry& isometry) {
    for (Cells& piece : pieces)
        piece = Shape(isometry(piece)).cells();
    std::ranges::sort(pieces);
    pieces.push_back(canonical({.required = isometry(target)}).required);
    return pieces;
}

class Judge {
public:
    explicit Judge(const Deck& deck) : m_deck(deck) {}

    void judgeTier(const Tier& tier) {
        std::map<std::string, std::vector<const Card*>> rounds;
        for (const Card& card : m_deck.cards) {
            if (card.tier == tier.id)
                rounds[card.round].push_back(&card);
        }
        require(std::ssize(rounds) == tier.rounds, "rounds of " + tier.id);
        for (const auto& [name, cards] : rounds) {
            require(std::ssize(cards) == m_deck.players, "cards of " + name);
            m_mirrorsInRound.clear();
            for (const Card* card : cards)
                judgeCard(*card, tier);
            for (int task = 0; task < tier.tasks; ++task)
                judgeRoll(cards, task, tier);
        }
    }

private:
    const Piece& piece(const std::string& id) const { return *std::ranges::find(m_deck.pieces, id, &Piece::id); }

    void judgeCard(const Card& card, const Tier& tier) {
        const Footprint footprint = flat(card.footprint.value());
        const auto isThis = [&](const FootprintRows& rows) { return Shape(flat(rows)) == Shape(footprint); };
        require(m_ids.insert(card.id).second, "id of " + card.id);
        require(std::ssize(card.tasks) == tier.tasks, "tasks of " + card.id);
        require(card.height == tier.height && tier.area.contains(static_cast<int>(footprint.size())) &&
                    tier.board.holds(footprint) && isConnected(footprint) &&
                    (tier.footprints.empty() || std::ranges::any_of(tier.footprints, isThis)),
                "target of " + card.id);
    }

    void judgeRoll(const std::vector<const Card*>& cards, int task, const Tier& tier) {
        std::map<std::string, int> used;
        std::vector<double> efforts;
        for (const Card* card : cards) {
            for (const std::string& id : card->tasks[task].pieces)
                require(++used[id] <= piece(id).stock, "stock at " + card->id);
            efforts.push_back(judgeTask(*card, card->tasks[task], tier));
        }
        const auto [least, most] = std::ranges::minmax(efforts);
        require(!tier.fairness || most <= least * *tier.fairness * rounding, "fairness of " + cards[0]->round);
    }

    /// Returns its effort.
    double judgeTask(const Card& card, const Task& task, const Tier& tier) {
        std::vector<Cells> pieces;
        for (const std::string& id : task.pieces) {
            const bool isExcluded = piece(id).draft || (tier.weights.contains(id) && tier.weights.at(id) == 0);
            require(!isExcluded && std::ranges::count(task.pieces, id) <= tier.copies, id + " on " + card.id);
            pieces.push_back(piece(id).cells);
        }
        require(tier.pieces.contains(static_cast<int>(pieces.size())), "pieces of " + card.id);

        const Puzzle puzzle = puzzleOf(card.target(), pieces);
        const std::set<brute::Packing> packings = brute::packings(puzzle);
        const bool countsAll = tier.counting == Counting::Arrangements;
        require(tier.solutions.contains(countsAll ? packings.size() : brute::counts(puzzle)[tier.counting]),
                "solutions of " + card.id);
        require(std::ranges::any_of(packings, brute::isBuildable), "build order of " + card.id);

        const std::vector<Cells> identity = identityOf(puzzle.target.required, pieces, {});
        require(m_tasks.insert(identity).second, "repeat on " + card.id);
        require(!m_mirrorsInRound.contains(identity), "mirror image on " + card.id);
        m_mirrorsInRound.insert(identityOf(puzzle.target.required, pieces, mirrorInX));

        const double effort = effortOf(puzzle).value().tries;
        require(!tier.effort || tier.effort->contains(effort * rounding) || tier.effort->contains(effort / rounding),
                "effort of " + card.id);
        return effort;
    }

    const Deck& m_deck;
    std::set<std::string> m_ids;
    std::set<std::vector<Cells>> m_tasks;
    std::set<std::vector<Cells>> m_mirrorsInRound;
};

} // namespace

Deck oneTierOf(const char* set, const char* tier) {
    Deck deck = builtInDeck(set);
    std::erase_if(deck.tiers, [&](const Tier& other) { return other.id != tier; });
    return deck;
}

Deck mirrorPairOnly() {
    Deck deck = smallPieces();
    std::erase_if(deck.pieces, [](const Piece& piece) { return !Shape(piece.cells).isChiral(); });
    deck.players = 1;
    deck.tiers = {{.id = "t", .pieces = {2, 2}, .area = {4, 4}, .board = {2, 2}, .copies = 2}};
    return deck;
}

void setStock(Deck& deck, int stock) {
    for (Piece& piece : deck.pieces)
        piece.stock = stock;
}

std::string brokenGuarantee(const Deck& deck) {
    try {
        require(!deck.cards.empty(), "no cards in " + deck.title);
        Judge judge(deck);
        for (const Tier& tier : deck.tiers)
            judge.judgeTier(tier);
        require(checkDeck(deck, {}).empty(), "the checker finds a problem");
    } catch (const std::runtime_error& broken) {
        return broken.what();
    }
    return {};
}

} // namespace cubewright::testing
