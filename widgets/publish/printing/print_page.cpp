#include "publish/printing/print_page.h"

#include "publish/printing/export_commands.h"
#include "publish/printing/format_groups.h"
#include "publish/printing/print_choices.h"
#include "publish/printing/print_desk.h"
#include "publish/printing/sheet_preview.h"

#include <QVBoxLayout>

namespace cubewright {

PageInfo PrintPage::info() {
    return {.name = "toPrint", .icon = "page-print", .title = TR_LATER("Pri&nt"), .help = "printing.md"};
}

PrintPage::PrintPage(Document& document, QWidget* parent)
    : Page(parent), m_document(document), m_choices(std::make_unique<PrintChoices>(document)),
      m_commands(std::make_unique<ExportCommands>(document, *m_choices, *this)), m_preview(new SheetPreview) {
    m_preview->setParent(this);
    m_preview->hide();
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(m_commands.get(), &ExportCommands::begun, this, &PrintPage::wanted);
    connect(m_commands.get(), &ExportCommands::told, this, &Page::told);
    connect(m_commands.get(), &ExportCommands::failed, this, &Page::failed);
}

PrintPage::~PrintPage() = default;

ActionGroups PrintPage::exportActions() const {
    ActionGroups groups;
    for (const FormatGroup& group : formatGroups()) {
        QList<QAction*>& actions = groups.emplace_back();
        for (const ExportFormat* format : group.formats)
            actions.append(m_commands->actionFor(*format));
    }
    return groups;
}

QAction* PrintPage::printAction() const {
    return m_commands->print();
}

ActionGroups PrintPage::viewActions() const {
    return {m_preview->viewActions()};
}

void PrintPage::cancelJobs() {
    m_commands->cancel();
    m_preview->stop();
}

bool PrintPage::mayClose() {
    return m_commands->mayAbandonJob();
}

void PrintPage::showEvent(QShowEvent* /*event*/) {
    if (m_desk)
        return;
    m_desk = std::make_unique<PrintDesk>(m_document, *m_choices, *m_commands, *m_preview);
    connect(m_desk.get(), &PrintDesk::failed, this, &Page::failed);
    layout()->addWidget(m_desk.get());
    m_desk->show();
}

} // namespace cubewright
