#include "deck/tiers/count_words.h"

#include "base/translation/language.h"
#include "deck/storage/census_messages.h"

#include <QCoreApplication>

namespace cubewright {
namespace {

using State = TierCount::State;

class CensusWords {
    Q_DECLARE_TR_FUNCTIONS(CensusWords)

public:
    static CountWords of(const Deck& deck, const Tier& tier, const TierCount& count) {
        CountWords words = count.state == State::Refused
                               ? CountWords{Standing::Doubtful, tr("Too large"), sentence(count.error)}
                               : judged(deck, tier, count);
        const QString held = figure(count.figures.inBand);
        if (count.state == State::Refused)
            words.holds = tr("Not counted");
        else
            //: %1 is how many tasks the tier can hold.
            words.holds = count.state == State::Whole ? tr("Holds %1").arg(held) : tr("Holds at least %1").arg(held);
        //: %1 is how many tasks the tier needs.
        words.needs = tr("needs %1").arg(figure(tasksNeeded(deck, tier)));
        return words;
    }

    static QString lowerBound(std::uint64_t number) { return tr("at least %1").arg(figure(number)); }

private:
    static CountWords judged(const Deck& deck, const Tier& tier, const TierCount& count) {
        switch (verdictOn(deck, tier, count.figures, count.state == State::Whole)) {
        case TierVerdict::Undecided:
            if (count.state == State::Paused)
                return {Standing::Doubtful, tr("Undecided"), tr("Too few tasks so far. Count to the end to be sure.")};
            return {Standing::Neutral, tr("Counting…"), tr("Looking for the tasks that this tier can hold…")};
        case TierVerdict::Plenty:
            if (tier.effort)
                return {Standing::Good, tr("Enough"),
                        tr("Enough tasks to choose from. The band of effort is not counted here, and leaves fewer.")};
            return {Standing::Good, tr("Enough"), tr("Enough tasks to choose from.")};
        case TierVerdict::Tight:
            //: A verdict: the tier has only just enough tasks.
            return {Standing::Doubtful, tr("Tight"),
                    tr("Enough tasks, but few to spare for fair rounds. If generating fails, loosen a rule.")};
        case TierVerdict::NoPieces:
            return {Standing::Bad, tr("No pieces"),
                    tr("There is no piece to deal. Add pieces to the deck, each with a stock and a weight above 0.")};
        case TierVerdict::NoFootprints:
            return {Standing::Bad, tr("No footprint"),
                    tier.footprints.empty()
                        ? tr("No footprint of this area fits the board. Choose a smaller area or a larger board.")
                        : tr("No listed footprint has the tier's area and fits its board.")};
        case TierVerdict::NothingFills:
            return {Standing::Bad, tr("No task"),
                    tr("No choice of pieces fills a footprint. Change the area, the height or the number of pieces, "
                       "or allow more copies.")};
        case TierVerdict::OutsideBand:
            return {Standing::Bad, tr("Too few"),
                    tr("Too few tasks have that many solutions. Widen the band of solutions.")};
        case TierVerdict::TooFew:
            return {Standing::Bad, tr("Too few"),
                    tr("Too few tasks. Allow more areas, pieces or copies, or ask for fewer rounds or tasks.")};
        }
        Q_UNREACHABLE();
    }
};

} // namespace

CountWords wordsOnCount(const Deck& deck, const Tier& tier, const TierCount& count) {
    return CensusWords::of(deck, tier, count);
}

QString countedFigure(std::uint64_t number, const TierCount& count) {
    if (count.state == State::Refused)
        return QStringLiteral("–");
    return count.state == State::Whole ? figure(number) : CensusWords::lowerBound(number);
}

} // namespace cubewright
