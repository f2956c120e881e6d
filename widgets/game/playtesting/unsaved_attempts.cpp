#include "game/playtesting/unsaved_attempts.h"

#include "base/controls/file_dialogs.h"
#include "base/files/disk_messages.h"
#include "base/files/safe_file.h"
#include "game/playtesting/playtest_store.h"
#include "game/playtests/playtest_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace cubewright {
namespace {

class UnsavedAttempts {
    Q_DECLARE_TR_FUNCTIONS(UnsavedAttempts)

public:
    static int ask(QWidget* parent, const PlaytestStore::Unsaved& unsaved) {
        const QString news =
            tr("%n attempt(s) could not be stored. Save them to a file, and bring them back later with "
               "Import Playtests.",
               nullptr, static_cast<int>(unsaved.attempts.size()));
        // Not as informative text, in which Qt would look for markup.
        QMessageBox question(
            QMessageBox::Warning, tr("Unsaved Playtests"), news + QStringLiteral("\n\n") + unsaved.reason,
            QMessageBox::Save | QMessageBox::Retry | QMessageBox::Discard | QMessageBox::Cancel, parent);
        question.setTextFormat(Qt::PlainText);
        question.button(QMessageBox::Save)->setText(tr("Save to a File…"));
        question.setDefaultButton(QMessageBox::Save);
        return question.exec();
    }

    /// False unless they are in a file now.
    static bool rescue(QWidget* parent, PlaytestStore::Unsaved& unsaved) {
        const QString path =
            askWhereToWrite(parent, tr("Unsaved Playtests"), QDir::home().filePath(QStringLiteral("unsaved.playtests")),
                            tr("Playtests (*.playtests)"));
        if (path.isEmpty())
            return false;
        const auto error = writeFileOfKind(path, serialisePlaytests(unsaved.attempts), "playtests");
        if (error)
            unsaved.reason = sentence(*error);
        return !error;
    }
};

} // namespace

bool settleUnsavedAttempts(QWidget* parent, PlaytestStore& store) {
    PlaytestStore::Unsaved unsaved = store.finish();
    while (!unsaved.attempts.empty()) {
        const int answer = UnsavedAttempts::ask(parent, unsaved);
        if (answer == QMessageBox::Cancel)
            return false;
        if (answer == QMessageBox::Save && !UnsavedAttempts::rescue(parent, unsaved))
            continue;
        if (answer != QMessageBox::Retry)
            store.abandon(unsaved.attempts);
        unsaved = store.finish();
    }
    return true;
}

} // namespace cubewright
