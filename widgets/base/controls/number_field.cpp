#include "base/controls/number_field.h"

#include "base/translation/language.h"

#include <QHBoxLayout>
#include <QWheelEvent>

namespace cubewright {

NumberField::NumberField(const QString& objectName, double least, double most, int decimals) {
    setObjectName(objectName);
    setDecimals(decimals);
    setRange(least, most);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QDoubleSpinBox::valueChanged, this, &NumberField::edited);
}

void NumberField::present(double number) {
    if (number == value())
        return;
    const QSignalBlocker quiet(this);
    setValue(number);
}

void NumberField::setUnlimited(bool isUnlimited) {
    if (std::exchange(m_isUnlimited, isUnlimited) == isUnlimited)
        return;
    const QSignalBlocker quiet(this);
    setEnabled(!isUnlimited);
    setValue(value()); // Writes the text again.
}

void NumberField::setName(const QString& name) {
    setAccessibleName(name);
    //: A field's name, and the numbers that it takes.
    setToolTip(tr("%1: from %2 to %3").arg(name.toHtmlEscaped(), figure(minimum()), figure(maximum())));
}

QString NumberField::textFromValue(double number) const {
    if (m_isUnlimited)
        return QStringLiteral("∞");
    return figure(number, decimals()).remove(QLocale().groupSeparator());
}

QSize NumberField::sizeHint() const {
    // Qt would make room for the largest number, which can have 16 digits.
    constexpr int arrows = 28;
    return {fontMetrics().horizontalAdvance(QStringLiteral("00000") + suffix()) + arrows,
            QDoubleSpinBox::sizeHint().height()};
}

void NumberField::wheelEvent(QWheelEvent* event) {
    // Scrolling a form must not change the fields that pass under the pointer.
    if (hasFocus())
        QDoubleSpinBox::wheelEvent(event);
    else
        event->ignore();
}

QWidget* rowOf(std::initializer_list<QWidget*> parts) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* part : parts)
        layout->addWidget(part);
    layout->addStretch();
    row->setFocusProxy(*parts.begin());
    return row;
}

} // namespace cubewright
