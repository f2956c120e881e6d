#pragma once

#include "game/playtests/attempt.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace cubewright {

class PlaytestStore;

/// The form for a new attempt at a table, and for what can be changed of a stored attempt.
class AttemptDialog : public QDialog {
    Q_OBJECT

public:
    /// With tasks it makes new attempts at them, and else it changes `attempt`.
    AttemptDialog(QWidget* parent, PlaytestStore& store, Attempt attempt, std::vector<PlayTask> tasks = {},
                  std::size_t chosen = 0);

    void accept() override;

private:
    bool isNew() const { return !m_tasks.empty(); }
    bool isAtTable() const { return m_attempt.source == AttemptSource::Table; }
    void layOut();
    bool save();
    void startAnother();

    PlaytestStore& m_store;
    Attempt m_attempt;
    std::vector<PlayTask> m_tasks;
    QComboBox* m_task;
    QLineEdit* m_tester;
    QLineEdit* m_time;
    QCheckBox* m_ranOut;
    QComboBox* m_rating;
    QPlainTextEdit* m_comment;
    QLabel* m_note;
    QDialogButtonBox* m_buttons;
};

} // namespace cubewright
