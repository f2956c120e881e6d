#pragma once

#include <QMap>
#include <QObject>
#include <QSet>

namespace cubewright {
class JobRunner;
}

namespace cubewright::monkey {

/// Counts what a run has reached. It finds every job of the application by itself.
class Tally : public QObject {
public:
    Tally();

    void count(const QString& group, const QString& what) { ++m_counts[group][what]; }
    bool isAnyJobRunning() const { return !m_running.isEmpty(); }
    void print() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void noteStart(JobRunner* runner);

    QMap<QString, QMap<QString, int>> m_counts;
    QSet<const JobRunner*> m_known;
    QSet<const JobRunner*> m_running;
};

/// Its object name, or else its class.
QString nameOf(const QObject& object);

} // namespace cubewright::monkey
