#pragma once

#include <QAbstractItemDelegate>

namespace cubewright {

class PieceListModel;

/// The rounded patch behind an item that is chosen, pointed at or has the focus.
void paintItemPatch(QPainter& painter, const QStyleOptionViewItem& option);

/// A piece's thumbnail, name, cubes and stock, and a mark if its shape is remarkable.
class PieceDelegate : public QAbstractItemDelegate {
public:
    PieceDelegate(const PieceListModel& model, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const PieceListModel& m_model;
};

} // namespace cubewright
