#pragma once

#include "deck/document/snapshot.h"
#include "game/playtesting/playtest_store.h"
#include "game/playtests/figures.h"

#include <QAbstractTableModel>

namespace cubewright {

/// The attempts at one tier's tasks, under the names that the cards have now.
class AttemptModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Task,
        Tester,
        Source,
        Outcome,
        Time,
        Placements,
        Hints,
        Rating,
        Date,
        Comment,
        ColumnCount
    };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void present(Snapshot snapshot, PlaytestStore::Attempts attempts, std::vector<TierAttempt> rows);
    const Attempt& attemptAt(int row) const { return (*m_attempts)[m_rows[row].attempt]; }
    TaskRef taskAt(int row) const { return m_rows[row].task; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textAt(int row, int column) const;
    QVariant sortKeyAt(int row, int column) const;

    Snapshot m_snapshot;
    PlaytestStore::Attempts m_attempts;
    std::vector<TierAttempt> m_rows;
};

QString taskName(const DeckIndex& index, TaskRef task);

} // namespace cubewright
