#pragma once

#include "base/jobs/job_runner.h"
#include "deck/model/task_memory.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QTreeView;

namespace cubewright {

class Document;
class ProblemModel;

/// Checks the deck after every change, also while it is hidden, and lists what is wrong.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    enum class State : std::uint8_t { NoCards, Checking, Stopped, Checked };

    explicit ProblemsPanel(Document& document, QWidget* parent = nullptr);

    State state() const { return m_state; }
    int errors() const;
    int warnings() const;
    /// The state in a few words.
    QString summary() const;

    QSize sizeHint() const override { return {600, 150}; }

signals:
    void changed();
    void taskChosen(const QString& card, int task);
    void closeWanted();

private:
    void takeFailure(const Failure& failure);
    QLayout* makeHeader();
    void restart();
    void check(std::uint64_t steps);
    void setState(State state);

    Document& m_document;
    ProblemModel* m_model;
    QTreeView* m_list;
    QLabel* m_summary;
    QWidget* m_again = nullptr;
    QWidget* m_longer = nullptr;
    State m_state = State::NoCards;
    QTimer m_pause;
    TaskMemory m_memory; // Before the jobs that use it.
    JobRunner m_runner{[this](const Failure& failure) { takeFailure(failure); }};
};

} // namespace cubewright
