#include "game/lagging_proxy.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

#include <memory>

namespace cubewright::testing {

LaggingProxy::LaggingProxy(const QString& address, std::chrono::milliseconds delay) : m_delay(delay) {
    const quint16 port = address.section(u':', -1).toUShort();
    m_server.setProxy(QNetworkProxy::NoProxy);
    m_server.listen(QHostAddress::LocalHost);
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this, port] {
        while (QTcpSocket* guest = m_server.nextPendingConnection()) {
            ++m_connections;
            auto* host = new QTcpSocket(&m_server);
            host->setProxy(QNetworkProxy::NoProxy);
            host->connectToHost(QHostAddress::LocalHost, port);
            forward(guest, host);
            forward(host, guest);
        }
    });
}

QString LaggingProxy::address() const {
    return QStringLiteral("127.0.0.1:%1").arg(m_server.serverPort());
}

void LaggingProxy::drop() {
    qDeleteAll(m_server.findChildren<QTcpSocket*>());
}

void LaggingProxy::forward(QTcpSocket* from, QTcpSocket* to) {
    // A queue keeps the order, in whichever order the timers fire.
    const auto held = std::make_shared<QByteArrayList>();
    QObject::connect(from, &QTcpSocket::readyRead, to, [this, from, to, held] {
        held->append(from->readAll());
        m_traffic += held->back();
        QTimer::singleShot(m_delay, Qt::PreciseTimer, to, [this, to, held] {
            if (const QByteArray bytes = held->takeFirst(); !m_isSilent)
                to->write(bytes);
        });
    });
}

} // namespace cubewright::testing
