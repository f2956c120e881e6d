#include "deck/model/deck_index.h"
#include "publish/exports/piece_models.h"
#include "publish/formats/formats.h"

namespace cubewright {
namespace {

FormatTexts stlTexts() {
    return {.name = Formats::tr("3D Printing"),
            .menuItem = Formats::tr("STL for &3D Printing…"),
            .description = Formats::tr("A watertight STL model of each piece, lying on a good face."),
            //: The name of a file or a folder. %1 is the deck's name.
            .fileName = Formats::tr("%1 STL")};
}

} // namespace

constexpr ExportFormat formats::stl{
    .name = "stl",
    .action = "exportStl",
    .icon = "export-model",
    .group = ExportFormat::Group::OtherPrograms,
    .needs = ExportFormat::Needs::CardsOrPieces,
    .takes = {.solid = true},
    .texts = stlTexts,
    .pages = [](const ExportRequest& request) { return planModelPictures(request.index); },
    .make = [](const ExportRequest& request) { return asContent(stlFiles(request.index.deck(), request.options)); },
};

} // namespace cubewright
