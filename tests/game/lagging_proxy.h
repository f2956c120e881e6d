#pragma once

#include <QTcpServer>

#include <chrono>

namespace cubewright::testing {

/// Passes connections on to a port of this machine, and holds all bytes back for a while in each direction.
class LaggingProxy {
public:
    /// `address` is the host's, as "127.0.0.1:port".
    LaggingProxy(const QString& address, std::chrono::milliseconds delay);

    QString address() const;
    int connections() const { return m_connections; }
    /// All that has passed, in both directions.
    const QByteArray& traffic() const { return m_traffic; }
    /// Cuts what is open, with whatever is on its way.
    void drop();
    /// From now on it takes connections and bytes, and passes nothing on.
    void fallSilent() { m_isSilent = true; }

private:
    void forward(QTcpSocket* from, QTcpSocket* to);

    std::chrono::milliseconds m_delay;
    int m_connections = 0;
    QByteArray m_traffic;
    bool m_isSilent = false;
    QTcpServer m_server;
};

} // namespace cubewright::testing
