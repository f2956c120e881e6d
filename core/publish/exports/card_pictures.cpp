#include "publish/exports/card_pictures.h"

#include "publish/exports/picture_files.h"
#include "publish/print/card_set.h"

namespace cubewright {

PlannedRun planCardPictures(const DeckIndex& index, ExportFormat format, const ExportOptions& options) {
    constexpr double longestPng = 600; // a square of this side takes 200 MB to draw
    const std::optional<ShopSize>& shop = options.shopSize;
    const auto set = CardSet::of(index, options.print, shop ? shop->card : index.deck().print.card,
                                 options.withBacks ? CardSet::Pairing::AsInDeck : CardSet::Pairing::None);
    if (!set)
        return set.error();
    const bool isPng = format == ExportFormat::Png;
    const double bleed = shop ? shop->bleed : isPng ? eighthOfAnInch : 0;
    const QString ending = isPng ? QStringLiteral(".png") : QStringLiteral(".svg");
    // Every card of the deck is named, so that exporting a few never replaces the files of others.
    FileNames names;
    const QStringList fronts = names.forIds(idsOf(index.deck().cards), QStringLiteral("card"));
    QStringList backs;
    for (const QString& front : fronts)
        backs.append(names.take(front + QStringLiteral("-back")));

    PrintRun run{.isTwoSided = options.withBacks};
    for (const CutCard& card : (*set)->cards()) {
        const SizeMm size = shop ? shop->card : index.deck().print.card.value_or((*set)->sizeOf(card));
        if (isPng && std::max(size.width, size.height) > longestPng) {
            return PrintError{
                PrintError::Cause::TooBigForPicture, index.deck().cards[card.front].id, size, {longestPng, longestPng}};
        }
        const auto addPage = [&](const QStringList& stems, auto paintSide) {
            const auto paint = [set = *set, card, size, bleed, paintSide](QPainter& painter) {
                painter.translate(bleed, bleed);
                std::invoke(paintSide, *set, painter, card, size, bleed);
            };
            run.pages.push_back({{size.width + 2 * bleed, size.height + 2 * bleed},
                                 {paint},
                                 stems[static_cast<qsizetype>(card.front)] + ending,
                                 bleed});
        };
        addPage(fronts, &CardSet::paintFront);
        if (options.withBacks)
            addPage(backs, &CardSet::paintBack);
    }
    return run;
}

Result<FolderPlan, PrintError> cardPictureFiles(const DeckIndex& index, ExportFormat format,
                                                const ExportOptions& options) {
    const PlannedRun run = planCardPictures(index, format, options);
    if (!run)
        return run.error();
    FolderPlan plan;
    for (const PrintedPage& page : run->pages) {
        plan.files.push_back({page.name, [page, format] {
                                  return format == ExportFormat::Png ? pngOf(page, shopDotsPerInch / 25.4)
                                                                     : svgOf(page);
                              }});
    }
    return plan;
}

} // namespace cubewright
