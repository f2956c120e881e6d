#include "game/lan/gate.h"

#include <QNetworkProxy>
#include <QSslPreSharedKeyAuthenticator>
#include <QSslSocket>
#include <QTimer>

namespace cubewright::lan {
namespace {

constexpr int mostConnections = 64;
constexpr int mostFromOneAddress = 8;
constexpr Millis longestHandshake(10'000);

/// A port that is open to IPv6 too sees "::ffff:192.168.1.2".
QString usualFormOf(const QHostAddress& address) {
    bool isIPv4 = false;
    const quint32 number = address.toIPv4Address(&isIPv4);
    return (isIPv4 ? QHostAddress(number) : address).toString();
}

} // namespace

struct Gate::Caller : QSslSocket {
    using QSslSocket::QSslSocket;

    QString address;
    QString holder; ///< only a claim until the socket is encrypted
    QTimer deadline;
};

Gate::Gate(GameClock clock) : m_clock(std::move(clock)) {
    setProxy(QNetworkProxy::NoProxy);
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, &Gate::admit);
}

void Gate::incomingConnection(qintptr descriptor) {
    auto* caller = new Caller(this);
    if (!caller->setSocketDescriptor(descriptor))
        return caller->deleteLater();
    connect(caller, &QSslSocket::disconnected, caller, &QObject::deleteLater);
    caller->address = usualFormOf(caller->peerAddress());
    if (!hasRoomFor(caller->address)) {
        // The TLS alert that a throttled guest gets too, without the cost of a handshake.
        caller->write(QByteArray::fromHex("15 0303 0002 02 73"));
        return caller->disconnectFromHost();
    }
    m_callers.emplace_back(caller);
    caller->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    caller->deadline.callOnTimeout(caller, &QObject::deleteLater);
    caller->deadline.start(longestHandshake);
    connect(caller, &QSslSocket::readyRead, this, [this, caller] { greet(*caller); }, Qt::SingleShotConnection);
}

bool Gate::hasRoomFor(const QString& address) {
    std::erase_if(m_callers, [](const Caller* caller) {
        return caller == nullptr || caller->state() == QAbstractSocket::UnconnectedState;
    });
    const auto isNeighbour = [&](const Caller* caller) { return caller->address == address; };
    return std::ssize(m_callers) < mostConnections &&
           std::ranges::count_if(m_callers, isNeighbour) < mostFromOneAddress;
}

void Gate::greet(Caller& caller) {
    constexpr char tlsHandshake = 0x16;
    if (const QByteArray start = caller.peek(1024); !start.startsWith(tlsHandshake)) {
        // It gets no answer, not even a farewell: it would send the code in clear as soon as it had one.
        if (start.toLower().contains("upgrade: websocket"))
            emit plainGuestCalled(caller.address);
        return caller.abort();
    }
    // Once, so that a second handshake cannot claim another holder.
    connect(
        &caller, &QSslSocket::preSharedKeyAuthenticationRequired, this,
        [this, &caller](QSslPreSharedKeyAuthenticator* authenticator) { chooseKey(caller, *authenticator); },
        Qt::SingleShotConnection);
    connect(&caller, &QSslSocket::encrypted, this, [this, &caller] { upgrade(caller); });
    caller.setSslConfiguration(tlsConfiguration());
    caller.startServerEncryption();
}

/// A token cannot be guessed, so its holder gets back in even while its address is shut out.
void Gate::chooseKey(Caller& caller, QSslPreSharedKeyAuthenticator& authenticator) {
    const SharedKey codeKey = keyOfCode(m_code);
    if (authenticator.identity() != codeKey.identity) {
        caller.holder = QString::fromUtf8(authenticator.identity());
        authenticator.setPreSharedKey(keyOfToken(tokenOf(caller.holder)).secret);
    } else if (!m_throttle.blocks(caller.address, m_clock())) {
        m_throttle.noteTry(caller.address, m_clock());
        authenticator.setPreSharedKey(codeKey.secret);
    }
}

void Gate::upgrade(Caller& caller) {
    if (caller.holder.isEmpty()) {
        m_throttle.noteRight(caller.address);
        caller.holder = TokenMint::newHolder();
    }
    m_upgrader.handleConnection(&caller);
}

void Gate::admit() {
    while (QWebSocket* socket = m_upgrader.nextPendingConnection()) {
        socket->setParent(this);
        const auto found = std::ranges::find_if(m_callers, [socket](const Caller* caller) {
            return caller != nullptr && caller->isEncrypted() && caller->peerPort() == socket->peerPort() &&
                   caller->peerAddress() == socket->peerAddress() && caller->localAddress() == socket->localAddress();
        });
        if (found == m_callers.end() || socket->state() != QAbstractSocket::ConnectedState) {
            socket->deleteLater();
            continue;
        }
        Caller& caller = **found;
        caller.deadline.stop();
        // Or a guest who reads no more could keep it open for ever.
        caller.setParent(socket);
        emit admitted(socket, caller.address, caller.holder);
    }
}

} // namespace cubewright::lan
