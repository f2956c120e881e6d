#include "tally.h"

#include "base/jobs/job_runner.h"
#include "base/page/page.h"
#include "game/play/screen.h"

#include <QCoreApplication>
#include <QDialog>
#include <QFutureWatcher>

#include <cstdio>

namespace cubewright::monkey {

using namespace Qt::StringLiterals;

Tally::Tally() {
    QCoreApplication::instance()->installEventFilter(this);
}

void Tally::print() const {
    for (const auto& [group, counts] : m_counts.asKeyValueRange()) {
        QStringList parts;
        for (const auto& [what, times] : counts.asKeyValueRange())
            parts << u"%1 %2"_s.arg(what).arg(times);
        std::printf("%s: %s\n", qUtf8Printable(group), qUtf8Printable(parts.join(u", ")));
    }
}

bool Tally::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ChildAdded) {
        // A runner gets a watcher for each job.
        if (auto* runner = qobject_cast<JobRunner*>(watched))
            noteStart(runner);
    } else if (event->type() == QEvent::Show) {
        if (qobject_cast<QDialog*>(watched) != nullptr)
            count(u"Dialogs"_s, nameOf(*watched));
        else if (qobject_cast<Page*>(watched) != nullptr)
            count(u"Pages"_s, nameOf(*watched));
        else if (qobject_cast<Screen*>(watched) != nullptr)
            count(u"Screens of Play"_s, nameOf(*watched));
    }
    return false;
}

void Tally::noteStart(JobRunner* runner) {
    count(u"Jobs"_s, u"started"_s);
    if (runner->isRunning())
        count(u"Jobs"_s, u"replaced"_s);
    m_running.insert(runner);
    if (m_known.contains(runner))
        return;
    m_known.insert(runner);
    connect(runner, &JobRunner::runningChanged, this, [this, runner](bool running) {
        if (running)
            return;
        m_running.remove(runner);
        // Taking a job's result leaves its future blank.
        const QFutureWatcherBase* last = runner->findChildren<QFutureWatcherBase*>().constLast();
        count(u"Jobs"_s, last->isStarted() ? u"cancelled"_s : u"finished"_s);
    });
    connect(runner, &QObject::destroyed, this, [this, runner] {
        m_known.remove(runner);
        if (m_running.remove(runner))
            count(u"Jobs"_s, u"destroyed while running"_s);
    });
}

QString nameOf(const QObject& object) {
    return object.objectName().isEmpty() ? QString::fromUtf8(object.metaObject()->className()).section(u':', -1)
                                         : object.objectName();
}

} // namespace cubewright::monkey
