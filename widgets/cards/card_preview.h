#pragma once

#include "document/job_runner.h"
#include "document/snapshot.h"

#include <QWidget>

namespace cubewright {

/// A card as it will be printed, with a frame around the chosen task. A click or the arrow keys ask for another.
class CardPreview : public QWidget {
    Q_OBJECT

public:
    explicit CardPreview(QWidget* parent = nullptr);

    void setSnapshot(Snapshot snapshot);
    void setTask(TaskRef task);
    /// Where a task of the card is drawn. Empty until the deck is laid out.
    QRectF placeOfTask(std::size_t task) const;

    QSize minimumSizeHint() const override { return {220, 220}; }

signals:
    void taskRequested(int task);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Artwork;

    void layOut();
    bool hasCard() const;
    QTransform millimetresToPixels() const;

    Snapshot m_snapshot;
    std::shared_ptr<const Artwork> m_artwork; ///< of that snapshot, or null
    TaskRef m_task;
    JobRunner m_runner;
};

} // namespace cubewright
