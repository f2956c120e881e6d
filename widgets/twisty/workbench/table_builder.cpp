#include "twisty/workbench/table_builder.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/controls/widget_events.h"
#include "base/files/disk_messages.h"
#include "base/jobs/job_bar.h"
#include "twisty/optimal/stored_tables.h"
#include "twisty/state/cube_messages.h"
#include "twisty/two_phase/phase_tables.h"

#include <QAction>
#include <QEvent>
#include <QLabel>
#include <QProgressBar>
#include <QSettings>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace cubewright {

TableBuilder::TableBuilder() : m_action(new QAction(this)) {
    m_action->setObjectName("buildTables");
    m_action->setCheckable(true);
    m_action->setChecked(QSettings().value("cube/buildTables", true).toBool());
    auto* bar = new JobBar(m_runner);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    // The panel is too narrow for the caption to share the bar's line.
    QLabel* caption = plainLabel(TextRole::Muted);
    layout->addWidget(caption);
    layout->addWidget(bar);
    bar->findChild<QProgressBar*>()->setMinimumWidth(40); // It gives way to the time that is left.
    for (const QEvent::Type change : {QEvent::ShowToParent, QEvent::HideToParent})
        nowAndUpon(change, bar, [caption, bar] { caption->setHidden(bar->isHidden()); });

    connect(m_action, &QAction::triggered, this, [this](bool wanted) {
        QSettings().setValue("cube/buildTables", wanted);
        wanted ? start() : cancel();
    });
    connect(bar, &JobBar::cancelRequested, this, &TableBuilder::cancel);
    connect(&m_runner, &JobRunner::runningChanged, this, &TableBuilder::runningChanged);
    keepTranslated(this, [this, caption] {
        m_action->setText(tr("Build Faster &Tables in the Background"));
        caption->setText(tr("Preparing faster tables (%1)").arg(twisty::tableSize(twisty::PhaseTables::storedBytes)));
        setToolTip(tr("You can solve meanwhile. The tables only make it quicker."));
    });
}

void TableBuilder::startIfWanted() {
    if (!std::exchange(m_wasAsked, true) && m_action->isChecked())
        start();
}

void TableBuilder::start() {
    m_runner.start(
        [](Job job) {
            // The rest are left for the window and for solving.
            job.threads = std::max(1, job.threads / 2);
            return buildTables(twisty::TableSet::TwoPhase, job);
        },
        [this](const std::optional<DiskError>& error) {
            if (error)
                emit told(sentence(*error));
        });
}

void TableBuilder::takeFailure(const Failure& failure) {
    if (failure.lacksMemory)
        emit told(tr("There is too little memory for the larger tables. Solving works without them."));
    else
        tellUser(failure);
}

} // namespace cubewright
