#include "print/answer_tiles.h"
#include "print/lettering.h"
#include "print/palette.h"
#include "print/pdf_pages.h"

namespace cubewright {
namespace {

constexpr double margin = 13;
constexpr double footerHeight = 5;
constexpr double headingHeight = 7;
constexpr double numberWidth = 9;
constexpr double tileGap = 2.2;
constexpr double groupGap = 5;
constexpr double padding = 1.6;

struct Line {
    std::vector<std::pair<double, Tile>> tiles; ///< each with its left edge
    double width = 0;
    double height = 7; ///< at least that of a task's number
};

std::vector<Line> linesOf(std::vector<Tile> tiles, double room) {
    std::vector<Line> lines(1);
    for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
        double left = lines.back().tiles.empty() ? 0 : lines.back().width + (tile->startsGroup ? groupGap : tileGap);
        double needed = tile->size.width();
        for (auto later = tile + 1; tile->startsGroup && later != tiles.end(); ++later)
            needed += tileGap + later->size.width();
        if (left > 0 && left + needed > room) {
            lines.emplace_back();
            left = 0;
        }
        Line& line = lines.back();
        line.width = left + tile->size.width();
        line.height = std::max(line.height, tile->size.height() + padding);
        line.tiles.emplace_back(left, std::move(*tile));
    }
    return lines;
}

double heightOf(const std::vector<Line>& lines) {
    double height = padding;
    for (const Line& line : lines)
        height += line.height;
    return height;
}

/// Sets the cards one below the other, and keeps each card or else each task on one page, where a page can hold it.
class AnswerBook {
public:
    AnswerBook(const DeckIndex& index, const PrintOptions& options)
        : m_index(index), m_words(options.translator), m_title(QString::fromStdString(index.deck().title)),
          m_pages(options.paper, dotted({m_title, m_words.answerBook()})),
          m_body(margin, margin, sizeOf(options.paper).width - 2 * margin,
                 sizeOf(options.paper).height - 2 * margin - footerHeight),
          m_tiles(index, m_words, m_body.width() - numberWidth) {
        addPage();
        paintTitle();
    }

    void addCard(std::size_t card, std::span<const TaskAnswer> answers, const Job& job) {
        m_card = card;
        m_needsHeading = true;
        std::vector<std::vector<Line>> tasks;
        double height = 0;
        for (const TaskAnswer& answer : answers)
            height += heightOf(tasks.emplace_back(linesFor(answer)));
        if (fitsAPage(height))
            makeRoom(height);
        for (std::size_t task = 0; task < tasks.size() && !job.stopped(); ++task)
            addTask(task, tasks[task]);
    }

    Printout finish() { return m_pages.finish(); }

private:
    const Card& card() const { return m_index.deck().cards[m_card]; }
    QColor colour() const { return tierColour(m_index, card().tier); }
    bool fitsAPage(double height) const { return height + headingHeight + padding < m_body.height(); }

    void addTask(std::size_t task, const std::vector<Line>& lines) {
        makeRoom(fitsAPage(heightOf(lines)) ? heightOf(lines) : lines.front().height + padding);
        m_top += padding;
        paintDisc(m_pages.painter(), {m_body.left() + 3.6, m_top + (lines.front().height - padding) / 2}, 5.4,
                  QString::number(task + 1), colour());
        for (const Line& line : lines) {
            makeRoom(line.height);
            paintLine(line);
        }
        m_pages.painter().setPen(QPen(tint(colour(), 0.3), 0.2));
        m_pages.painter().drawLine(QLineF(m_body.left(), m_top, m_body.right(), m_top));
    }

    std::vector<Line> linesFor(const TaskAnswer& answer) const {
        const double room = m_body.width() - numberWidth;
        const auto note = [room](const QString& text) {
            const QSizeF size(room, 5.4);
            return Tile{size, [=](QPainter& painter) {
                            paintText(painter, {{}, size}, text, {3, QFont::Normal, darkInk, Qt::AlignLeft});
                        }};
        };
        if (answer.assemblies.empty())
            return linesOf({note(m_words.noSolution())}, room);
        std::vector<Tile> tiles = m_tiles.of(card(), answer.buildable ? *answer.buildable : answer.assemblies.front());
        std::vector<Line> lines = linesOf(std::move(tiles), room);
        if (!answer.buildable)
            lines.push_back(linesOf({note(m_words.noBuildOrder())}, room).front());
        return lines;
    }

    void makeRoom(double height) {
        constexpr double gapBetweenCards = 4;
        if (m_top + height + (m_needsHeading ? gapBetweenCards + headingHeight : 0) > m_body.bottom()) {
            addPage();
            paintHeading();
        } else if (m_needsHeading) {
            m_top += gapBetweenCards;
            paintHeading();
        }
    }

    void addPage() {
        QPainter& painter = m_pages.addPage(QPageLayout::Portrait);
        const QRectF footer(m_body.left(), m_body.bottom() + footerHeight, m_body.width(), 0);
        paintText(painter, footer.adjusted(0, 0, -30, 0), dotted({m_title, m_words.answerBook()}),
                  {2.6, QFont::Normal, quietInk, Qt::AlignLeft});
        paintText(painter, footer, m_words.page(m_pages.count()), {2.6, QFont::Normal, quietInk, Qt::AlignRight});
        m_top = m_body.top();
    }

    void paintTitle() {
        const auto paintRow = [this](const QString& text, double size, QFont::Weight weight, QRgb ink) {
            if (text.isEmpty())
                return;
            const QRectF row(m_body.left(), m_top, m_body.width(), 1.4 * size + 1);
            paintText(m_pages.painter(), row, text, {size, weight, ink, Qt::AlignLeft});
            m_top = row.bottom();
        };
        paintRow(m_title, 4.5, QFont::Medium, quietInk);
        paintRow(m_words.answerBook(), 9, QFont::Bold, darkInk);
        paintRow(m_words.answerGuide(), 3.1, QFont::Normal, darkInk);
    }

    void paintHeading() {
        QPainter& painter = m_pages.painter();
        const QRectF band(m_body.left(), m_top, m_body.width(), headingHeight);
        const Tier* tier = m_index.tier(card().tier);
        const Round* round = m_index.roundOf(m_card);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour());
        painter.drawRoundedRect(band, 1.5, 1.5);
        QRectF text = band.adjusted(2.5, 0, -2.5, 0);
        if (round != nullptr) {
            paintRoundMark(painter, {text.right() - 5, band.top() + 1, 5, 5}, round->number, Qt::white, colour());
            text.adjust(0, 0, -7, 0);
        }
        paintText(painter, text.adjusted(0, 0, -62, 0), QString::fromStdString(card().id),
                  {4, QFont::Bold, Qt::white, Qt::AlignLeft});
        paintText(painter, text.adjusted(text.width() - 60, 0, 0, 0),
                  dotted({tier != nullptr ? QString::fromStdString(tier->label()) : QString(),
                          round != nullptr ? m_words.round(round->number) : QString()}),
                  {3.2, QFont::Medium, Qt::white, Qt::AlignRight});
        m_top = band.bottom() + padding / 2;
        m_needsHeading = false;
    }

    /// On one base line, so that the captions align.
    void paintLine(const Line& line) {
        QPainter& painter = m_pages.painter();
        m_top += line.height;
        for (const auto& [left, tile] : line.tiles) {
            painter.save();
            painter.translate(m_body.left() + numberWidth + left, m_top - padding - tile.size.height());
            tile.paint(painter);
            painter.restore();
        }
    }

    const DeckIndex& m_index;
    PrintWords m_words;
    QString m_title;
    PdfPages m_pages;
    QRectF m_body;
    AnswerTiles m_tiles;
    double m_top = 0; ///< of the room that is left on the page
    std::size_t m_card = 0;
    bool m_needsHeading = false;
};

} // namespace

Result<Printout, PrintError> printAnswers(const Deck& deck, const PrintOptions& options, const Job& job) {
    if (deck.cards.empty())
        return PrintError{PrintError::Cause::NoCards};
    const DeckIndex index(deck);
    const std::vector<TaskAnswer> answers = solveTasks(
        index, index.tasks(), {.search = {.enough = 1}, .listed = 1, .wantsBuildable = true}, job.part(0, 0.2));
    const Job drawing = job.part(0.2, 1);
    AnswerBook book(index, options);
    std::span left(answers);
    for (std::size_t card = 0; card < deck.cards.size() && !job.stopped(); ++card) {
        const std::size_t tasks = deck.cards[card].tasks.size();
        book.addCard(card, left.first(tasks), job);
        left = left.subspan(tasks);
        drawing.report(static_cast<double>(card + 1) / static_cast<double>(deck.cards.size()));
    }
    if (job.stopped())
        return PrintError{PrintError::Cause::Stopped};
    return book.finish();
}

} // namespace cubewright
