#include "base/controls/name_field.h"

#include <QLineEdit>

namespace cubewright {

void presentName(QLineEdit& field, const std::string& stored, const QString& shown) {
    const QString text = stored.empty() ? QString() : shown;
    if (field.text() == text || (field.hasFocus() && field.isModified() && field.text().toStdString() == stored))
        return;
    field.setText(text);
    if (!field.hasFocus())
        field.home(false);
}

} // namespace cubewright
