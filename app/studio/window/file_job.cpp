#include "window/file_job.h"

#include "base/controls/look.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QEventLoop>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

namespace cubewright {
namespace {

constexpr int unnoticedMilliseconds = 400;

class WaitingDialog : public QDialog {
public:
    WaitingDialog(QWidget* window, JobRunner& runner, const QString& activity, Cancelling cancelling)
        : QDialog(window), m_cancelling(cancelling) {
        setObjectName("waitingDialog");
        setMinimumWidth(360);
        QLabel* caption = plainLabel();
        caption->setText(activity);
        auto* progress = new QProgressBar;
        progress->setAccessibleName(activity);
        progress->setTextVisible(false);
        progress->setRange(0, 0); // It only shows life, unless the job knows how far it is.
        connect(&runner, &JobRunner::progressed, progress, [progress](int steps) {
            progress->setMaximum(steps > 0 ? JobRunner::progressSteps : 0);
            progress->setValue(steps);
        });
        connect(&runner, &JobRunner::runningChanged, this, &QDialog::accept);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(18, 16, 18, 14);
        column->setSpacing(12);
        column->addWidget(caption);
        column->addWidget(progress);
        if (cancelling == Cancelling::Allowed) {
            auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
            connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
            column->addWidget(buttons);
        }
    }

    void reject() override {
        if (m_cancelling == Cancelling::Allowed)
            QDialog::reject();
    }

private:
    Cancelling m_cancelling;
};

} // namespace

void FileJob::wait(const QString& activity, Cancelling cancelling) {
    {
        QEventLoop unnoticed;
        QObject::connect(&m_runner, &JobRunner::runningChanged, &unnoticed, &QEventLoop::quit);
        QTimer::singleShot(unnoticedMilliseconds, &unnoticed, &QEventLoop::quit);
        unnoticed.exec(QEventLoop::ExcludeUserInputEvents);
    }
    if (m_runner.isRunning()) {
        WaitingDialog dialog(m_window, m_runner, activity, cancelling);
        dialog.setWindowTitle(tr("Please Wait"));
        dialog.exec();
    }
    m_runner.cancel();
}

} // namespace cubewright
