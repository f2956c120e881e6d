#include "window/import_report.h"

#include "base/controls/banner.h"
#include "base/controls/look.h"
#include "base/help/help_topic.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace cubewright {
namespace {

class ImportReport : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(cubewright::ImportReport)

public:
    ImportReport(QWidget* window, const QString& heading, const QStringList& remarks) : QDialog(window) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Import from BurrTools"));
        QLabel* summary = plainLabel(TextRole::Heading);
        summary->setText(heading);
        auto* text = new QPlainTextEdit(remarks.join(u"\n\n"));
        text->setObjectName("importRemarks");
        setHelpTopic(text, "exchange.md#importing");
        text->setAccessibleName(heading);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        text->setTabChangesFocus(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(18, 16, 18, 14);
        column->setSpacing(12);
        column->addWidget(summary);
        column->addWidget(text);
        column->addWidget(buttons);
        resize(720, 420);
    }
};

} // namespace

void reportImport(Banner& banner, const QString& heading, const QStringList& remarks) {
    constexpr int mostShown = 3;
    const QString first = remarks.mid(0, mostShown).join(u'\n');
    if (remarks.size() <= mostShown)
        return banner.report(heading, first);
    banner.offer(heading, first, ImportReport::tr("Show All %Ln Remark(s)…", nullptr, static_cast<int>(remarks.size())),
                 [&banner, heading, remarks] { (new ImportReport(banner.window(), heading, remarks))->show(); });
}

} // namespace cubewright
