// One player of a LAN game on loopback, for the test that plays a game between processes. It tells on its standard
// output how far it is, and runs until it is killed.
//
//   lan_player host DECK
//   lan_player steady|stalling ADDRESS CODE NAME
//
// A stalling guest stops in the middle of the third round, until its connection has been dropped.

#include "deck/storage/deck_file.h"
#include "game/lan/guest_session.h"
#include "game/lan/host_session.h"
#include "game/rules/hint.h"

#include <QCoreApplication>

#include <algorithm>
#include <iostream>

namespace {

using namespace cubewright;

void say(const std::string& line) {
    std::cout << line << '\n' << std::flush;
}

std::string scoresOf(const GameView& view) {
    std::string line = "scores";
    for (const SeatView& seat : view.seats) {
        line += ' ' + seat.name + ":rank=" + std::to_string(seat.rank) + ",gems=";
        for (const int count : seat.score.gems.counts)
            line += std::to_string(count) + '/';
        line += ",rounds=";
        for (const int points : seat.pointsByRound)
            line += std::to_string(points) + '/';
    }
    return line;
}

void placeNextPiece(Session& session) {
    if (!session.canMove())
        return;
    const Hint hint = hintFor(session.view().seats[session.ownSeat()].board);
    if (hint.kind == Hint::Kind::Place)
        session.place(hint.piece, hint.cells);
}

int run(Session& session, const std::function<void()>& act) {
    QTimer timer;
    timer.callOnTimeout([&] {
        if (session.view().phase != GamePhase::Over)
            return act();
        say(scoresOf(session.view()));
        timer.stop();
    });
    timer.start(60);
    return QCoreApplication::exec();
}

int host(const QString& deckPath) {
    const auto deck = loadDeck(deckPath);
    const auto deal = dealGame(DeckIndex(*deck), {.seats = mostSeats, .seed = 1});
    const SeatSetup open{.kind = SeatKind::Network};
    HostSession session({.seats = {{"Host"}, open, open, open}, .deal = *deal, .mode = PrizeMode::Finite, .seed = 1});
    if (session.listen(QHostAddress::LocalHost, 0))
        return 1;
    say("listening " + session.addresses().front().toStdString() + ' ' + session.code().toStdString());
    return run(session, [&] {
        if (session.view().round > 0 || std::ranges::all_of(session.view().seats, &SeatView::present))
            session.proceed();
        placeNextPiece(session);
    });
}

int join(bool stalls, const Invitation& invitation) {
    // Ten times the patience, for a machine that is very busy.
    GuestSession session(invitation, [] { return steadyTime() / 10; });
    bool hasStalled = false;
    QObject::connect(&session, &GuestSession::linkChanged, [&] {
        if (session.link() == GuestSession::Link::Rejoining && hasStalled)
            stalls = false;
        if (session.error())
            QCoreApplication::exit(1);
    });
    return run(session, [&] {
        if (!stalls || session.view().round != 3 || !session.canUndo())
            placeNextPiece(session);
        else if (!std::exchange(hasStalled, true))
            say("stalled");
    });
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == u"host")
        return host(arguments.value(2));
    return join(arguments.value(1) == u"stalling", {arguments.value(2), arguments.value(3), arguments.value(4)});
}
