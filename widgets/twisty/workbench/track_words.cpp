#include "twisty/workbench/track_words.h"

#include "twisty/methods/method_messages.h"
#include "twisty/state/cube_messages.h"

#include <QCoreApplication>
#include <QLocale>

namespace cubewright {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Track)
};

} // namespace

QString titleOf(const Track& track) {
    switch (track.kind) {
    case Track::Kind::Turned:
        //: The title of a list of turns of the cube.
        return track.turns.empty() ? Words::tr("Moves") : Words::tr("Your turns: %n move(s)", nullptr, track.length());
    case Track::Kind::Typed:
        return Words::tr("Sequence: %n move(s)", nullptr, track.length());
    case Track::Kind::Scramble:
        return Words::tr("Scramble: %n move(s)", nullptr, track.length());
    case Track::Kind::Candidate:
        return Words::tr("Shortest so far: %n move(s)", nullptr, track.length());
    case Track::Kind::Solution:
        break;
    }
    return Words::tr("Solution: %n move(s)", nullptr, static_cast<int>(track.solution->moves.size()));
}

QString originOf(const Track& track) {
    if (track.kind == Track::Kind::Scramble)
        return Words::tr("Seed: %1").arg(QString::fromStdString(track.scramble->seed));
    if (!track.solution)
        return {};
    const double milliseconds = track.solution->milliseconds;
    const QString time = milliseconds < 1000
                             ? Words::tr("%1 ms").arg(QLocale().toString(milliseconds, 'f', milliseconds < 10 ? 1 : 0))
                             : Words::tr("%1 s").arg(QLocale().toString(milliseconds / 1000, 'f', 1));
    //: The solver, the time that it took, and the solution's complexity.
    return Words::tr("%1 · %2 · %3").arg(nameOf(track.solution->algorithm), time, nameOf(track.solution->complexity()));
}

QString titleOf(const Section& section) {
    const QString name = nameOf(section.stage.kind);
    const QString situation = caseTitle(section.stage);
    //: A stage, and the case that it starts from.
    return situation.isEmpty() ? name : Words::tr("%1 – %2").arg(name, situation);
}

} // namespace cubewright
