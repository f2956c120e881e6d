#include "twisty/reading/cube_list.h"

#include "twisty/reading/cube_text.h"
#include "twisty/reading/face_orders.h"
#include "twisty/reading/links.h"
#include "twisty/reading/timer_rows.h"
#include "twisty/state/typed_text.h"

#include <algorithm>
#include <optional>

namespace cubewright::twisty {
namespace {

using ListedState = Result<Cubies, Error>;

/// Nobody lists a scramble as "UUF", but a state may have been cut short.
constexpr std::size_t shortestListedState = 3;

/// Nothing if there are only comments.
std::optional<ListedState> cubeIn(const QString& text) {
    const CubeText read = readCubeText(text, shortestListedState);
    if (const auto* state = std::get_if<TypedState>(&read))
        return state->error ? *state->error : cubiesOf(*state->facelets);
    const auto& turns = std::get<TypedMoves>(read);
    if (!turns)
        return turns.error();
    return turns->empty() ? std::nullopt : std::optional<ListedState>(stateAfter({}, *turns));
}

/// Such as "Round 1:" or "Mean: 14.27".
bool isHeading(const QString& line, const ListedState& state) {
    return !state && state.error().cause == Error::Cause::NoScramble && line.contains(u':') && !line.contains(u"://") &&
           line.trimmed()[0].isLetter();
}

ListedState cubeOfRow(const QString& text, const TimerRow& row, const TimerColumns& columns) {
    const auto cellAt = [&](std::optional<std::size_t> column) {
        return column && *column < row.cells.size() ? row.cells[*column] : TextSpan();
    };
    const QString whole = row.span.in(text);
    const auto inRow = [&](TextSpan cell) { return TextSpan{cell.from - row.span.from, cell.to - row.span.from}; };
    if (const TextSpan puzzle = cellAt(columns.puzzle); puzzle.size() > 0 && !namesThisCube(puzzle.in(text)))
        return errorIn(whole, inRow(puzzle).from, inRow(puzzle).to, Error::Cause::OtherPuzzle);
    // The history's own export has both, and not every state there came from a scramble.
    const TextSpan cell = cellAt(columns.state).size() >= faceletCount || !columns.scramble ? cellAt(columns.state)
                                                                                            : cellAt(columns.scramble);
    const auto state = cell.size() > 0 ? cubeIn(QString(inRow(cell).from, u' ') + cell.in(text)) : std::nullopt;
    return state.value_or(Error{.cause = Error::Cause::NoScramble});
}

/// A net, or a face on each line: the rows of either would pass for short scrambles.
std::optional<TextSpan> stateOverLines(const QString& text, TextSpan first) {
    constexpr int mostLines = 36;
    // A label without a colon counts as a sticker until all six are there.
    const auto growsByRows = [](std::size_t before, std::size_t now) {
        return now % 3 == before % 3 || now == before + 10;
    };
    TextSpan lines = first;
    TypedStickers before;
    for (int count = 0; count < mostLines; ++count) {
        const QString part = lines.in(text);
        auto now = stickersIn(part);
        if (!now || (now->list.empty() && now->labels.empty()))
            break;
        if (now->list.size() == faceletCount && (showsItsLayout(*now) || stateOf(*now, part).facelets))
            return before.list.empty() ? std::nullopt : std::optional(lines);
        // Words in another language are known as stickers only once nearly all are there.
        const bool isRow = now->list.size() < faceletCount && growsByRows(before.list.size(), now->list.size());
        const bool isRowOfWords = now->wordCount < faceletCount && growsByRows(before.wordCount, now->wordCount);
        if (!(isRow || isRowOfWords) || after(text, lines) > text.size())
            break;
        before = std::move(*now);
        lines.to = lineAt(text, after(text, lines)).to;
    }
    return std::nullopt;
}

/// The frame of a net.
bool isFrame(const QString& line) {
    const auto stickers = stickersIn(line);
    return stickers && stickers->list.empty() &&
           std::ranges::none_of(line, [](QChar letter) { return letter.isLetterOrNumber(); });
}

} // namespace

CubeList readCubeList(QString text) {
    blankTimerSummary(text);
    CubeList list;
    std::optional<TimerColumns> columns;
    int number = 1;
    for (qsizetype from = 0; from < text.size();) {
        TextSpan span = lineAt(text, from);
        const QString line = span.in(text);
        std::optional<ListedState> state;
        if (const auto named = columnsNamedBy(line, rowAt(line, 0))) {
            // With one column, a comma belongs to the moves.
            columns = rowAt(line, 0).cells.size() > 1 ? named : std::nullopt;
        } else if (columns && !line.trimmed().startsWith(u'#') && !isFrame(line)) {
            const TimerRow row = rowAt(text, from, columns->separator);
            span = row.span;
            state = cubeOfRow(text, row, *columns);
        } else if (!isFrame(line)) {
            span = stateOverLines(text, span).value_or(span);
            state = cubeIn(span.in(text));
        }
        if (state && (columns || !isHeading(line, *state))) {
            list.states.push_back(std::move(*state));
            list.lines.push_back(number);
        }
        number += static_cast<int>(linesOf(span.in(text)).size());
        from = after(text, span);
    }
    return list;
}

} // namespace cubewright::twisty
