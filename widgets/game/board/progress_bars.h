#pragma once

#include "game/rules/board.h"

#include <QWidget>

namespace cubewright {

/// How full a board is: each layer, from the top down, and all of them.
class ProgressBars : public QWidget {
    Q_OBJECT

public:
    explicit ProgressBars(QWidget* parent = nullptr);

    void setProgress(BoardProgress progress);
    const BoardProgress& progress() const { return m_progress; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void describe();

    BoardProgress m_progress;
};

/// A rounded bar that is filled to a share, from 0 to 1.
void paintBar(QPainter& painter, const QRectF& bar, double share, const QColor& colour, const QPalette& palette);

} // namespace cubewright
