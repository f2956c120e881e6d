#include "deck/model/deck_index.h"
#include "publish/formats/formats.h"

namespace cubewright {
namespace {

FormatTexts calibrationTexts() {
    return {.name = Formats::tr("Calibration"),
            .menuItem = Formats::tr("Ca&libration Page…"),
            .description = Formats::tr("Print it, measure it, and enter the figures below. Your cards then come out at "
                                       "true scale, with each back behind its front."),
            //: The name of a file or a folder. %1 is the deck's name.
            .fileName = Formats::tr("%1 calibration"),
            .filter = Formats::tr("PDF documents (*.pdf)")};
}

PlannedRun calibrationPages(const ExportRequest& request) {
    const PrintOptions& options = request.options.print;
    return planCalibration(options, options.cell.value_or(request.index.deck().print.cell));
}

} // namespace

constexpr ExportFormat formats::calibration{
    .name = "calibration",
    .ending = "pdf",
    .action = "exportCalibration",
    .icon = "export-ruler",
    .group = ExportFormat::Group::AtHome,
    .needs = ExportFormat::Needs::Nothing,
    .takes = {.paper = true, .sides = true, .measurements = true},
    .texts = calibrationTexts,
    .pages = calibrationPages,
};

} // namespace cubewright
