#include "publish/printing/print_desk.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/controls/widget_events.h"
#include "base/jobs/job_bar.h"
#include "deck/document/document.h"
#include "publish/printing/design_form.h"
#include "publish/printing/export_commands.h"
#include "publish/printing/format_list.h"
#include "publish/printing/options_form.h"
#include "publish/printing/print_choices.h"
#include "publish/printing/sheet_preview.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace cubewright {
namespace {

enum Tab : std::uint8_t { Options, Design };

QWidget* scrolling(QWidget* form) {
    auto* area = new QScrollArea;
    area->setWidget(form);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    fillWithBase(form);
    return area;
}

} // namespace

PrintDesk::PrintDesk(Document& document, PrintChoices& choices, ExportCommands& commands, SheetPreview& preview)
    : m_document(document), m_choices(choices), m_commands(commands), m_preview(preview), m_tabs(new QTabWidget),
      m_options(new OptionsForm(document, choices)), m_design(new DesignForm(document)), m_print(new QPushButton),
      m_export(primaryButton()) {
    auto* formats = new FormatList(choices);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(formats);
    columns->addWidget(&preview, 1);
    columns->addWidget(makePanel());
    preview.show();

    connect(&document, &Document::deckChanged, this, &PrintDesk::present);
    connect(&choices, &PrintChoices::changed, this, [this] {
        m_tabs->setCurrentIndex(Options);
        present();
    });
    connect(formats, &FormatList::clicked, this, [this] { m_tabs->setCurrentIndex(Options); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &PrintDesk::present);
    connect(m_design, &DesignForm::failed, this, &PrintDesk::failed);
    connect(m_design, &DesignForm::tierTouched, this, [this](const QString& id) {
        m_designedTier = id.toStdString();
        presentPreview();
    });
    connect(&preview, &SheetPreview::planned, this, &PrintDesk::presentButtons);
    connect(&preview, &SheetPreview::cardSizeWanted, this, [this](SizeMm size) {
        m_document.edit(TR_LATER("Change Card Size"), [size](Deck& deck) { deck.print.card = size; });
    });
    connect(&commands.runner(), &JobRunner::runningChanged, this, &PrintDesk::presentButtons);
    connect(m_print, &QPushButton::clicked, commands.print(), &QAction::trigger);
    connect(m_export, &QPushButton::clicked, this, [this] { m_commands.actionFor(m_choices.format())->trigger(); });
    keepTranslated(this, [this] {
        m_tabs->setTabText(Options, tr("Options"));
        //: A noun: how the cards look.
        m_tabs->setTabText(Design, tr("Design"));
        m_tabs->setTabToolTip(Design, tr("How the cards look. This is saved in the deck."));
        m_print->setText(tr("Print…"));
        present();
    });
}

void PrintDesk::showEvent(QShowEvent* /*event*/) {
    present();
}

void PrintDesk::hideEvent(QHideEvent* /*event*/) {
    m_preview.stop();
}

QWidget* PrintDesk::makePanel() {
    m_tabs->setObjectName("printTabs");
    m_tabs->insertTab(Options, scrolling(m_options), {});
    m_tabs->insertTab(Design, scrolling(m_design), {});
    m_print->setObjectName("printButton");
    m_print->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_export->setObjectName("exportButton");
    auto* progress = new JobBar(m_commands.runner());
    connect(progress, &JobBar::cancelRequested, &m_commands, &ExportCommands::cancel);
    keepTranslated(progress, [progress] { progress->setCaption(tr("Working…")); });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_print, 2);
    buttons->addWidget(m_export, 3);
    auto* panel = new QWidget;
    // It widens for a language with long words, up to where the preview would suffer.
    const auto fitForms = [this, panel] {
        const int line = fontMetrics().height();
        const int needed = std::max(m_options->minimumSizeHint().width(), m_design->minimumSizeHint().width()) + 4;
        panel->setFixedWidth(std::clamp(needed, 22 * line, 30 * line) + 20);
    };
    nowAndUpon(QEvent::LayoutRequest, m_options, fitForms);
    nowAndUpon(QEvent::LayoutRequest, m_design, fitForms);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(10, 10, 10, 10);
    column->setSpacing(10);
    column->addWidget(m_tabs, 1);
    column->addWidget(progress);
    column->addLayout(buttons);
    return panel;
}

void PrintDesk::present() {
    if (!isVisible() || !m_document.isOpen())
        return;
    m_options->present();
    m_design->present();
    presentPreview();
    presentButtons();
}

void PrintDesk::presentPreview() {
    if (m_tabs->currentIndex() == Options)
        return m_preview.present({m_document.snapshot(), &m_choices.format(), m_choices.options()});
    // One card and its back show the design better than a sheet does.
    ExportOptions options{.withBacks = true};
    if (!m_designedTier.empty() && std::ranges::count(m_document.deck().cards, m_designedTier, &Card::tier) > 0)
        options.print.choice.tiers = {m_designedTier};
    m_preview.present({m_document.snapshot(), &formats::svg, options, true});
}

void PrintDesk::presentButtons() {
    const ExportFormat& format = m_choices.format();
    const bool isPossible = m_commands.actionFor(format)->isEnabled() && !m_preview.isRefused();
    m_print->setVisible(format.takes.paper);
    m_print->setEnabled(isPossible);
    m_export->setEnabled(isPossible);
    m_export->setText(format.takes.paper ? tr("Export PDF…") : tr("Export…"));
}

} // namespace cubewright
