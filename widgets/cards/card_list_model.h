#pragma once

#include "document/snapshot.h"

#include <QAbstractListModel>

namespace cubewright {

/// A row for each card, in the deck's order. Nothing is worked out for a row until it is asked for.
class CardListModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t {
        GroupRole = Qt::UserRole, ///< the tier and the round, in words
        ColourRole,               ///< the tier's
        SquaresRole,              ///< the footprint, as a QList<QPoint> from (0, 0)
        LockedRole
    };

    using QAbstractListModel::QAbstractListModel;

    void setSnapshot(Snapshot snapshot);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString groupOf(std::size_t card) const;

    Snapshot m_snapshot;
};

} // namespace cubewright
