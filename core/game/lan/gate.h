#pragma once

#include "game/lan/encryption.h"
#include "game/lan/guards.h"
#include "game/rules/game_setup.h"

#include <QPointer>
#include <QTcpServer>
#include <QWebSocket>
#include <QWebSocketServer>

namespace cubewright::lan {

/// The host's port. It hands on only the connections that are encrypted with the room's code or with a token.
/// `QWebSocketServer` could do the TLS, but would not tell whose handshake has failed, or which key a socket has used.
class Gate : public QTcpServer {
    Q_OBJECT

public:
    explicit Gate(GameClock clock);

    const QString& code() const { return m_code; }
    QString tokenOf(const QString& holder) const { return m_mint.tokenOf(holder); }

signals:
    /// The socket is the gate's child. The holder is that of its token, or a new one if it came with the code.
    void admitted(QWebSocket* socket, const QString& address, const QString& holder);
    /// A studio that does not encrypt was turned away.
    void plainGuestCalled(const QString& address);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    struct Caller;

    bool hasRoomFor(const QString& address);
    void greet(Caller& caller);
    void chooseKey(Caller& caller, QSslPreSharedKeyAuthenticator& authenticator);
    void upgrade(Caller& caller);
    void admit();

    GameClock m_clock;
    QString m_code = randomCode();
    TokenMint m_mint;
    CodeThrottle m_throttle;
    std::vector<QPointer<Caller>> m_callers;
    /// It never listens, and gets only sockets that are encrypted already.
    QWebSocketServer m_upgrader{{}, QWebSocketServer::NonSecureMode};
};

} // namespace cubewright::lan
