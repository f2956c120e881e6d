#include "deck/generator/refusal_messages.h"

#include "base/translation/language.h"
#include "deck/model/deck_limits.h"
#include "deck/model/deck_messages.h"

#include <QCoreApplication>
#include <QStringList>

namespace cubewright {
namespace {

class RefusalMessages {
    Q_DECLARE_TR_FUNCTIONS(RefusalMessages)

public:
    struct Advice {
        QString rule;
        QString remedy;
    };

    static Advice adviceOn(const Refusal& refusal) {
        const QString tier = textOf(refusal.tier);
        const QString subject = textOf(refusal.subject);
        const QString turnedAway = figure(static_cast<double>(refusal.turnedAway));
        using enum Refusal::Rule;
        switch (refusal.rule) {
        case Stopped:
            return {tr("Generating was cancelled.")};
        case NoTiers:
            return {tr("The deck has no tiers, so there is nothing to generate."),
                    tr("Add a tier that says how many pieces and squares a task has.")};
        case UnknownTier:
            return {tr("The deck has no tier “%1”.").arg(tier)};
        case TaskLimit:
            return {tr("With tier “%1” the deck would be past the limit of %2 tasks.").arg(tier, figure(limits::tasks)),
                    tr("Ask for fewer “rounds”, “tasks” or “players”.")};
        case TargetLimit:
            return {tr("The targets of tier “%1” would be past the limit of %2 cubes in a target.")
                        .arg(tier, figure(limits::cubesInTarget)),
                    tr("Lower its “area” or its “height”.")};
        case LockedCard:
            return {tr("Tier “%1” cannot be dealt around card “%2”, which stays and has a problem in task %3. %4")
                        .arg(tier, subject, QString::number(refusal.problem->task), sentence(*refusal.problem)),
                    tr("Mend the card, take it out of the tier, or unlock it and replace it too.")};
        case LockedTaskCount:
            return {
                tr("Card “%1” stays, and has another number of tasks than the cards of tier “%2”.").arg(subject, tier),
                tr("Give it as many as the tier's “tasks”, take it out of its round, or unlock it and replace it "
                   "too.")};
        case LockedRounds:
            return {tr("Tier “%1” has no room for round “%2”, which holds a locked card.").arg(tier, subject),
                    tr("Raise the tier's “rounds”, or unlock the cards of that round.")};
        case LockedPlayers:
            return {tr("Round “%1” of tier “%2” has more locked cards than there are players.").arg(subject, tier),
                    tr("Unlock some of them, or move them to another round.")};
        case Footprints:
            return {tr("Tier “%1” has no footprint of its area that fits its board.").arg(tier),
                    tr("Change its “area”, its “board” or its list of “footprints”.")};
        case Volume:
            return {tr("No choice of pieces that tier “%1” allows has as many cubes as one of its targets.").arg(tier),
                    tr("Add pieces to the deck, widen the tier's “pieces” or “area”, or raise its “copies”.")};
        case Supply:
            return {tr("The pieces of tier “%1” fill its footprints in too few ways.").arg(tier),
                    tr("Raise its “copies”, widen its “area”, “pieces” or “board”, or ask for fewer “rounds”.")};
        case Solutions:
            return {tr("Too few tasks of tier “%1” have a number of solutions inside its band. Tasks outside it: %2.")
                        .arg(tier, turnedAway),
                    tr("Widen its “solutions”, raise its “copies”, or ask for fewer “rounds”.")};
        case Effort:
            return {tr("Too few tasks of tier “%1” have an effort inside its band. Tasks outside it: %2.")
                        .arg(tier, turnedAway),
                    tr("Widen its “effort”, or ask for fewer “rounds”.")};
        case Buildable:
            return {
                tr("Too few tasks of tier “%1” can be built from above. Tasks that cannot: %2.").arg(tier, turnedAway),
                tr("Lower its “height”, or add pieces that do not interlock.")};
        case TasksPerCard:
            return {tr("Too few footprints of tier “%1” have enough tasks to fill a card.").arg(tier),
                    tr("Ask for fewer “tasks” on a card, or widen its “solutions”.")};
        case Stock:
            return {tr("The stock of pieces is too small for the rounds of tier “%1”.").arg(tier),
                    tr("Raise the pieces' “stock”, or lower “players” or the tier's “area”.")};
        case Fairness:
            return {tr("The efforts of the tasks of tier “%1” lie too far apart for fair rounds.").arg(tier),
                    tr("Raise its “fairness” or set it to null, or ask for fewer “rounds”.")};
        case Repeats:
            return {tr("Tier “%1” cannot be filled without a repeated task, or mirror images in one round.").arg(tier),
                    tr("Ask for fewer “rounds” or “tasks”, or widen the tier so that it overlaps others less.")};
        }
        Q_UNREACHABLE();
    }

    static QString figuresOf(const Refusal& refusal) {
        return (refusal.foundAll ? tr("Tasks needed: %1. Tasks inside the tier: %2.")
                                 : tr("Tasks needed: %1. Tasks inside the tier: at least %2."))
            .arg(figure(static_cast<double>(refusal.needed)), figure(static_cast<double>(refusal.found)));
    }

    static QString certaintyOf(const Refusal& refusal) {
        return refusal.proved ? tr("This is proved: no seed can succeed.")
                              : tr("This is not proved: the search gave up, and another seed might succeed.");
    }
};

} // namespace

QString sentence(const Refusal& refusal) {
    const auto [rule, remedy] = RefusalMessages::adviceOn(refusal);
    QStringList lines{rule, remedy};
    if (refusal.hasFigures())
        lines = {rule, RefusalMessages::figuresOf(refusal), remedy, RefusalMessages::certaintyOf(refusal)};
    return lines.join(u'\n').trimmed();
}

} // namespace cubewright
