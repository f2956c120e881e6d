#include "publish/exchange/xmpuzzle_writer.h"
#include "publish/formats/formats.h"

namespace cubewright {
namespace {

FormatTexts burrToolsTexts() {
    return {.name = Formats::tr("BurrTools"),
            .menuItem = Formats::tr("&BurrTools Puzzle…"),
            .description = Formats::tr("An .xmpuzzle file with the pieces, and a problem for each task."),
            .fileName = QStringLiteral("%1"),
            .filter = Formats::tr("BurrTools puzzles (*.xmpuzzle)")};
}

MadeContent burrToolsContent(const ExportRequest& request) {
    const auto bytes = xmpuzzleOf(request.deckOfChosenCards(), request.options.compression, request.job);
    if (bytes)
        return ExportContent(*bytes);
    FileError error = bytes.error();
    error.path = request.path;
    return ExportError(error);
}

} // namespace

constexpr ExportFormat formats::burrTools{
    .name = "xmpuzzle",
    .ending = "xmpuzzle",
    .action = "exportXmpuzzle",
    .icon = "export-burr",
    .group = ExportFormat::Group::OtherPrograms,
    .needs = ExportFormat::Needs::CardsOrPieces,
    .takes = {.cards = true},
    .texts = burrToolsTexts,
    .make = burrToolsContent,
};

} // namespace cubewright
