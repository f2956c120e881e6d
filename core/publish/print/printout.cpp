#include "publish/print/printout.h"

#include "base/paper/pdf_pages.h"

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

} // namespace cubewright
