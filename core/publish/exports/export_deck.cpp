#include "publish/exports/export_deck.h"

#include "base/files/safe_file.h"
#include "publish/exchange/task_table.h"
#include "publish/exports/card_pictures.h"
#include "publish/exports/piece_models.h"
#include "publish/exports/tabletop.h"
#include "publish/print/card_set.h"

namespace cubewright {
namespace {

using Outcome = Result<Exported, ExportError>;

Outcome writeOne(const QByteArray& bytes, const Destination& destination, const Job& job) {
    if (job.stopped())
        return ExportError(PrintError{PrintError::Cause::Stopped});
    if (const std::optional<DiskError> error = writeExport(destination.path, bytes, destination.deckPath))
        return ExportError(*error);
    return Exported();
}

Outcome writePdf(const PrintRun& run, Paper paper, const Destination& destination, const Job& job) {
    const Printout printout = pdfOf(run, paper, job);
    Outcome outcome = writeOne(printout.pdf, destination, job);
    if (outcome)
        outcome->pages = printout.pages;
    return outcome;
}

Outcome writeMany(const Result<FolderPlan, PrintError>& plan, const Destination& destination, const Job& job) {
    if (!plan)
        return ExportError(plan.error());
    if (const std::optional<ExportError> error = writeFolder(*plan, destination, job))
        return *error;
    Exported exported;
    for (const PlannedFile& file : plan->files)
        exported.files.append(file.name);
    return exported;
}

Deck withOnly(const Deck& deck, const std::vector<std::size_t>& cards) {
    Deck part = deck;
    part.cards.clear();
    for (const std::size_t card : cards)
        part.cards.push_back(deck.cards[card]);
    return part;
}

Outcome writeBurrTools(const Deck& deck, Compression compression, const Destination& destination, const Job& job) {
    const auto bytes = xmpuzzleOf(deck, compression, job);
    if (bytes)
        return writeOne(*bytes, destination, job);
    FileError error = bytes.error();
    error.path = destination.path;
    return ExportError(error);
}

Outcome write(const DeckIndex& index, const std::vector<std::size_t>& cards, ExportFormat format,
              const ExportOptions& options, const Destination& destination, const Job& job) {
    using enum ExportFormat;
    switch (format) {
    case Png:
    case Svg:
        return writeMany(cardPictureFiles(index, format, options), destination, job);
    case Tabletop:
        return writeMany(tabletopFiles(index, options, destination.path), destination, job);
    case Stl:
        return writeMany(stlFiles(index.deck(), options), destination, job);
    case Csv:
        return writeOne(tasksCsv(withOnly(index.deck(), cards), options.csv, job), destination, job);
    case BurrTools:
        return writeBurrTools(withOnly(index.deck(), cards), options.compression, destination, job);
    default:
        const double planning = format == Answers ? 0.2 : 0;
        const PlannedRun run = pagesOf(index, format, options, job.part(0, planning));
        if (!run)
            return ExportError(run.error());
        return writePdf(*run, options.print.paper, destination, job.part(planning, 1));
    }
}

} // namespace

Outcome exportDeck(const DeckIndex& index, ExportFormat format, const ExportOptions& options,
                   const Destination& destination, const Job& job) {
    // Some formats need no cards, and the others say themselves that they have none.
    const auto chosen = chosenCards(index, options.print.choice);
    if (!chosen && chosen.error().cause != PrintError::Cause::NoCards)
        return ExportError(chosen.error());
    const std::vector<std::size_t> cards = chosen ? *chosen : std::vector<std::size_t>();
    Outcome outcome = write(index, cards, format, options, destination, job);
    if (outcome)
        outcome->cards = static_cast<int>(cards.size());
    return outcome;
}

PlannedRun pagesOf(const DeckIndex& index, ExportFormat format, const ExportOptions& options, const Job& job) {
    using enum ExportFormat;
    switch (format) {
    case Cards:
        return planCardSheets(index, options.print);
    case Answers:
        return planAnswerBook(index, options.print, job);
    case Rules:
        return planRulesSheet(index, options.print);
    case Calibration:
        return planCalibration(options.print, options.print.cell.value_or(index.deck().print.cell));
    case Png:
    case Svg:
        return planCardPictures(index, format, options);
    case Tabletop:
        return planTabletopSheets(index, options.print);
    case Stl:
        return planModelPictures(index);
    case Csv:
    case BurrTools:
        break;
    }
    return PrintRun();
}

} // namespace cubewright
