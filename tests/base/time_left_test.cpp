#include "base/translation/progress_messages.h"
#include "support/suites.h"

#include <QTest>

namespace cubewright::testing {
namespace {

using namespace std::chrono_literals;

class TimeLeftTest : public QObject {
    Q_OBJECT

private slots:
    void comesInAFittingUnit() {
        QCOMPARE(timeLeft(10s, 0.25), u"About 30 seconds left");
        QCOMPARE(timeLeft(10s, 0.99), u"About 1 second left");
        QCOMPARE(timeLeft(1min, 0.1), u"About 9 minutes left");
        QCOMPARE(timeLeft(1h, 0.2), u"About 4 hours left");
        QCOMPARE(timeLeft(24h, 0.25), u"About 3 days left");
        QCOMPARE(timeLeft(2s, 1e-300), u"Over a year left");
    }

    void isNotGuessedFromNothing() {
        QVERIFY(timeLeft(900ms, 0.5).isEmpty());
        QVERIFY(timeLeft(1min, 0).isEmpty());
    }
};

const bool timeLeftTestAdded = addSuite<TimeLeftTest>();

} // namespace
} // namespace cubewright::testing

#include "time_left_test.moc"
