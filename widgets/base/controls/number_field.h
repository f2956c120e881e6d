#pragma once

#include <QDoubleSpinBox>

namespace cubewright {

/// A number that is committed as it is typed, and that can be refreshed meanwhile without moving the caret.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberField(const QString& objectName, double least, double most, int decimals = 0);

    /// Shows the value without `edited`.
    void present(double number);
    /// Disables it, and shows that there is no limit in place of the number, which it keeps.
    void setUnlimited(bool isUnlimited);
    /// Gives it its accessible name, and a tooltip that says where its limits are.
    void setName(const QString& name);

    QString textFromValue(double number) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// `editingFinished` ends the gesture.
    void edited(double number);

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    bool m_isUnlimited = false;
};

/// Controls side by side, as one field of a form.
QWidget* rowOf(std::initializer_list<QWidget*> parts);
} // namespace cubewright
