#pragma once

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;

namespace cubewright {

/// What the forms beside the preview share.
class SettingsForm : public QWidget {
    Q_OBJECT

protected:
    SettingsForm();

    /// With so many items, whose texts `setItems` gives.
    QComboBox* addChoice(const char* objectName, int items);
    QLabel* addHeading();
    QLabel* addHint();
    static void setItems(QComboBox* choice, const QStringList& texts);

    QFormLayout& form() const { return *m_form; }

private:
    QFormLayout* m_form;
};

} // namespace cubewright
