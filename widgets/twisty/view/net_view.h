#pragma once

#include "twisty/view/stickers.h"

#include <QWidget>

#include <optional>

namespace cubewright {

/// The cube unfolded, with the front face in the middle of the cross.
class NetView : public QWidget {
    Q_OBJECT

public:
    explicit NetView(QWidget* parent = nullptr);

    void setCube(const twisty::Painting& cube, const ColourScheme& scheme, const PieceSet& focus = {});
    QRectF stickerRect(int facelet) const;
    std::optional<int> faceletAt(QPointF pixel) const;

    QSize sizeHint() const override { return {300, 230}; }
    QSize minimumSizeHint() const override { return {160, 122}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF faceRect(twisty::Face face) const;

    ColourScheme m_scheme;
    Stickers m_stickers;
};

} // namespace cubewright
