#include "lan_partner.h"

#include "game/play/sitting.h"

#include <QLineEdit>
#include <QUrl>

namespace cubewright::monkey {
namespace {

using namespace Qt::StringLiterals;

/// So that rounds end within a run.
Millis hastyTime() {
    return steadyTime() * 4;
}

} // namespace

LanPartner::LanPartner(Whim& whim, const Deck& deck)
    : m_whim(whim), m_deal(*dealGame(DeckIndex(deck), {.seats = 2, .rounds = 2})) {
    hostAnew();
}

void LanPartner::confine(QWidget& window) {
    if (m_sitting == nullptr) {
        m_sitting = window.findChild<Sitting*>();
        if (m_sitting == nullptr)
            return;
        m_sitting->setSurroundings({hastyTime, m_whim.next(), QHostAddress::LocalHost, 0});
        auto* address = window.findChild<QLineEdit*>(u"hostAddress"_s);
        address->setReadOnly(true);
        address->setText(m_host->addresses().front());
    }
}

void LanPartner::play() {
    if (m_sitting == nullptr)
        return;
    // The code is typed over at random, and now and then put right.
    qobject_cast<QWidget*>(m_sitting->parent())->findChild<QLineEdit*>(u"gameCode"_s)->setText(m_host->code());

    const GameView& game = m_host->view();
    const bool isTaken = game.phase != GamePhase::Lobby;
    if (isTaken && (m_sitting->session() == nullptr || m_whim.oneIn(25)))
        hostAnew();
    else if (game.phase == GamePhase::Playing && m_whim.oneIn(2))
        m_host->giveUp();
    else if (isTaken && m_whim.oneIn(5))
        m_host->setPaused(game.phase != GamePhase::Paused);
    else if (game.seats.back().present)
        m_host->proceed();

    // As the host's child, the guest never calls a port that the window has given up.
    HostSession* host = m_sitting->host();
    if (m_guest == nullptr && host != nullptr && !host->addresses().isEmpty())
        m_guest = new GuestSession({host->addresses().front(), host->code(), u"Guest"_s}, hastyTime, host);
    else if (m_guest != nullptr && m_whim.oneIn(8))
        delete m_guest;
    else if (m_guest != nullptr)
        m_guest->giveUp();
}

/// On the same port, which so stays this program's own for the whole run.
void LanPartner::hostAnew() {
    m_host.reset();
    m_host = std::make_unique<HostSession>(
        GameSetup{.title = "Partner", .seats = {{"Host"}, {{}, SeatKind::Network}}, .deal = m_deal}, hastyTime);
    const bool listens = !m_host->listen(QHostAddress::LocalHost, m_port);
    const auto port = static_cast<quint16>(QUrl(u"//"_s + m_host->addresses().value(0)).port(defaultLanPort));
    if (!listens || (m_port != 0 && port != m_port))
        qFatal("The partner cannot listen on its port.");
    m_port = port;
}

} // namespace cubewright::monkey
