#pragma once

#include "base/controls/field_form.h"

class QComboBox;
class QLabel;

namespace cubewright {

/// What the forms beside the preview share.
class SettingsForm : public FieldForm {
    Q_OBJECT

protected:
    SettingsForm();

    /// With so many items, whose texts `setItems` gives.
    QComboBox* addChoice(const char* objectName, int items);
    QLabel* addHeading();
    QLabel* addHint();
    static void setItems(QComboBox* choice, const QStringList& texts);
};

} // namespace cubewright
