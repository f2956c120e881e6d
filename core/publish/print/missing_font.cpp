#include "publish/print/missing_font.h"

#include "base/paper/lettering.h"
#include "base/paper/text_finder.h"

namespace cubewright {

std::optional<PrintError> missingFontIn(const std::vector<PrintedPage>& pages, const Job& job) {
    std::vector<QStringList> lines(pages.size());
    parallelFor(pages.size(), job, [&](std::size_t page) {
        TextFinder finder;
        QPainter painter(&finder);
        pages[page].paint(painter);
        lines[page] = finder.lines();
        lines[page].removeDuplicates();
    });
    for (const QStringList& onPage : lines) {
        for (const QString& line : onPage) {
            if (const std::optional<char32_t> letter = letterWithoutFont(line))
                return PrintError{.cause = PrintError::Cause::NoFont, .text = line.toStdString(), .letter = *letter};
        }
    }
    return std::nullopt;
}

} // namespace cubewright
