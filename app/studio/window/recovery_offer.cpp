#include "window/recovery_offer.h"

#include "window/file_job.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>

#include <cerrno>

namespace cubewright {
namespace {

class RecoveryQuestion {
    Q_DECLARE_TR_FUNCTIONS(cubewright::RecoveryQuestion)

public:
    static int ask(const Recovery::Copy& copy, QWidget* window) {
        constexpr int widestName = 360;
        QMessageBox question(QMessageBox::Question, tr("Unsaved Work"), {},
                             QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, window);
        question.setTextFormat(Qt::PlainText);
        question.setText(tr("Recover the unsaved work on “%1”?")
                             .arg(window->fontMetrics().elidedText(copy.name, Qt::ElideRight, widestName)));
        question.setInformativeText(tr("Cubewright ended before it was saved. The last change is from %1.")
                                        .arg(window->locale().toString(copy.time, QLocale::ShortFormat)));
        question.button(QMessageBox::Open)->setText(tr("&Recover"));
        question.button(QMessageBox::Discard)->setText(tr("&Discard"));
        question.button(QMessageBox::Cancel)->setText(tr("Ask &Later"));
        question.setDefaultButton(QMessageBox::Open);
        return question.exec();
    }

    static std::optional<FileError> restore(Recovery& recovery, const Recovery::Copy& copy, QWidget* window) {
        auto deck = FileJob(window).run(tr("Reading the deck…"), Cancelling::NotAllowed,
                                        [copy](const Job& /*job*/) { return Recovery::read(copy); });
        if (!deck)
            return FileError::from({.text = qt_error_string(ENOMEM).toStdString(), .path = copy.name});
        if (!*deck)
            return deck->error();
        recovery.restore(copy, std::move(**deck));
        return std::nullopt;
    }
};

} // namespace

std::optional<FileError> offerRecovery(Recovery& recovery, QWidget* window) {
    for (const Recovery::Copy& copy : recovery.abandonedCopies()) {
        const int answer = RecoveryQuestion::ask(copy, window);
        if (answer == QMessageBox::Open)
            return RecoveryQuestion::restore(recovery, copy, window);
        if (answer == QMessageBox::Discard)
            Recovery::discard(copy);
    }
    return std::nullopt;
}

} // namespace cubewright
