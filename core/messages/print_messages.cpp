#include "messages/print_messages.h"

#include "messages/language.h"

#include <QCoreApplication>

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
            return tr("The deck has no cards to print. Generate some first.");
        case TooBigForCard:
            return tr("With cubes of %1 mm, card “%2” needs %3, and the deck's cards are %4. Choose smaller cubes or "
                      "a larger card size.")
                .arg(figure(error.cell), textOf(error.card), needed, room);
        case TooBigForPaper:
            return tr("With cubes of %1 mm, card “%2” needs %3, and the paper has room for %4. Choose smaller cubes, "
                      "or give the card a smaller target or fewer tasks.")
                .arg(figure(error.cell), textOf(error.card), needed, room);
        case CardSizeTooBigForPaper:
            return tr("The deck's cards are %1, and the paper has room for %2. Choose a smaller card size.")
                .arg(needed, room);
        }
        Q_UNREACHABLE();
    }

private:
    static QString sizeOf(SizeMm size) { return tr("%1 × %2 mm").arg(figure(size.width, 1), figure(size.height, 1)); }
};

} // namespace

QString sentence(const PrintError& error) {
    return PrintMessages::of(error);
}

} // namespace cubewright
