#pragma once

#include <QWidget>

class QLabel;

namespace cubewright {

class JobRunner;

/// A job's progress, and the button that cancels it. It shows only for a job that lasts long enough to be noticed.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(JobRunner& runner, QWidget* parent = nullptr);

    void setCaption(const QString& caption);

signals:
    void cancelRequested();

private:
    QLabel* m_caption;
};

} // namespace cubewright
