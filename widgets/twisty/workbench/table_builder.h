#pragma once

#include "base/jobs/job_runner.h"

#include <QWidget>

namespace cubewright {

/// Builds the larger tables of the two-phase solver in the background, and shows how far it is.
class TableBuilder : public QWidget {
    Q_OBJECT

public:
    TableBuilder();

    /// Turns the building on and off. It is a setting.
    QAction* action() const { return m_action; }
    bool isRunning() const { return m_runner.isRunning(); }
    /// Only the first call counts, so a build that was cancelled stays so.
    void startIfWanted();
    void cancel() { m_runner.cancel(); }

signals:
    void runningChanged();
    void told(const QString& news);

private:
    void takeFailure(const Failure& failure);
    void start();

    QAction* m_action;
    bool m_wasAsked = false;
    JobRunner m_runner{[this](const Failure& failure) { takeFailure(failure); }};
};

} // namespace cubewright
