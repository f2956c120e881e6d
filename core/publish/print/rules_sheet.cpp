#include "base/paper/lettering.h"
#include "base/paper/pdf_pages.h"
#include "deck/model/pieces_needed.h"
#include "deck/model/scoring.h"
#include "publish/print/card_set.h"
#include "publish/print/logo.h"
#include "publish/print/palette.h"
#include "publish/print/printout.h"
#include "publish/print/rules_words.h"

#include <set>

namespace cubewright {
namespace {

constexpr double rulesMargin = 14;
constexpr double lineHeight = 4.5;
const Lettering body{3.15, QFont::Normal, darkInk, Qt::AlignLeft};

/// A cut stone around the origin, two units wide.
void paintGem(QPainter& painter, const QColor& colour) {
    const QPolygonF stone{{-1, -0.3}, {-0.55, -0.85}, {0.55, -0.85}, {1, -0.3}, {0, 0.95}};
    painter.setPen(roundPen(colour.darker(170), 0.07));
    painter.setBrush(colour);
    painter.drawPolygon(stone);
    painter.setBrush(tint(colour, 0.5));
    painter.drawPolygon(stone.first(4));
    painter.setBrush(tint(colour, 0.75));
    painter.drawPolygon(QPolygonF{{-0.4, -0.3}, {0, -0.85}, {0.4, -0.3}, {0, 0.95}});
}

/// Sets its parts one below the other, on as many pages as the pieces and the tiers need.
class RulesSheet {
public:
    RulesSheet(const DeckIndex& index, const PrintOptions& options, std::vector<std::size_t> cards)
        : m_design(std::make_shared<CardDesign>(index, options)), m_words(m_design->words), m_cards(std::move(cards)),
          m_paper(sizeOf(options.paper)), m_width(m_paper.width - 2 * rulesMargin), m_inks(m_design->inksOf({})) {}

    PrintRun plan() {
        m_run = {dotted({m_design->title, m_words.translate("Print", "Rules")}), {{m_paper}}};
        addTitle();
        addHeading(m_words.translate("Print", "What you need"));
        addText(equipmentOf(*m_design));
        addPieces();
        addHeading(m_words.translate("Print", "A round"));
        const std::vector<Paragraph> steps = stepsOfARound(*m_design, m_cards);
        addColumns({steps[0], steps[1]}, 1);
        addColumns({steps[2], steps[3]}, 3);
        addTiers();
        addHeading(m_words.translate("Print", "Scoring"), 45);
        addGems();
        addText(m_words.translate("Print", "Agree on one of three ways to hand out the gems:"));
        m_top += 2;
        addColumns(waysToScore(m_words));
        addText(howToWin(m_words), QFont::DemiBold);
        return std::move(m_run);
    }

private:
    /// `paint` gets a row of the page's width. `kept` is how much must follow on the same page.
    void addRow(double height, std::function<void(QPainter&, const QRectF&)> paint, double kept = 0) {
        if (m_top + height + kept > m_paper.height - rulesMargin + 2) {
            m_run.pages.push_back({m_paper});
            m_top = rulesMargin;
        }
        m_run.pages.back().parts.emplace_back(
            [paint = std::move(paint), row = QRectF(rulesMargin, m_top, m_width, height)](QPainter& painter) {
                paint(painter, row);
            });
        m_top += height;
    }

    void addTitle() {
        const QString rules = m_words.translate("Print", "Rules");
        const QString players = m_words.translate("Print", "Players: 1 to %1").arg(m_design->index.deck().players);
        addRow(22, [design = m_design, inks = m_inks, rules, players](QPainter& painter, const QRectF& row) {
            design->paintBand(painter, row, 3, inks);
            QRectF text = row.adjusted(design->savesInk() ? 0 : 7, 0, -7, 0);
            if (const QImage& logo = design->logo; !logo.isNull()) {
                const double width = std::clamp(16.0 * logo.width() / logo.height(), 16.0, 44.0);
                const QRectF plate(row.right() - width - 3, row.top() + 3, width, 16);
                painter.setPen(Qt::NoPen);
                painter.setBrush(Qt::white);
                painter.drawRoundedRect(plate, 2, 2);
                paintLogo(painter, plate.adjusted(1.5, 1.5, -1.5, -1.5), logo);
                text.setRight(plate.left() - 5);
            }
            const bool hasTitle = !design->title.isEmpty();
            paintText(painter, text.translated(0, -2.6), hasTitle ? design->title : rules,
                      {8, QFont::Bold, inks.onBand, Qt::AlignLeft});
            paintText(painter, text.translated(0, 5.2), dotted({hasTitle ? rules : QString(), players}),
                      {3.5, QFont::Medium, inks.onBand, Qt::AlignLeft});
        });
    }

    void addHeading(const QString& heading, double kept = 22) {
        const auto paint = [heading, colour = m_inks.accent](QPainter& painter, const QRectF& row) {
            const Lettering style{4.6, QFont::Bold, colour, Qt::AlignLeft};
            const double middle = row.bottom() - 5.4;
            paintText(painter, {row.left(), middle, row.width(), 0}, heading, style);
            painter.setPen(QPen(tint(colour, 0.3), 0.25));
            painter.drawLine(QLineF(row.left() + widthOf(heading, style) + 3, middle, row.right(), middle));
        };
        addRow(13.5, paint, kept);
    }

    void addText(const QString& text, QFont::Weight weight = QFont::Normal) {
        Lettering style = body;
        style.weight = weight;
        for (const QString& line : wrapped(text, m_width, style))
            addRow(lineHeight,
                   [line, style](QPainter& painter, const QRectF& row) { paintText(painter, row, line, style); });
    }

    /// Side by side, and numbered from `first` if that is given.
    void addColumns(const std::vector<Paragraph>& paragraphs, std::optional<int> first = {}) {
        constexpr double gap = 6;
        const double indent = first ? 8 : 0;
        const double width = (m_width + gap) / static_cast<double>(paragraphs.size()) - gap - indent;
        std::vector<QStringList> columns;
        qsizetype lines = 0;
        for (const Paragraph& paragraph : paragraphs)
            lines = std::max(lines, columns.emplace_back(wrapped(paragraph.text, width, body)).size());
        const auto paint = [=, colour = m_inks.accent](QPainter& painter, const QRectF& row) {
            for (int column = 0; column < std::ssize(columns); ++column) {
                QRectF line(row.left() + column * (indent + width + gap) + indent, row.top(), width, lineHeight);
                if (first)
                    paintDisc(painter, {line.left() - 5.3, line.center().y()}, 5.4, QString::number(*first + column),
                              colour);
                paintText(painter, line, paragraphs[column].heading, {3.5, QFont::Bold, darkInk, Qt::AlignLeft});
                line.translate(0, 0.5);
                for (const QString& text : columns[column]) {
                    line.translate(0, lineHeight);
                    paintText(painter, line, text, body);
                }
            }
        };
        addRow(static_cast<double>(lines + 1) * lineHeight + 3, paint);
    }

    void addPieces() {
        const std::vector<int> needed = piecesNeeded(m_design->index, m_cards);
        std::vector<std::pair<const Piece*, int>> shown;
        for (std::size_t piece = 0; piece < needed.size(); ++piece) {
            if (needed[piece] > 0)
                shown.emplace_back(&m_design->index.deck().pieces[piece], needed[piece]);
        }
        constexpr std::ptrdiff_t perRow = 8;
        const CardPainter cards(*m_design);
        for (std::ptrdiff_t start = 0; start < std::ssize(shown); start += perRow) {
            const std::vector some(shown.begin() + start, shown.begin() + std::min(start + perRow, std::ssize(shown)));
            addRow(19, [cards, some](QPainter& painter, const QRectF& row) {
                QRectF tile(row.left(), row.top() + 1, row.width() / perRow, row.height() - 1);
                for (const auto& [piece, copies] : some) {
                    cards.paintPicture(painter, {piece->id, copies}, tile);
                    tile.translate(tile.width(), 0);
                }
            });
        }
    }

    void addTableRow(const QStringList& cells, const Lettering& style, std::optional<QColor> swatch = {}) {
        addRow(5.6, [=](QPainter& painter, const QRectF& row) {
            const double width = row.width() / static_cast<double>(cells.size() + 1);
            paintText(painter, {row.left() + 6, row.top(), 2 * width - 8, row.height()}, cells.front(), style);
            for (int cell = 1; cell < cells.size(); ++cell)
                paintText(painter, {row.left() + (cell + 1) * width, row.top(), width - 2, row.height()}, cells[cell],
                          style);
            painter.setPen(QPen(tint(quietInk, 0.2), 0.15));
            painter.drawLine(row.bottomLeft(), row.bottomRight());
            if (swatch) {
                painter.setBrush(*swatch);
                painter.drawRoundedRect(QRectF(row.left(), row.center().y() - 1.8, 3.6, 3.6), 0.9, 0.9);
            }
        });
    }

    void addTiers() {
        struct Tally {
            int cards = 0;
            std::set<const Round*> rounds;
            std::size_t tasks = 0;
        };
        const DeckIndex& index = m_design->index;
        std::map<int, Tally> tallies;
        for (const std::size_t number : m_cards) {
            const Card& card = index.deck().cards[number];
            Tally& tally = tallies[index.tierNumber(card.tier)];
            ++tally.cards;
            tally.tasks = std::max(tally.tasks, card.tasks.size());
            if (const Round* round = index.roundOf(number))
                tally.rounds.insert(round);
        }
        tallies.erase(-1);
        if (tallies.empty())
            return;
        addHeading(m_words.translate("Print", "Tiers"));
        addTableRow({m_words.translate("Print", "Tier"), m_words.translate("Print", "Clock"),
                     m_words.translate("Print", "Rounds"), m_words.translate("Print", "Cards"),
                     m_words.translate("Print", "Tasks on a card")},
                    {2.7, QFont::Medium, quietInk, Qt::AlignLeft});
        for (const auto& [number, tally] : tallies) {
            const Tier& tier = index.deck().tiers[number];
            addTableRow({m_words.name(tier), m_words.seconds(tier.seconds), QString::number(tally.rounds.size()),
                         QString::number(tally.cards), QString::number(tally.tasks)},
                        body, tierColour(index, tier.id));
        }
    }

    void addGems() {
        addRow(13, [design = m_design](QPainter& painter, const QRectF& row) {
            constexpr std::array<QRgb, allGems.size()> colours{0xd1304a, 0x2f6fd6, 0x22a060, 0xeba21a};
            const PrintWords& words = design->words;
            QRectF place(row.topLeft(), QSizeF(row.width() / allGems.size(), 10));
            for (int number = 0; const Gem gem : allGems) {
                const QRectF text = place.adjusted(11, 0, -1, 0);
                paintText(painter, text.translated(0, -2), gemNames(words)[number],
                          {3.4, QFont::Bold, darkInk, Qt::AlignLeft});
                paintText(painter, text.translated(0, 2.2),
                          //: A gem's points, and how many such gems the bag holds.
                          words.translate("Print", "Worth %1 · %2 in the bag").arg(pointsOf(gem)).arg(fullBag[gem]),
                          {2.7, QFont::Normal, quietInk, Qt::AlignLeft});
                painter.save();
                painter.translate(place.left() + 4.2, place.center().y());
                painter.scale(4, 4);
                paintGem(painter, colours[number++]);
                painter.restore();
                place.translate(place.width(), 0);
            }
        });
    }

    std::shared_ptr<const CardDesign> m_design;
    const PrintWords& m_words;
    std::vector<std::size_t> m_cards;
    SizeMm m_paper;
    double m_width;
    Inks m_inks;
    PrintRun m_run;
    double m_top = rulesMargin;
};

} // namespace

PlannedRun planRulesSheet(const DeckIndex& index, const PrintOptions& options) {
    const auto cards = chosenCards(index, options.choice);
    if (!cards)
        return cards.error();
    return RulesSheet(index, options, *cards).plan();
}

} // namespace cubewright
