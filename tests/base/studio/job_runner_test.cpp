#include "base/jobs/job_runner.h"
#include "support/suites.h"

#include <QEventLoop>
#include <QTest>
#include <QTimer>

namespace cubewright::testing {
namespace {

class JobRunnerTest : public QObject {
    Q_OBJECT

private slots:
    /// Often, since it goes wrong only if the job's thread is set aside just as it ends.
    void aDeliveryMayRunADialog() {
        constexpr int jobs = 200;
        int deliveries = 0;
        QEventLoop window;
        JobRunner runner([](const Failure&) { QFAIL("The job failed."); });
        const auto ask = [&](int /*result*/) {
            ++deliveries;
            QEventLoop dialog;
            QTimer::singleShot(1, &dialog, &QEventLoop::quit);
            dialog.exec();
            window.quit();
        };
        for (int job = 0; job < jobs; ++job) {
            runner.start([](const Job&) { return 0; }, ask);
            window.exec();
        }
        QCOMPARE(deliveries, jobs);
    }
};

const bool jobRunnerTestAdded = addSuite<JobRunnerTest>();

} // namespace
} // namespace cubewright::testing

#include "job_runner_test.moc"
