#pragma once

#include "game/statistics/attempt_model.h"
#include "game/statistics/framed_panel.h"

#include <QSortFilterProxyModel>

class QTreeView;

namespace cubewright {

/// The list of a tier's attempts, where they are rated, corrected and deleted.
class AttemptPanel : public FramedPanel {
    Q_OBJECT

public:
    explicit AttemptPanel(PlaytestStore& store);

    void present(Snapshot snapshot, PlaytestStore::Attempts attempts, std::vector<TierAttempt> rows,
                 std::size_t elsewhere);
    /// Of the first attempt that is selected.
    std::optional<TaskRef> chosenTask() const;

signals:
    void cardChosen(std::size_t card);

private:
    std::vector<int> chosenRows() const;
    void enableCommands();
    void askToDelete();

    PlaytestStore& m_store;
    AttemptModel m_model;
    QSortFilterProxyModel m_sorted;
    QTreeView* m_list;
    QAction* m_showCard;
    QAction* m_edit;
    QAction* m_delete;
};

} // namespace cubewright
