#pragma once

#include <QAbstractItemDelegate>

namespace cubewright {

class PiecePictures;

/// Draws a row of SuggestionModel: pictures of its pieces, its figures, its verdict and a button.
class SuggestionDelegate : public QAbstractItemDelegate {
public:
    SuggestionDelegate(const PiecePictures& pictures, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintPieces(QPainter& painter, const QRect& room, const QStringList& ids) const;

    const PiecePictures& m_pictures;
};

} // namespace cubewright
