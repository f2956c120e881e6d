#pragma once

#include "game/lan/guards.h"
#include "game/lan/protocol.h"
#include "game/rules/game_setup.h"

#include <QTimer>
#include <QWebSocketServer>

#include <list>

namespace cubewright {

class Game;

/// Lets guests into a game's LAN seats, passes their moves to it, and keeps their views up to date.
class LanServer {
public:
    LanServer(Game& game, GameClock clock);
    ~LanServer();

    std::optional<LanError> listen(const QHostAddress& address, quint16 port);
    QStringList addresses() const;
    const QString& code() const { return m_code; }

    /// The start and the end of play do not wait for the next regular update.
    void sendIfUrgent();

private:
    struct Guest {
        QWebSocket* socket = nullptr; ///< null once it is dismissed
        QString address;
        /// Empty until it has joined. Names are unique, and unlike seat numbers they outlast the lobby.
        std::string name;
        GameView sent;
        int step = 0;
        int sentStep = 0;
        lan::RateLimit rate;
        lan::RoundTrips trips;
        std::map<int, Millis> pings; ///< unanswered ones, and when they were sent
        int silentBeats = 0;
    };

    void accept();
    void receive(Guest& guest, const QString& text);
    void join(Guest& guest, const lan::Join& join);
    Result<int, LanError::Cause> seatFor(const Guest& guest, const lan::Join& join);
    std::string unusedName(const QString& wanted, int seat) const;
    void handle(Guest& guest, const lan::ToHost& message);
    int seatOf(const std::string& name) const;
    void sendUpdate(Guest& guest);
    void beat();
    void dismiss(Guest& guest, std::optional<LanError::Cause> cause);

    Game& m_game;
    GameClock m_clock;
    QString m_code = lan::randomCode();
    QWebSocketServer m_server{{}, QWebSocketServer::NonSecureMode};
    std::list<Guest> m_guests;
    std::map<std::string, QString> m_tokens; ///< by name
    lan::CodeThrottle m_throttle;
    int m_pingNumber = 0;
    QTimer m_updates;
    QTimer m_beats;
};

} // namespace cubewright
