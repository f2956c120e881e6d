#include "base/controls/field_form.h"

#include "base/controls/look.h"

#include <QGridLayout>
#include <QLabel>
#include <QVBoxLayout>

namespace cubewright {

FieldForm::FieldForm() : m_grid(new QGridLayout) {
    m_grid->setHorizontalSpacing(10);
    m_grid->setVerticalSpacing(8);
    m_grid->setColumnStretch(1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_grid);
    column->addStretch(1);
}

void FieldForm::addRow(QWidget* field, QWidget* label) {
    if (label == nullptr) {
        QLabel* plain = plainLabel();
        plain->setBuddy(field);
        label = plain;
    }
    const int row = m_grid->rowCount();
    const bool isFixed = field->sizePolicy().horizontalPolicy() == QSizePolicy::Fixed;
    m_grid->addWidget(label, row, 0, Qt::AlignLeft);
    m_grid->addWidget(field, row, 1, isFixed ? Qt::AlignLeft : Qt::Alignment());
}

void FieldForm::addWideRow(QWidget* widget) {
    m_grid->addWidget(widget, m_grid->rowCount(), 0, 1, 2);
}

void FieldForm::nameRow(QWidget* field, const QString& name) {
    static_cast<QLabel*>(startOfRow(field))->setText(name);
    field->setAccessibleName(name);
}

void FieldForm::showRow(QWidget* field, bool isShown) {
    startOfRow(field)->setVisible(isShown);
    field->setVisible(isShown);
}

QWidget* FieldForm::startOfRow(QWidget* field) const {
    int row = 0;
    int unused = 0;
    m_grid->getItemPosition(m_grid->indexOf(field), &row, &unused, &unused, &unused);
    return m_grid->itemAtPosition(row, 0)->widget();
}

} // namespace cubewright
