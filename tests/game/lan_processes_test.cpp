#include "deck/storage/deck_file.h"
#include "game/game_samples.h"
#include "game/lagging_proxy.h"
#include "support/scratch.h"
#include "support/suites.h"

#include <QProcess>
#include <QTest>

#include <list>

namespace cubewright::testing {
namespace {

/// A `lan_player`, which is killed at the end.
class Player {
public:
    explicit Player(const QStringList& arguments) {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(QStringLiteral(LAN_PLAYER), arguments);
    }
    ~Player() {
        m_process.kill();
        m_process.waitForFinished();
    }

    QString nextLine() {
        comesTrue([this] { return m_process.canReadLine() || m_process.state() == QProcess::NotRunning; });
        return QString::fromUtf8(m_process.readLine()).trimmed();
    }

private:
    QProcess m_process;
};

class LanProcessesTest : public QObject {
    Q_OBJECT

private slots:
    void fourProcessesAgreeDespiteLagAndADrop() {
        const Scratch scratch;
        Deck deck = deckOfRounds(roundsInGame, mostSeats);
        deck.tiers.front().seconds = 3600;
        Player host({QStringLiteral("host"), scratch.write("game.cubedeck", serialiseDeck(deck))});
        const QStringList invitation = host.nextLine().split(u' ');
        QCOMPARE(invitation.front(), u"listening");

        std::list<LaggingProxy> proxies;
        std::list<Player> guests;
        for (const QString& name : {QStringLiteral("Ann"), QStringLiteral("Bob"), QStringLiteral("Cy")}) {
            const LaggingProxy& proxy = proxies.emplace_back(invitation[1], std::chrono::milliseconds(200));
            const QString manner = guests.empty() ? QStringLiteral("stalling") : QStringLiteral("steady");
            guests.emplace_back(QStringList{manner, proxy.address(), invitation[2], name});
        }
        QCOMPARE(guests.front().nextLine(), u"stalled");
        proxies.front().drop();

        const QString scores = host.nextLine();
        QVERIFY(scores.startsWith(u"scores") && scores.count(u"rank=") == 4);
        // Everybody finished every round, the one with the drop too: each earns at least the time bonus.
        for (const QString& seat : scores.split(u' ').mid(1)) {
            const QStringList points = seat.section(QStringLiteral("rounds="), 1).split(u'/', Qt::SkipEmptyParts);
            QVERIFY2(points.size() == roundsInGame && !points.contains(u"0"), qPrintable(seat));
        }
        for (Player& guest : guests)
            QCOMPARE(guest.nextLine(), scores);
        QVERIFY(proxies.front().connections() >= 2);
    }
};

const bool lanProcessesTestAdded = addSuite<LanProcessesTest>();

} // namespace
} // namespace cubewright::testing

#include "lan_processes_test.moc"
