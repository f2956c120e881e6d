#pragma once

#include <QAbstractButton>

namespace cubewright {

/// A large button with a picture, its text as a heading, and its accessible description below that.
class SetButton : public QAbstractButton {
public:
    explicit SetButton(QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace cubewright
