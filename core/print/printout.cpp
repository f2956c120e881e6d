#include "print/printout.h"

#include "deck/deck_index.h"
#include "print/pdf_pages.h"

namespace cubewright {

Printout pdfOf(const PrintRun& run, Paper paper, const Job& job) {
    PdfPages pdf(paper, run.title);
    for (const PrintedPage& page : run.pages) {
        page.paint(pdf.addPage(page.size.width > page.size.height ? QPageLayout::Landscape : QPageLayout::Portrait));
        job.report(pdf.count() / static_cast<double>(run.pages.size()));
        if (job.stopped())
            break;
    }
    return pdf.finish();
}

Result<Printout, PrintError> printCards(const Deck& deck, const PrintOptions& options, const Job& job) {
    const DeckIndex index(deck);
    const PlannedRun run = planCardSheets(index, options);
    if (!run)
        return run.error();
    return pdfOf(*run, options.paper, job);
}

Result<Printout, PrintError> printAnswers(const Deck& deck, const PrintOptions& options, const Job& job) {
    const DeckIndex index(deck);
    const PlannedRun run = planAnswerBook(index, options, job);
    if (!run)
        return run.error();
    return pdfOf(*run, options.paper, job);
}

} // namespace cubewright
