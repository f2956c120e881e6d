#include "base/support/job.h"
#include "base/support/random.h"
#include "support/suites.h"

#include <QTest>

#include <algorithm>
#include <atomic>

namespace cubewright::testing {
namespace {

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void doesEachItemOnce() {
        for (const std::size_t count : {0, 1, 5, 1000}) {
            std::vector<std::atomic<int>> calls(count);
            parallelFor(count, {.threads = 3}, [&](std::size_t i) { ++calls[i]; });
            shareThreads(count, {.threads = 3}, [&](std::size_t i, const Job&) { ++calls[i]; });
            QVERIFY(std::ranges::all_of(calls, [](const std::atomic<int>& number) { return number == 2; }));
        }
    }

    void startsNothingAfterAStop() {
        std::stop_source source;
        int calls = 0;
        parallelFor(100, {.stop = source.get_token()}, [&](std::size_t) {
            if (++calls == 3)
                source.request_stop();
        });
        QCOMPARE(calls, 3);
    }

    void givesFewItemsAllThreads() {
        std::atomic<int> threads = 0;
        const auto note = [&](std::size_t, const Job& part) { threads = part.threads; };
        shareThreads(2, {.threads = 3}, note);
        QCOMPARE(threads.load(), 3);
        shareThreads(1000, {.threads = 3}, note);
        QCOMPARE(threads.load(), 1);
    }

    void scalesTheProgressOfAPart() {
        double reported = 0;
        const Job whole{.progress = [&](double share) { reported = share; }};
        whole.part(0.5, 1).part(0, 0.5).report(0.5);
        QCOMPARE(reported, 0.625);
        whole.part(0, 0.5).report(7);
        QCOMPARE(reported, 0.5);
    }

    void drawsThePublishedSplitMix64Numbers() {
        Random random(0);
        QCOMPARE(random.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4U);
        QVERIFY(Random("ab").next() != Random("ba").next());
    }
};

const bool jobTestAdded = addSuite<JobTest>();

} // namespace
} // namespace cubewright::testing

#include "job_test.moc"
