#pragma once

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace cubewright {

class Sitting;

/// The die, which rolls at the start of a round, and what is being played.
class TaskHeading : public QWidget {
    Q_OBJECT

public:
    explicit TaskHeading(QWidget* parent = nullptr);

    /// `die` is 0 for none. It rolls if `round` is another than before.
    void say(const QString& title, const QString& facts, int die, int round);

    QSize sizeHint() const override { return {200, 46}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintDie(QPainter& painter) const;

    QString m_title;
    QString m_facts;
    int m_die = 0;
    int m_round = 0;
    QVariantAnimation m_roll;
};

/// The time that is left or, where there is no limit, the time so far beside the tier's clock.
class ClockFace : public QWidget {
    Q_OBJECT

public:
    explicit ClockFace(const Sitting& sitting, QWidget* parent = nullptr);

    /// The seat whose time it shows, or -1.
    void showSeat(int seat);
    QString text() const;

    QSize sizeHint() const override { return {190, 46}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::chrono::milliseconds elapsed() const;

    const Sitting& m_sitting;
    int m_seat = -1;
    QTimer m_ticks;
};

} // namespace cubewright
