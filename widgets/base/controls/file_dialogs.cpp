#include "base/controls/file_dialogs.h"

#include <QFileDialog>

namespace cubewright {

QString askWhereToWrite(QWidget* window, const QString& caption, const QString& suggestion, const QString& filter) {
    const QFileInfo suggested(suggestion);
    QFileDialog dialog(window, caption, suggested.absolutePath(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suggested.suffix());
    dialog.selectFile(suggested.fileName());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace cubewright
