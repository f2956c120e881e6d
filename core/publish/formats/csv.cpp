#include "publish/exchange/task_table.h"
#include "publish/formats/formats.h"

namespace cubewright {
namespace {

FormatTexts csvTexts() {
    return {.name = Formats::tr("Spreadsheet"),
            .menuItem = Formats::tr("CS&V for Spreadsheets…"),
            .description =
                Formats::tr("A CSV table with a row for each task: its pieces, its solutions and its effort."),
            //: The name of a file or a folder. %1 is the deck's name.
            .fileName = Formats::tr("%1 tasks"),
            .filter = Formats::tr("CSV tables (*.csv)")};
}

MadeContent csvContent(const ExportRequest& request) {
    return ExportContent(
        tasksCsv(request.deckOfChosenCards(), request.options.csv, request.job, request.options.print.steps));
}

} // namespace

constexpr ExportFormat formats::csv{
    .name = "csv",
    .ending = "csv",
    .action = "exportCsv",
    .icon = "export-table",
    .group = ExportFormat::Group::OtherPrograms,
    .takes = {.cards = true, .separator = true, .steps = true},
    .texts = csvTexts,
    .make = csvContent,
};

} // namespace cubewright
