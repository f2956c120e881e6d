#include "publish/printing/settings_form.h"

#include "base/controls/look.h"
#include "base/controls/note.h"

#include <QComboBox>

namespace cubewright {

SettingsForm::SettingsForm() {
    setContentsMargins(14, 12, 14, 12);
}

QComboBox* SettingsForm::addChoice(const char* objectName, int items) {
    auto* choice = new QComboBox;
    choice->setObjectName(objectName);
    // A long name from the deck must not widen the form.
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(8);
    choice->addItems(QStringList(items));
    addRow(choice);
    return choice;
}

QLabel* SettingsForm::addHeading() {
    QLabel* heading = plainLabel();
    heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
    heading->setContentsMargins(0, 10, 0, 0);
    addWideRow(heading);
    return heading;
}

QLabel* SettingsForm::addHint() {
    QLabel* hint = hintLabel();
    addWideRow(hint);
    return hint;
}

void SettingsForm::setItems(QComboBox* choice, const QStringList& texts) {
    while (choice->count() > texts.size())
        choice->removeItem(choice->count() - 1);
    for (int item = 0; item < texts.size(); ++item) {
        if (item < choice->count())
            choice->setItemText(item, texts[item]);
        else
            choice->addItem(texts[item]);
    }
}

} // namespace cubewright
