#include "game/lan/server.h"

#include "base/support/clipped_text.h"
#include "game/lan/host_session.h"
#include "game/rules/game.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QUuid>
#include <QWebSocket>

namespace cubewright {
namespace {

using Cause = LanError::Cause;

constexpr Millis beatInterval(500);
/// Silence is counted in beats rather than by the clock, so that a host that stalls does not blame its guests.
constexpr int mostSilentBeats = 20;
constexpr int mostConnections = 64;
constexpr int mostFromOneAddress = 8;

} // namespace

LanServer::LanServer(Game& game, GameClock clock) : m_game(game), m_clock(std::move(clock)) {
    m_server.setProxy(QNetworkProxy::NoProxy);
    QObject::connect(&m_server, &QWebSocketServer::newConnection, &m_server, [this] { accept(); });
    m_updates.callOnTimeout([this] {
        for (Guest& guest : m_guests)
            sendUpdate(guest);
    });
    m_beats.callOnTimeout([this] { beat(); });
    m_updates.start(lan::sendInterval);
    m_beats.start(beatInterval);
}

LanServer::~LanServer() {
    for (Guest& guest : m_guests)
        sendUpdate(guest);
    for (Guest& guest : m_guests)
        dismiss(guest, Cause::HostLeft);
}

std::optional<LanError> LanServer::listen(const QHostAddress& address, quint16 port) {
    if (m_server.listen(address, port) || m_server.listen(address, 0))
        return std::nullopt;
    return LanError{Cause::CannotListen, m_server.errorString()};
}

QStringList LanServer::addresses() const {
    QList<QHostAddress> own{m_server.serverAddress()};
    if (own.front().isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress)) {
        own = QNetworkInterface::allAddresses();
        own.removeIf([](const QHostAddress& one) { return one.protocol() != QAbstractSocket::IPv4Protocol; });
        if (!std::ranges::all_of(own, &QHostAddress::isLoopback))
            own.removeIf([](const QHostAddress& one) { return one.isLoopback(); });
    }
    QStringList typed;
    for (const QHostAddress& address : std::as_const(own)) {
        QUrl url;
        url.setHost(address.toString());
        url.setPort(m_server.serverPort() == defaultLanPort ? -1 : m_server.serverPort());
        typed << url.authority();
    }
    return typed;
}

void LanServer::sendIfUrgent() {
    const auto moment = [](const GameView& view) { return std::tuple(view.phase, view.stage, view.round, view.turn); };
    for (Guest& guest : m_guests) {
        if (moment(guest.sent) != moment(m_game.view()))
            sendUpdate(guest);
    }
}

void LanServer::accept() {
    while (QWebSocket* socket = m_server.nextPendingConnection()) {
        Guest& guest = m_guests.emplace_back(Guest{.socket = socket, .address = socket->peerAddress().toString()});
        socket->setParent(&m_server);
        socket->setMaxAllowedIncomingFrameSize(lan::largestToHost);
        socket->setMaxAllowedIncomingMessageSize(lan::largestToHost);
        QObject::connect(socket, &QWebSocket::textMessageReceived, &m_server,
                         [this, &guest](const QString& text) { receive(guest, text); });
        QObject::connect(socket, &QWebSocket::binaryMessageReceived, &m_server,
                         [this, &guest] { dismiss(guest, Cause::BadMessage); });
        QObject::connect(socket, &QWebSocket::disconnected, &m_server, [this, &guest] { dismiss(guest, {}); });

        const auto isOpen = [](const Guest& other) { return other.socket != nullptr; };
        const auto isNeighbour = [&](const Guest& other) { return isOpen(other) && other.address == guest.address; };
        if (std::ranges::count_if(m_guests, isOpen) > mostConnections ||
            std::ranges::count_if(m_guests, isNeighbour) > mostFromOneAddress)
            dismiss(guest, Cause::TooManyTries);
    }
}

void LanServer::receive(Guest& guest, const QString& text) {
    if (!guest.rate.allows(m_clock()))
        return dismiss(guest, Cause::TooFast);
    const auto message = lan::decodeToHost(text);
    if (!message)
        return dismiss(guest, message.error());
    const auto* request = std::get_if<lan::Join>(&*message);
    if (guest.name.empty() != (request != nullptr))
        return dismiss(guest, Cause::BadMessage);

    guest.silentBeats = 0;
    if (request != nullptr)
        join(guest, *request);
    else
        handle(guest, *message);
    sendIfUrgent();
}

void LanServer::join(Guest& guest, const lan::Join& join) {
    const auto seat = seatFor(guest, join);
    if (!seat)
        return dismiss(guest, seat.error());
    std::string name = m_game.view().seats[*seat].name;
    if (name.empty())
        name = unusedName(lan::tidyName(join.name), *seat);
    for (Guest& other : m_guests) {
        if (other.name == name)
            dismiss(other, Cause::Replaced);
    }
    m_game.seatGuest(*seat, name);
    guest.name = name;
    // A guest whose welcome is lost on the way must still get in with the token that it has.
    QString& token = m_tokens[name];
    if (token.isEmpty() || token != join.token)
        token = QUuid::createUuid().toString(QUuid::Id128);
    guest.socket->sendTextMessage(lan::encodeToGuest(lan::Welcome{token}));
    sendUpdate(guest);
}

Result<int, Cause> LanServer::seatFor(const Guest& guest, const lan::Join& join) {
    for (const auto& [name, token] : m_tokens) {
        if (token == join.token && seatOf(name) >= 0)
            return seatOf(name);
    }
    if (m_throttle.blocks(guest.address, m_clock()))
        return Cause::TooManyTries;
    if (lan::tidyCode(join.code) != m_code) {
        m_throttle.noteWrongCode(guest.address, m_clock());
        return Cause::WrongCode;
    }
    const GameView& view = m_game.view();
    const bool inLobby = view.phase == GamePhase::Lobby;
    for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
        const QString name = QString::fromStdString(view.seats[seat].name);
        if (!view.seats[seat].present && (inLobby || name.compare(lan::tidyName(join.name), Qt::CaseInsensitive) == 0))
            return seat;
    }
    return inLobby ? Cause::GameFull : Cause::GameStarted;
}

std::string LanServer::unusedName(const QString& wanted, int seat) const {
    const auto isUsed = [this](const QString& name) {
        return std::ranges::any_of(m_game.view().seats, [&](const SeatView& other) {
            return name.compare(QString::fromStdString(other.name), Qt::CaseInsensitive) == 0;
        });
    };
    QString name = wanted;
    for (int number = wanted.isEmpty() ? seat + 1 : 2; name.isEmpty() || isUsed(name); ++number)
        name = lan::tidyName(lan::tidyName(clipped(wanted, lan::longestName - 2)) + u' ' + QString::number(number));
    return name.toStdString();
}

void LanServer::handle(Guest& guest, const lan::ToHost& message) {
    const int seat = seatOf(guest.name);
    const int round = m_game.view().round;
    // What is late or false is only ignored: the next update then puts the guest's board right.
    std::visit(Overloaded{[&](const lan::Changes& changes) {
                              guest.step = changes.step;
                              if (changes.round == round)
                                  m_game.play(seat, changes.moves);
                          },
                          [&](const lan::Claim& claim) {
                              guest.step = claim.step;
                              if (claim.round == round)
                                  m_game.claim(seat, claim.layout);
                          },
                          [&](const lan::GiveUp& giveUp) {
                              if (giveUp.round == round)
                                  m_game.giveUp(seat);
                          },
                          [&](const lan::Ping& ping) {
                              if (const auto sent = guest.pings.extract(ping.number)) {
                                  guest.trips.add(m_clock() - sent.mapped());
                                  m_game.setLag(seat, guest.trips.lag());
                              }
                          },
                          [](const lan::Join&) {}},
               message);
}

int LanServer::seatOf(const std::string& name) const {
    const std::vector<SeatView>& seats = m_game.view().seats;
    const auto found = std::ranges::find(seats, name, &SeatView::name);
    return found == seats.end() ? -1 : static_cast<int>(found - seats.begin());
}

void LanServer::sendUpdate(Guest& guest) {
    if (guest.name.empty() || (guest.sent == m_game.view() && guest.sentStep == guest.step))
        return;
    const Millis onItsWay = m_game.view().phase == GamePhase::Playing ? guest.trips.lag() : Millis();
    const lan::Update update{m_game.view(), seatOf(guest.name), guest.step, m_game.elapsed() + onItsWay};
    guest.sentStep = guest.step;
    guest.socket->sendTextMessage(lan::encodeToGuest(update, std::exchange(guest.sent, update.view)));
}

void LanServer::beat() {
    std::erase_if(m_guests, [](const Guest& guest) { return guest.socket == nullptr; });
    ++m_pingNumber;
    for (Guest& guest : m_guests) {
        if (++guest.silentBeats > mostSilentBeats) {
            dismiss(guest, {});
        } else if (!guest.name.empty()) {
            guest.pings.erase(m_pingNumber - mostSilentBeats);
            guest.pings[m_pingNumber] = m_clock();
            guest.socket->sendTextMessage(lan::encodeToGuest(lan::Ping{m_pingNumber}));
        }
    }
}

/// The entry stays until the next beat, since a caller may be looping over the guests.
void LanServer::dismiss(Guest& guest, std::optional<Cause> cause) {
    QWebSocket* socket = std::exchange(guest.socket, nullptr);
    if (socket == nullptr)
        return;
    socket->disconnect(&m_server);
    if (cause) {
        socket->sendTextMessage(lan::encodeToGuest(lan::Farewell{*cause}));
        socket->flush();
    }
    socket->close();
    socket->deleteLater();
    if (const std::string name = std::exchange(guest.name, {}); !name.empty())
        m_game.dropGuest(seatOf(name));
}

} // namespace cubewright
