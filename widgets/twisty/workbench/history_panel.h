#pragma once

#include "twisty/workbench/history_queue.h"

#include <QWidget>

#include <functional>
#include <vector>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace cubewright {

/// Keeps scrambles and solutions once the user turns that on, and finds, replays, deletes and exports them.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    HistoryPanel();

    /// These do nothing while the history is off.
    void record(const twisty::Scramble& scramble);
    void record(const twisty::HistoryEntry& entry);

signals:
    void replayWanted(const cubewright::twisty::HistoryEntry& entry);
    void told(const QString& news);
    void failed(const QString& heading, const QString& reason);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Change = std::function<std::optional<DatabaseError>(const twisty::History&)>;

    void layOut();
    void change(const QString& failureHeading, Change work);
    void refresh();
    void showEntries();
    void showButtons();
    void replay();
    void removeChosen();
    void exportFound();
    void setTexts();

    std::vector<twisty::HistoryEntry> m_entries;
    std::optional<DatabaseError> m_error;
    QCheckBox* m_keep;
    QLineEdit* m_search;
    QTreeWidget* m_table;
    QLabel* m_note;
    QPushButton* m_replay;
    QPushButton* m_delete;
    QPushButton* m_export;
    HistoryQueue m_queue{tellUser};
};

} // namespace cubewright
