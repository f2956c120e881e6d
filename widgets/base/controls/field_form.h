#pragma once

#include <QWidget>

class QGridLayout;

namespace cubewright {

/// A column of labelled fields whose rows come and go. QFormLayout in Qt 6.4 loses rows that are shown again.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    FieldForm();

    /// Without a `label` it gets a plain one, whose text `nameRow` sets. Deleting both removes the row.
    void addRow(QWidget* field, QWidget* label = nullptr);
    /// Across both columns.
    void addWideRow(QWidget* widget);
    /// The label's text is the field's accessible name too.
    void nameRow(QWidget* field, const QString& name);
    void showRow(QWidget* field, bool isShown);

private:
    QWidget* startOfRow(QWidget* field) const;

    QGridLayout* m_grid;
};

} // namespace cubewright
