#include "publish/exports/print_messages.h"

#include "base/support/result.h"
#include "base/translation/language.h"
#include "deck/storage/file_messages.h"

#include <QCoreApplication>
#include <QDir>

namespace cubewright {
namespace {

class PrintMessages {
    Q_DECLARE_TR_FUNCTIONS(PrintMessages)

public:
    static QString of(const PrintError& error) {
        const QString needed = sizeOf(error.needed);
        const QString room = sizeOf(error.room);
        using enum PrintError::Cause;
        switch (error.cause) {
        case Stopped:
            return tr("The export was cancelled.");
        case NoCards:
            return tr("There are no cards to print. Generate some first.");
        case NoPieces:
            return tr("The deck has no finished pieces. Draw some first.");
        case UnknownTier:
            return tr("The deck has no tier “%1”.").arg(textOf(error.card));
        case UnknownCard:
            return tr("The deck has no card “%1”.").arg(textOf(error.card));
        case TooBigForCard:
            return tr("With cubes of %1 mm, card “%2” does not fit on %4, and a footprint is never shrunk. All the "
                      "cards "
                      "would fit on %3. Choose a larger card size or smaller cubes.")
                .arg(figure(error.cell), textOf(error.card), needed, room);
        case TooBigForPaper:
            return tr("With cubes of %1 mm, card “%2” needs %3, and the paper has room for %4. Choose smaller cubes, "
                      "or give the card a smaller target or fewer tasks.")
                .arg(figure(error.cell), textOf(error.card), needed, room);
        case CardSizeTooBigForPaper:
            return tr("The deck's cards are %1, and the paper has room for %2. Choose a smaller card size.")
                .arg(needed, room);
        case TooBigToFold:
            return tr("With its back, card “%1” needs %2, and the paper has room for %3. Print on both sides instead, "
                      "or choose a smaller card size.")
                .arg(textOf(error.card), needed, room);
        case TooBigForPicture:
            return tr("Card “%1” needs %2, and a picture may be at most %3. Choose smaller cubes or a smaller card "
                      "size, or export SVG.")
                .arg(textOf(error.card), needed, room);
        }
        Q_UNREACHABLE();
    }

    static QString of(const FileInTheWay& error) {
        return tr("%1 is already there, and was not made by Cubewright. Nothing was written.")
            .arg(QDir::toNativeSeparators(error.path));
    }

    static QString of(const Exported& exported, const QString& path) {
        if (exported.pages > 0)
            return tr("Wrote %Ln page(s) to %1.", nullptr, exported.pages).arg(path);
        if (!exported.files.isEmpty())
            return tr("Wrote %Ln file(s) to %1.", nullptr, static_cast<int>(exported.files.size())).arg(path);
        return tr("Wrote %1.").arg(path);
    }

private:
    static QString sizeOf(SizeMm size) { return tr("%1 × %2 mm").arg(figure(size.width, 1), figure(size.height, 1)); }
};

} // namespace

QString sentence(const PrintError& error) {
    return PrintMessages::of(error);
}

QString sentence(const ExportError& error) {
    return std::visit(Overloaded{[](const DiskError& cause) { return sentence(cause); },
[](const FileError& cause) { return sentence(cause); },
                                 [](const auto& cause) { return PrintMessages::of(cause); }},
                      error);
}

QString sentence(const Exported& exported, const QString& path) {
    return PrintMessages::of(exported, QDir::toNativeSeparators(path));
}

} // namespace cubewright
