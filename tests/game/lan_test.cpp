#include "game/game_samples.h"
#include "game/lagging_proxy.h"
#include "game/lan/guards.h"
#include "game/lan/guest_session.h"
#include "game/lan/host_session.h"
#include "game/rules/hint.h"
#include "support/suites.h"

#include <QNetworkProxy>
#include <QTest>
#include <QWebSocket>

namespace cubewright::testing {
namespace {

using namespace std::chrono_literals;
using Cause = LanError::Cause;
using Link = GuestSession::Link;

/// Speaks the protocol by hand, as another program might.
struct RawGuest {
    explicit RawGuest(const QString& address) {
        QObject::connect(&socket, &QWebSocket::textMessageReceived, &socket, [this](const QString& text) {
            std::visit(Overloaded{[](const lan::Welcome&) {},
                                  [this](const lan::Farewell& message) { farewell = message.cause; },
                                  [this](const lan::Update& message) { update = message; },
                                  [this](const lan::Ping& ping) { pings.push_back(ping); }},
                       *lan::decodeToGuest(text, update.view));
        });
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.open(QUrl(QStringLiteral("ws://") + address));
        comesTrue([this] { return socket.state() == QAbstractSocket::ConnectedState; });
    }
    ~RawGuest() { socket.disconnect(&socket); }

    void send(const lan::ToHost& message) { socket.sendTextMessage(lan::encodeToHost(message)); }
    bool isShutOut() {
        return comesTrue([this] { return socket.state() == QAbstractSocket::UnconnectedState; });
    }

    lan::Update update;
    std::vector<lan::Ping> pings;
    std::optional<Cause> farewell;
    QWebSocket socket;
};

/// A host with two LAN seats. No clock moves by itself.
struct Room {
    Room() { host->listen(QHostAddress::LocalHost, 0); }

    QString address() const { return host->addresses().front(); }
    const SeatView& seat(int number) const { return host->view().seats[number]; }
    std::unique_ptr<GuestSession> join(const Invitation& invitation) {
        auto guest = std::make_unique<GuestSession>(invitation, guestClock.reader());
        comesTrue([&] { return guest->link() != Link::Joining; });
        return guest;
    }
    std::unique_ptr<GuestSession> join(const char* name) {
        return join({address(), host->code(), QString::fromUtf8(name)});
    }
    bool agreesWith(const Session& guest) const {
        return comesTrue([&] { return guest.view() == host->view(); });
    }

    HandClock clock;
    HandClock guestClock;
    std::unique_ptr<HostSession> host = std::make_unique<HostSession>(
        setupOf({SeatKind::Person, SeatKind::Network, SeatKind::Network}), clock.reader());
};

PieceMoves completionFor(const Session& session) {
    return *completionOf(session.view().seats[session.ownSeat()].board);
}

void solve(Session& session) {
    for (const PieceMove& move : completionFor(session))
        session.place(move.piece, move.cells);
}

class LanTest : public QObject {
    Q_OBJECT

private slots:
    void guestsGetTheCardsAndOnlyTheHostPauses() {
        Room room;
        const auto guest = room.join({u' ' + room.address(), room.host->code().toLower().insert(3, u' '),
                                      QStringLiteral(" <b>Ann</b>\n\u202e%1 ")});
        QCOMPARE(room.seat(1).name, "<b>Ann</b> %1");
        room.host->proceed();
        QVERIFY(room.agreesWith(*guest));
        QVERIFY(guest->view().seats.size() == 2 && guest->canMove() && !guest->view().hintsAllowed);

        guest->setPaused(true);
        const PieceMove move = completionFor(*guest).front();
        QVERIFY(guest->place(move.piece, move.cells));
        QVERIFY(guest->view().seats[1].board.isPlaced(move.piece) && !room.seat(1).board.isPlaced(move.piece));
        QVERIFY(room.agreesWith(*guest) && room.seat(1).board.isPlaced(move.piece));
        room.host->setPaused(true);
        QVERIFY(room.agreesWith(*guest) && !guest->canMove());
        QCOMPARE(room.join("Late")->error()->cause, Cause::GameStarted);
    }

    void namesAreMadeUniqueAndSeatsRunOut() {
        Room room;
        auto first = room.join("a");
        const auto second = room.join("");
        QVERIFY(room.seat(1).name == "a 2" && room.seat(2).name == "3");
        QCOMPARE(room.join("Cy")->error()->cause, Cause::GameFull);
        first.reset();
        QVERIFY(comesTrue([&] { return !room.seat(1).present; }));
        QCOMPARE(room.join("Cy")->link(), Link::Joined);
    }

    void aNewSessionRejoinsWithTheScore() {
        Room room;
        auto guest = room.join("Ann");
        room.host->proceed();
        QVERIFY(room.agreesWith(*guest));
        solve(*guest);
        room.host->giveUp();
        QVERIFY(comesTrue([&] { return room.host->view().phase == GamePhase::Results; }));
        QCOMPARE(room.join("Ann")->error()->cause, Cause::GameStarted);
        guest.reset();
        QVERIFY(comesTrue([&] { return !room.seat(1).present; }));
        guest = room.join("ann");
        QCOMPARE(guest->view().seats[guest->ownSeat()].score.points(), 6);
    }

    void movesMadeWhileCutOffArriveLater() {
        Room room;
        LaggingProxy proxy(room.address(), 0ms);
        const auto guest = room.join({proxy.address(), room.host->code(), QStringLiteral("Ann")});
        room.host->proceed();
        QVERIFY(room.agreesWith(*guest));
        proxy.drop();
        solve(*guest);
        QVERIFY(comesTrue([&] { return room.seat(1).round.outcome == PlayOutcome::Solved; }));
    }

    void aHostThatLeavesOrVanishesIsReported() {
        Room room;
        LaggingProxy proxy(room.address(), 0ms);
        const auto far = room.join({proxy.address(), room.host->code(), QStringLiteral("Far")});
        proxy.fallSilent();
        QVERIFY(comesTrue([&] {
            room.guestClock.now += 1s;
            return far->link() == Link::Ended;
        }));
        QCOMPARE(far->error()->cause, Cause::HostVanished);

        const auto near = room.join("Near");
        room.host.reset();
        QVERIFY(comesTrue([&] { return near->link() == Link::Ended; }));
        QCOMPARE(near->error()->cause, Cause::HostLeft);
        QCOMPARE(room.join({QStringLiteral("127.0.0.1:port")})->error()->cause, Cause::BadAddress);
    }

    void wrongCodesAreThrottled() {
        Room room;
        for (int guess = 0; guess < lan::CodeThrottle::tries; ++guess)
            QCOMPARE(room.join({room.address(), QStringLiteral("000000")})->error()->cause, Cause::WrongCode);
        QCOMPARE(room.join("Ann")->error()->cause, Cause::TooManyTries);
        room.clock.now += lan::CodeThrottle::wait;
        QCOMPARE(room.join("Ann")->link(), Link::Joined);
    }

    void aBadMessageAffectsOnlyItsSender() {
        Room room;
        const auto guest = room.join("Ann");
        const auto answerTo = [&](const QString& text, int times = 1) {
            RawGuest raw(room.address());
            raw.send(lan::Join{room.host->code(), QStringLiteral("Raw")});
            for (int time = 0; time < times; ++time)
                raw.socket.sendTextMessage(text);
            return raw.isShutOut() && comesTrue([&] { return !room.seat(2).present; }) ? raw.farewell : Cause::HostLeft;
        };
        for (const char* text : {"not JSON", "[]", R"({"version": 1, "type": "pause"})",
                                 R"({"version": 1, "type": "changes", "step": 1, "round": 0, "moves": [[-1, []]]})"})
            QCOMPARE(answerTo(QString::fromUtf8(text)), Cause::BadMessage);
        QCOMPARE(answerTo(QString(1000, u'[')), Cause::BadMessage);
        QCOMPARE(answerTo(QStringLiteral(R"({"version": 2})")), Cause::OtherVersion);
        // With bytes unread the connection is reset, and the farewell may be lost.
        const QString ping = lan::encodeToHost(lan::Ping());
        QCOMPARE(answerTo(ping, lan::RateLimit::burst + 1).value_or(Cause::TooFast), Cause::TooFast);
        QVERIFY(!answerTo(ping + QString(lan::largestToHost, u' ')));
        QVERIFY(guest->link() == Link::Joined && room.agreesWith(*guest));
    }

    void theHostJudgesClaimsAndAllowsForThePing() {
        Room room;
        RawGuest raw(room.address());
        raw.send(lan::Join{room.host->code(), QStringLiteral("Raw")});
        QVERIFY(comesTrue([&] { return !raw.pings.empty(); }));
        room.clock.now += 180ms;
        raw.send(raw.pings.front());
        room.host->proceed();

        PlayBoard solved = room.seat(1).board;
        QVERIFY(solved.apply(*completionOf(solved)));
        raw.send(lan::Claim{1, 1, Layout(solved.layout().size(), solved.layout().front())});
        raw.send(lan::Claim{2, 1, {solved.task().target.required}});
        raw.send(lan::Claim{3, 2, solved.layout()});
        raw.send(lan::Changes{4, 1, {{99, domino}}});
        QVERIFY(comesTrue([&] { return raw.update.step == 4; }));
        QVERIFY(room.seat(1).running && room.seat(1).board.progress().total.filled == 0);

        room.clock.now += 10s;
        raw.send(lan::Claim{5, 1, solved.layout()});
        QVERIFY(comesTrue([&] { return room.seat(1).round.outcome == PlayOutcome::Solved; }));
        QCOMPARE(room.seat(1).round.time, 9910ms);
    }

    void theRoundTripIsACappedMeanOfTen() {
        lan::RoundTrips trips;
        trips.add(10s);
        for (int ping = 0; ping < 9; ++ping)
            trips.add(100ms);
        QCOMPARE(trips.lag(), 125ms);
        trips.add(200ms);
        QCOMPARE(trips.lag(), 55ms);
    }

    void anUpdateHoldsOnlyDifferencesAndIsChecked() {
        const PlayBoard board(taskOf({"####"}, 1, {domino, domino}));
        const GameView before{.seats = {{.name = "Ann", .board = board}}};
        GameView after = before;
        QVERIFY(after.seats[0].board.apply({{1, domino}}));
        QString text = lan::encodeToGuest(lan::Update{after}, before);
        QVERIFY2(text.contains(uR"("view":{"seats":{"0":{"placed":{"1":[[0,0,0],[1,0,0]]}}}})"), qPrintable(text));
        QVERIFY(std::get<lan::Update>(*lan::decodeToGuest(text, before)).view == after);
        QVERIFY(!lan::decodeToGuest(text));
        QVERIFY(!lan::decodeToGuest(text.replace(QStringLiteral("[1,0,0]"), QStringLiteral("[9,0,0]")), before));
    }

    void ownMovesAreReplayedOverTheHostsState() {
        const PlayBoard board(taskOf({"######"}, 1, {domino, domino, domino}));
        lan::Update update{{.round = 1, .seats = {{.running = true, .board = board}}}};
        lan::Prediction prediction;
        prediction.receive(update);
        prediction.play({{0, moved(domino, {1, 0, 0})}});
        prediction.play({{0, domino}});
        QCOMPARE(std::get<lan::Changes>(*prediction.takeUnsent()).moves, (PieceMoves{{0, domino}}));
        QVERIFY(!prediction.takeUnsent());

        const Cells right = moved(domino, {4, 0, 0});
        prediction.play({{1, right}});
        prediction.receive(update);
        QCOMPARE(prediction.view().seats[0].board.layout(), (Layout{domino, right, {}}));
        update.step = 2; // The host has seen the first two steps, and has not made them.
        prediction.receive(update);
        QCOMPARE(prediction.view().seats[0].board.layout(), (Layout{{}, right, {}}));
    }
};

const bool lanTestAdded = addSuite<LanTest>();

} // namespace
} // namespace cubewright::testing

#include "lan_test.moc"
