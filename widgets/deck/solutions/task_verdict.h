#pragma once

#include "base/controls/look.h"

#include "deck/solutions/task_search.h"

#include <QWidget>

class QLabel;

namespace cubewright {

/// Says whether a task can be solved and is inside its tier, or why not. Its height never changes, so that nothing
/// jumps while the designer edits.
class TaskVerdict : public QWidget {
    Q_OBJECT

public:
    explicit TaskVerdict(QWidget* parent = nullptr);

    void judge(const DeckIndex& index, TaskRef task, const TaskSearch& search);
    void say(Standing standing, const QString& heading, const QStringList& reasons);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Standing m_standing = Standing::Neutral;
    QLabel* m_heading;
    QLabel* m_reasons;
};

} // namespace cubewright
