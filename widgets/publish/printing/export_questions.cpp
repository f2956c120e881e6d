#include "publish/printing/export_questions.h"

#include "publish/exports/print_messages.h"

#include <QAbstractButton>
#include <QMessageBox>

namespace cubewright {
namespace {

/// All goes into the main text, because only that can be kept from being read as HTML.
bool isAgreed(QWidget& page, const QString& title, const QStringList& paragraphs, const QString& yes) {
    QMessageBox box(QMessageBox::Warning, title, {}, QMessageBox::Yes | QMessageBox::Cancel, &page);
    box.setTextFormat(Qt::PlainText);
    box.setText(paragraphs.join(u"\n\n"));
    box.button(QMessageBox::Yes)->setText(yes);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

} // namespace

bool ExportQuestions::mayReplace(QWidget& page, const FileInTheWay& file) {
    return isAgreed(page, tr("Replace Files"),
                    {sentence(ExportError(file)),
                     tr("Replace it, and any other file there that has the name of an exported one?"),
                     tr("Exported files that were edited are kept as numbered copies.")},
                    tr("&Replace"));
}

bool ExportQuestions::mayGoOnWith(QWidget& page, const CardErrors& errors) {
    return isAgreed(page, tr("Unsolvable Cards"),
                    {unsolvableTasksIn(errors), tr("Players would get these cards as they are.")}, tr("&Go On Anyway"));
}

bool ExportQuestions::mayQuit(QWidget& page) {
    return isAgreed(page, tr("Not Finished Yet"),
                    {tr("An export or a print job is still running. If you quit now, nothing of it is kept.")},
                    tr("&Quit Anyway"));
}

} // namespace cubewright
