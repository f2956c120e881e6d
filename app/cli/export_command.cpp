#include "command.h"
#include "deck/model/deck_index.h"
#include "deck/model/deck_limits.h"
#include "publish/exports/export_deck.h"
#include "publish/exports/print_messages.h"

namespace cubewright::cli {
namespace {

template <typename Item, std::size_t Count>
QStringList namesOf(const std::array<Item, Count>& items) {
    QStringList names;
    for (const Item& item : items)
        names.append(QString::fromUtf8(item.name));
    return names;
}

std::vector<std::string> idsIn(const QStringList& words) {
    std::vector<std::string> ids;
    for (const QString& word : words)
        ids.push_back(word.toStdString());
    return ids;
}

class ExportCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    void declare(Arguments& arguments) override {
        arguments.addCommand("export", tr("Print the cards at true scale, or write the deck for other programs."),
                             {"my.cubedeck --format pdf -o cards.pdf",
                              "my.cubedeck --format pdf -o easy.pdf --tier easy --sides long-edge --offset-x -0.5",
                              "my.cubedeck --format answers -o answers.pdf --paper letter",
                              "my.cubedeck --format png -o shop --size mat --backs",
                              "my.cubedeck --format stl -o pieces --cell 20 --clearance 0.2"});
        arguments.addChoice({"--format", "F",
                             tr("A file: pdf (the cards), answers, rules, calibration, csv or xmpuzzle (BurrTools). "
                                "A folder: png, svg, tts (Tabletop Simulator) or stl."),
                             true},
                            m_format, namesOf(exportFormats));
        arguments.addText({"-o,--output", "PATH", tr("Write to this file, replacing it, or into this folder."), true},
                          m_destination.path);
        arguments.addFlag({"--force", "", tr("In a folder, also replace files that Cubewright did not make.")},
                          m_destination.replacesOthers);
        arguments.addTexts({"--tier", "ID", tr("Take only the cards of these tiers.")}, m_tiers);
        arguments.addTexts({"--card", "ID", tr("Take only these cards, besides those of --tier.")}, m_cards);
        arguments.addLength({"--cell", "MM", tr("Use this edge of a cube, instead of the deck's (15).")},
                            m_options.print.cell, limits::smallestCellMm, limits::largestCellMm);
        arguments.addChoice({"--theme", "THEME", tr("“colour” or “low-ink”, instead of the deck's.")}, m_theme,
                            m_themes);
        declareForPaper(arguments);
        declareForPrograms(arguments);
    }

    Outcome run(const Input& input) override {
        const ExportFormat format = exportFormats[namesOf(exportFormats).indexOf(m_format)].format;
        m_destination.deckPath = input.deckName;
        const DeckIndex index(input.deck);
        const auto exported = exportDeck(index, format, options(), m_destination, input.job);
        if (!exported)
            return refusalOf(exported.error(), input.deckName);
        Outcome outcome{.json = {{"output", m_destination.path.toStdString()},
                                 {"format", m_format.toStdString()},
                                 {"cards", exported->cards}},
                        .text = sentence(*exported, m_destination.path) + u'\n'};
        if (isOnPaper(format))
            outcome.json["pages"] = exported->pages;
        for (const QString& file : exported->files)
            outcome.json["files"].push_back(file.toStdString());
        if (format == ExportFormat::Cards)
            outcome.text += tr("Print at 100 % (actual size), so that the pieces fit the footprints.") + u'\n';
        return outcome;
    }

private:
    void declareForPaper(Arguments& arguments) {
        using Limits = PrinterCorrection;
        arguments.addChoice({"--paper", "SIZE", tr("“a4” (the default) or “letter”.")}, m_paper,
                            {QStringLiteral("a4"), QStringLiteral("letter")});
        arguments.addChoice({"--sides", "HOW",
                             tr("pdf: “front” (the default), backs for duplex on the “long-edge” or "
                                "the “short-edge”, or backs to “fold” over.")},
                            m_sides, m_waysOfSides);
        arguments.addLength(
            {"--scale-x", "PERCENT", tr("pdf: stretch across the sheet, as the calibration page says.")}, m_scaleX,
            100 * Limits::leastScale, 100 * Limits::mostScale);
        arguments.addLength({"--scale-y", "PERCENT", tr("pdf: the same down the sheet.")}, m_scaleY,
                            100 * Limits::leastScale, 100 * Limits::mostScale);
        arguments.addLength({"--offset-x", "MM", tr("pdf: move duplex backs to the right, as seen on the back.")},
                            m_offsetX, -Limits::mostOffset, Limits::mostOffset);
        arguments.addLength({"--offset-y", "MM", tr("pdf: move them down.")}, m_offsetY, -Limits::mostOffset,
                            Limits::mostOffset);
    }

    void declareForPrograms(Arguments& arguments) {
        arguments.addChoice(
            {"--size", "NAME",
             tr("png, svg: a print shop's size, instead of the deck's: %1.").arg(namesOf(shopSizes).join(u", "))},
            m_size, namesOf(shopSizes));
        arguments.addFlag({"--backs", "", tr("png, svg: add a file for each card's back.")}, m_options.withBacks);
        arguments.addText({"--url", "ADDRESS", tr("tts: the web folder that you will upload the files to.")},
                          m_options.assetAddress);
        arguments.addLength({"--clearance", "MM", tr("stl: set every face back so far.")}, m_options.clearance, 0,
                            mostStlCut);
        arguments.addLength({"--bevel", "MM", tr("stl: take so much off every outer edge.")}, m_options.bevel, 0,
                            mostStlCut);
        arguments.addFlag({"--semicolons", "", tr("csv: use semicolons and decimal commas.")}, m_semicolons);
        arguments.addFlag({"--plain", "", tr("xmpuzzle: do not compress the file.")}, m_plain);
    }

    ExportOptions options() const {
        ExportOptions options = m_options;
        options.print.paper = m_paper == u"letter" ? Paper::Letter : Paper::A4;
        options.print.correction = {m_scaleX.value_or(100) / 100, m_scaleY.value_or(100) / 100, m_offsetX.value_or(0),
                                    m_offsetY.value_or(0)};
        options.print.choice = {idsIn(m_tiers), idsIn(m_cards)};
        if (!m_sides.isEmpty())
            options.print.sides = static_cast<Sides>(m_waysOfSides.indexOf(m_sides));
        if (!m_theme.isEmpty())
            options.print.theme = static_cast<CardTheme>(m_themes.indexOf(m_theme));
        if (!m_size.isEmpty())
            options.shopSize = shopSizes[namesOf(shopSizes).indexOf(m_size)];
        options.csv = m_semicolons ? CsvStyle::Semicolons : CsvStyle::Commas;
        options.compression = m_plain ? Compression::None : Compression::Gzip;
        return options;
    }

    static Outcome refusalOf(const ExportError& error, const QString& deckName) {
        if (const auto* disk = std::get_if<DiskError>(&error))
            return Outcome::failure(*disk);
        if (const auto* file = std::get_if<FileError>(&error))
            return Outcome::failure(*file);
        const auto* print = std::get_if<PrintError>(&error);
        if (print == nullptr) {
            return Outcome::failure(Status::BadInput, "FILE_ERROR",
                                    tr("%1 Choose another folder, or add --force to replace it.").arg(sentence(error)));
        }
        const QString message = tr("%1: %2").arg(deckName, sentence(error));
        if (print->cause == PrintError::Cause::UnknownTier || print->cause == PrintError::Cause::UnknownCard)
            return Outcome::failure(Status::BadInput, "INVALID_INPUT", message);
        Outcome outcome = Outcome::failure(Status::AnswerIsNo, "CANNOT_BE_MET", message);
        if (print->needed.width > 0)
            outcome.json["error"]["needed"] = {print->needed.width, print->needed.height};
        return outcome;
    }

    /// In the order of `Sides`, and of `CardTheme`.
    const QStringList m_waysOfSides = QStringLiteral("front long-edge short-edge fold").split(u' ');
    const QStringList m_themes = QStringLiteral("colour low-ink").split(u' ');

    Destination m_destination;
    ExportOptions m_options;
    QString m_format;
    QString m_paper;
    QString m_sides;
    QString m_theme;
    QString m_size;
    QStringList m_tiers;
    QStringList m_cards;
    std::optional<double> m_scaleX;
    std::optional<double> m_scaleY;
    std::optional<double> m_offsetX;
    std::optional<double> m_offsetY;
    bool m_semicolons = false;
    bool m_plain = false;
};

} // namespace

std::unique_ptr<Command> exportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace cubewright::cli
