#include "publish/printing/format_texts.h"

#include <QCoreApplication>

namespace cubewright {
namespace {

class Formats {
    Q_DECLARE_TR_FUNCTIONS(cubewright::Formats)

public:
    static FormatTexts of(ExportFormat format) {
        const QString pdf = tr("PDF documents (*.pdf)");
        using enum ExportFormat;
        switch (format) {
        case Cards:
            return {"exportCards", "cards", tr("Cards"), tr("&Cards as PDF…"),
                    tr("Sheets with crop marks. Print at 100 %, so that your pieces fit the footprints."),
                    //: This and its like are the names of files or folders. %1 is the deck's name.
                    tr("%1 cards"), pdf};
        case Answers:
            return {"exportAnswers", "answers", tr("Answer Book"), tr("&Answer Book…"),
                    tr("A solution of every task, layer by layer and step by step."),
                    //: The name of a file, as are those like it below. %1 is the deck's name.
                    tr("%1 answers"), pdf};
        case Rules:
            return {"exportRules",
                    "export-rules",
                    tr("Rules Sheet"),
                    tr("&Rules Sheet…"),
                    tr("The pieces needed, dealing, the die, the clock and scoring."),
                    tr("%1 rules"),
                    pdf};
        case Calibration:
            return {"exportCalibration",
                    "export-ruler",
                    tr("Calibration"),
                    tr("Ca&libration Page…"),
                    tr("Print it, measure it, and enter the figures below. Your cards then come out at true scale, "
                       "with each back behind its front."),
                    tr("%1 calibration"),
                    pdf};
        case Png:
            return {"exportPng",
                    "picture",
                    tr("PNG Pictures"),
                    tr("&PNG for Print Shops…"),
                    tr("A picture of each card at 300 dpi, with bleed. The preview shows the cut, and the safe zone "
                       "as a dashed line."),
                    tr("%1 PNG")};
        case Svg:
            return {"exportSvg",
                    "export-drawing",
                    tr("SVG Drawings"),
                    tr("&SVG Drawings…"),
                    tr("A drawing of each card in millimetres, with text that stays text."),
                    tr("%1 SVG")};
        case Tabletop:
            return {"exportTts",
                    "die",
                    tr("Tabletop Simulator"),
                    tr("&Tabletop Simulator…"),
                    tr("Card sheets, the pieces, and a saved object whose menu deals a round. Export into the game's "
                       "folder “Saves/Saved Objects”."),
                    tr("%1 Tabletop Simulator")};
        case Stl:
            return {"exportStl",
                    "export-model",
                    tr("3D Printing"),
                    tr("STL for &3D Printing…"),
                    tr("A watertight STL model of each piece, lying on a good face."),
                    tr("%1 STL")};
        case Csv:
            return {"exportCsv",
                    "export-table",
                    tr("Spreadsheet"),
                    tr("CS&V for Spreadsheets…"),
                    tr("A CSV table with a row for each task: its pieces, its solutions and its effort."),
                    tr("%1 tasks"),
                    tr("CSV tables (*.csv)")};
        case BurrTools:
            return {"exportXmpuzzle",
                    "export-burr",
                    tr("BurrTools"),
                    tr("&BurrTools Puzzle…"),
                    tr("An .xmpuzzle file with the pieces, and a problem for each task."),
                    QStringLiteral("%1"),
                    tr("BurrTools puzzles (*.xmpuzzle)")};
        }
        Q_UNREACHABLE();
    }
};

} // namespace

FormatTexts textsOf(ExportFormat format) {
    return Formats::of(format);
}

} // namespace cubewright
