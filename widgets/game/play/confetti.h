#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace cubewright {

/// Small coloured squares that are thrown up over the whole of a widget, and fall. The mouse goes through them.
class Confetti : public QWidget {
    Q_OBJECT

public:
    explicit Confetti(QWidget* over);

    void burst();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation m_flight;
};

} // namespace cubewright
