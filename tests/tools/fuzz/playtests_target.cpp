#include "game/playtests/figures.h"
#include "game/playtests/playtest_file.h"
#include "game/playtests/playtest_messages.h"
#include "promises.h"
#include "targets.h"

namespace cubewright::fuzz {
namespace {

/// Five tasks, so that one can be odd among them: a row of one to five cubes.
Deck deckOfRows() {
    Deck deck{.pieces = {{.id = "cube", .cells = {{}}}}};
    for (std::size_t length = 1; length <= 5; ++length) {
        deck.cards.push_back({.id = std::to_string(length),
                              .footprint = FootprintRows{std::string(length, '#')},
                              .height = 1,
                              .tasks = {{std::vector<std::string>(length, "cube")}}});
    }
    return deck;
}

/// As if the attempts had been at the tasks of a deck, which no change of bytes would bring about.
void requireFigures(std::vector<Attempt> attempts) {
    static const Deck deck = deckOfRows();
    static const DeckIndex index(deck);
    static const DeckStatistics statistics = statisticsOf(index, {});
    static const auto forms = [] {
        std::vector<std::string> all;
        for (const TaskRef task : index.tasks())
            all.push_back(canonicalForm(index.puzzleOf(task)));
        return all;
    }();
    for (Attempt& attempt : attempts)
        attempt.form = forms[attempt.task % forms.size()];
    for (const auto& [id, tier] : playtestFiguresOf(index, statistics, attempts).tiers) {
        require(tier.attempts.size() == attempts.size(), "every attempt is counted");
        for (const OddTask& odd : tier.oddTasks)
            requireSentence(sentence(odd));
    }
}

} // namespace

bool readPlaytests(const QByteArray& bytes) {
    const auto attempts = parsePlaytests(bytes);
    if (!attempts) {
        requireSentence(sentence(attempts.error()));
        requireRefusal(attempts.error().details, bytes);
        return false;
    }
    const auto again = parsePlaytests(serialisePlaytests(*attempts));
    require(again && *again == *attempts, "exported attempts are imported as they were");
    requireFigures(*attempts);
    return true;
}

} // namespace cubewright::fuzz
