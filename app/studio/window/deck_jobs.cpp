#include "window/deck_jobs.h"

#include "document/document.h"
#include "generator/generator.h"
#include "generator/reroll.h"
#include "messages/file_messages.h"
#include "messages/language.h"
#include "messages/print_messages.h"
#include "messages/refusal_messages.h"
#include "storage/safe_file.h"

#include <QDir>

namespace cubewright {

Paper usualPaper(const QLocale& locale) {
    // Where US Letter is the paper that shops sell.
    constexpr std::array letter{QLocale::Belize,       QLocale::Canada,      QLocale::Chile,      QLocale::Colombia,
                                QLocale::CostaRica,    QLocale::Guatemala,   QLocale::Mexico,     QLocale::Nicaragua,
                                QLocale::Panama,       QLocale::Philippines, QLocale::PuertoRico, QLocale::ElSalvador,
                                QLocale::UnitedStates, QLocale::Venezuela};
    return std::ranges::count(letter, locale.territory()) > 0 ? Paper::Letter : Paper::A4;
}

DeckJobs::DeckJobs(Document& document) : m_document(document) {
    // Cards made for the deck as it was would wipe out the change, or land in another deck.
    connect(&document, &Document::deckChanged, this, [this] {
        if (m_generating && m_runner.isRunning()) {
            m_runner.cancel();
            emit succeeded(tr("Generating was cancelled, because the deck has changed."));
        }
    });
    connect(&m_runner, &JobRunner::ranOutOfMemory, this, [this] {
        emit failed(tr("There is not enough memory"), tr("Close other programs, or try with fewer cards."));
    });
}

void DeckJobs::generate(const QString& seed) {
    const auto compute = [snapshot = m_document.snapshot(), seed = seed.toStdString()](const Job& job) {
        return generateDeck(snapshot->deck, {.seed = seed}, job);
    };
    m_generating = true;
    m_runner.start(compute, [this](const Result<Deck, Refusal>& deck) {
        if (!deck) {
            emit failed(tr("No cards were generated"), sentence(deck.error()));
        } else if (*deck == m_document.deck()) {
            emit succeeded(tr("This seed gives the cards that the deck already has. Try a fresh seed."));
        } else {
            m_document.change(*deck, tr("Generate Cards"));
            emit generated();
            emit succeeded(tr("Generated the cards from the seed “%1”.").arg(textOf(m_document.deck().seed)));
        }
    });
    emit started(tr("Generating cards…"));
}

void DeckJobs::reroll(const QStringList& cards) {
    if (m_runner.isRunning())
        return emit succeeded(tr("Wait for the running job, or cancel it."));
    std::set<std::string> ids;
    for (const QString& card : cards)
        ids.insert(card.toStdString());
    const auto compute = [snapshot = m_document.snapshot(), ids](const Job& job) {
        return rerollCards(snapshot->deck, ids, freshSeed(), job);
    };
    m_generating = true;
    m_runner.start(compute, [this](const Result<Deck, Refusal>& deck) {
        if (!deck)
            return emit failed(tr("No cards were re-rolled"), sentence(deck.error()));
        const int changed = std::transform_reduce(deck->cards.begin(), deck->cards.end(),
                                                  m_document.deck().cards.begin(), 0, std::plus(), std::not_equal_to());
        m_document.change(*deck, tr("Re-roll Cards"));
        emit succeeded(changed > 0 ? tr("Re-rolled %Ln card(s).", nullptr, changed)
                                   : tr("Only cards that have a tier and are not locked can be re-rolled."));
    });
    emit started(tr("Re-rolling cards…"));
}

void DeckJobs::exportPdf(Export what, Paper paper, const QString& path) {
    const auto compute = [snapshot = m_document.snapshot(), what, paper](const Job& job) {
        return (what == Export::Cards ? printCards : printAnswers)(snapshot->deck, {.paper = paper}, job);
    };
    m_generating = false;
    // The file is written on delivery, so a cancelled export never leaves one.
    m_runner.start(compute, [this, path, deckPath = m_document.path()](const Result<Printout, PrintError>& printout) {
        writePdf(printout, path, deckPath);
    });
    emit started(what == Export::Cards ? tr("Exporting the cards…") : tr("Exporting the answer book…"));
}

void DeckJobs::cancel() {
    if (!m_runner.isRunning())
        return;
    m_runner.cancel();
    emit succeeded(m_generating ? tr("Cancelled. The deck is as it was.") : tr("Cancelled. No file was written."));
}

void DeckJobs::writePdf(const Result<Printout, PrintError>& printout, const QString& path, const QString& deckPath) {
    if (!printout)
        emit failed(tr("Nothing was exported"), sentence(printout.error()));
    else if (const std::optional<FileError> error = writeExport(path, printout->pdf, deckPath))
        emit failed(tr("Nothing was exported"), sentence(*error));
    else
        emit succeeded(tr("Wrote %Ln page(s) to %1.", nullptr, printout->pages).arg(QDir::toNativeSeparators(path)));
}

} // namespace cubewright
