#include "command.h"
#include "deck/deck_limits.h"
#include "messages/print_messages.h"
#include "print/printout.h"
#include "storage/safe_file.h"

namespace cubewright::cli {
namespace {

class ExportCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    void declare(Arguments& arguments) override {
        arguments.addCommand("export", tr("Print the cards at true scale, or their answer book."),
                             {"my.cubedeck --format pdf -o cards.pdf",
                              "my.cubedeck --format pdf -o cards.pdf --cell 13 --paper letter",
                              "my.cubedeck --format answers -o answers.pdf"});
        arguments.addChoice({"--format", "F", tr("“pdf” for the cards, “answers” for the answer book."), true},
                            m_format, {QStringLiteral("pdf"), QStringLiteral("answers")});
        arguments.addText({"-o,--output", "PATH", tr("Write to this file, replacing it."), true}, m_output);
        arguments.addLength({"--cell", "MM", tr("Use this edge of a cube, instead of the deck's (15).")}, m_cell,
                            limits::smallestCellMm, limits::largestCellMm);
        arguments.addChoice({"--paper", "SIZE", tr("“a4” (the default) or “letter”.")}, m_paper,
                            {QStringLiteral("a4"), QStringLiteral("letter")});
    }

    Outcome run(const Input& input) override {
        const bool isCards = m_format == u"pdf";
        const PrintOptions options{.cell = m_cell, .paper = m_paper == u"letter" ? Paper::Letter : Paper::A4};
        const auto printout = (isCards ? printCards : printAnswers)(input.deck, options, input.job);
        if (!printout) {
            return Outcome::failure(Status::AnswerIsNo, "CANNOT_BE_MET",
                                    tr("%1: %2").arg(input.deckName, sentence(printout.error())));
        }
        if (const std::optional<FileError> error = writeExport(m_output, printout->pdf, input.deckName))
            return Outcome::failure(*error);
        QString text = tr("Wrote %Ln page(s) to %1.", nullptr, printout->pages).arg(m_output) + u'\n';
        if (isCards)
            text += tr("Print at 100 % (actual size), so that the pieces fit the footprints.") + u'\n';
        return {.json = {{"output", m_output.toStdString()},
                         {"format", m_format.toStdString()},
                         {"cards", input.deck.cards.size()},
                         {"pages", printout->pages}},
                .text = text};
    }

private:
    QString m_format;
    QString m_output;
    QString m_paper;
    std::optional<double> m_cell;
};

} // namespace

std::unique_ptr<Command> exportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace cubewright::cli
