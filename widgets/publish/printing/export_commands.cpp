#include "publish/printing/export_commands.h"

#include "base/controls/file_dialogs.h"
#include "base/controls/icons.h"
#include "base/controls/translated.h"
#include "base/files/file_names.h"
#include "deck/document/document.h"
#include "publish/exports/print_messages.h"
#include "publish/printing/format_texts.h"
#include "publish/printing/print_choices.h"
#include "publish/printing/printer_output.h"

#include <QAction>
#include <QFileDialog>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrinter>

namespace cubewright {

ExportCommands::ExportCommands(Document& document, PrintChoices& choices, QWidget& page)
    : m_document(document), m_choices(choices), m_page(page),
      m_print(new QAction(studioIcon("page-print"), {}, &page)) {
    for (const FormatFacts& facts : exportFormats) {
        const FormatTexts texts = textsOf(facts.format);
        auto* action = new QAction(studioIcon(texts.icon), {}, &page);
        action->setObjectName(texts.action);
        connect(action, &QAction::triggered, this, [this, format = facts.format] { askAndExport(format); });
        m_exports[static_cast<std::size_t>(facts.format)] = action;
    }
    actionFor(ExportFormat::Cards)->setShortcut(Qt::CTRL | Qt::Key_E);
    actionFor(ExportFormat::Answers)->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    m_print->setObjectName("print");
    m_print->setShortcut(QKeySequence::Print);
    connect(m_print, &QAction::triggered, this, &ExportCommands::askAndPrint);

    connect(&document, &Document::replaced, this, [this] { m_lastFolder.clear(); });
    connect(&document, &Document::deckChanged, this, &ExportCommands::enableActions);
    connect(&choices, &PrintChoices::changed, this, &ExportCommands::enableActions);
    connect(&m_runner, &JobRunner::runningChanged, this, &ExportCommands::enableActions);
    keepTranslated(&page, [this] { setTexts(); });
    enableActions();
}

void ExportCommands::cancel() {
    if (!m_runner.isRunning())
        return;
    m_runner.cancel();
    emit told(tr("The export was cancelled."));
}

void ExportCommands::setTexts() {
    for (const FormatFacts& facts : exportFormats)
        actionFor(facts.format)->setText(textsOf(facts.format).menuItem);
    actionFor(ExportFormat::Cards)->setIconText(tr("Export Cards"));
    actionFor(ExportFormat::Cards)->setToolTip(tr("Export the cards as a PDF, at true scale"));
    m_print->setText(tr("&Print…"));
    m_print->setIconText(tr("Print"));
    m_print->setToolTip(tr("Send the cards, or what the Print page shows, to a printer"));
}

void ExportCommands::enableActions() {
    const bool isReady = m_document.isOpen() && !m_runner.isRunning();
    for (const FormatFacts& facts : exportFormats) {
        const bool needsOnlyPieces = facts.format == ExportFormat::Stl || facts.format == ExportFormat::BurrTools;
        actionFor(facts.format)
            ->setEnabled(isReady && (facts.format == ExportFormat::Calibration || !m_document.deck().cards.empty() ||
                                     (needsOnlyPieces && !m_document.deck().pieces.empty())));
    }
    m_print->setEnabled(actionFor(printedFormat())->isEnabled());
}

ExportFormat ExportCommands::printedFormat() const {
    return isOnPaper(m_choices.format()) ? m_choices.format() : ExportFormat::Cards;
}

QString ExportCommands::askForPath(ExportFormat format) {
    const FormatTexts texts = textsOf(format);
    const QFileInfo deck(m_document.path());
    const bool hasFile = !m_document.path().isEmpty();
    const QString name =
        //: The name of a file.
        texts.fileName.arg(hasFile ? deck.completeBaseName() : safeFileName(m_document.name(), tr("Deck")));
    const QDir start(!m_lastFolder.isEmpty() ? m_lastFolder : hasFile ? deck.absolutePath() : QDir::homePath());
    if (const char* ending = factsOf(format).ending) {
        return askWhereToWrite(&m_page, tr("Export: %1").arg(texts.name),
                               start.filePath(name + u'.' + QLatin1StringView(ending)), texts.filter);
    }
    // In a folder of their own, a hundred files do not flood the user's.
    const QString place =
        QFileDialog::getExistingDirectory(&m_page, tr("Choose Where to Put the Folder “%1”").arg(name), start.path());
    return place.isEmpty() || QDir(place).dirName() == name ? place : QDir(place).filePath(name);
}

void ExportCommands::askAndExport(ExportFormat format) {
    m_choices.setFormat(format);
    emit begun();
    const QString path = askForPath(format);
    if (path.isEmpty())
        return;
    m_lastFolder = QFileInfo(path).absolutePath();
    start(m_document.snapshot(), format, m_choices.options(), {path, m_document.path()});
}

void ExportCommands::askAndPrint() {
    const ExportFormat format = printedFormat();
    m_choices.setFormat(format);
    emit begun();
    ExportOptions options = m_choices.options();
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(safeFileName(m_document.name(), tr("Deck")));
    preset(*printer, options.print,
           isDuplex(options.print.sides) && (format == ExportFormat::Cards || format == ExportFormat::Calibration));
    QPrintDialog dialog(printer.get(), &m_page);
    dialog.setOption(QPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const std::optional<PrintOptions> chosen = asChosenFor(*printer, options.print);
    if (!chosen)
        return emit failed(tr("Nothing was printed"),
                           tr("The pages are laid out for A4 or Letter. Choose one of those."));
    options.print = *chosen;
    // Qt would write straight over the file.
    if (!printer->outputFileName().isEmpty())
        return start(m_document.snapshot(), format, options, {printer->outputFileName(), m_document.path()});

    m_runner.start([this, snapshot = m_document.snapshot(), format, options,
                    printer](const Job& job, const JobRunner::Send&) -> JobRunner::Delivery {
        const PlannedRun run = pagesOf(snapshot->index, format, options, job.part(0, 0.1));
        if (!run)
            return [this, error = run.error()] { emit failed(tr("Nothing was printed"), sentence(error)); };
        if (!sendTo(*printer, *run, job.part(0.1, 1))) {
            return [this] {
                emit failed(tr("The printer did not take the pages"),
                            tr("Check the printer, or export a PDF instead."));
            };
        }
        return [this, pages = static_cast<int>(run->pages.size())] {
            emit told(tr("Sent %Ln page(s) to the printer.", nullptr, pages));
        };
    });
}

void ExportCommands::start(const Snapshot& snapshot, ExportFormat format, const ExportOptions& options,
                           const Destination& destination) {
    const auto compute = [snapshot, format, options, destination](const Job& job) {
        return exportDeck(snapshot->index, format, options, destination, job);
    };
    m_runner.start(compute, [=, this](const Result<Exported, ExportError>& exported) {
        if (exported)
            return emit told(sentence(*exported, destination.path));
        const auto* file = std::get_if<FileInTheWay>(&exported.error());
        if (file == nullptr)
            emit failed(tr("Nothing was exported"), sentence(exported.error()));
        else if (mayReplace(*file))
            start(snapshot, format, options, {destination.path, destination.deckPath, true});
    });
}

bool ExportCommands::mayReplace(const FileInTheWay& file) {
    QMessageBox box(QMessageBox::Warning, tr("Replace Files"), sentence(ExportError(file)),
                    QMessageBox::Yes | QMessageBox::Cancel, &m_page);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(tr("Replace it, and any other file there that has the name of an exported one?"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

} // namespace cubewright
