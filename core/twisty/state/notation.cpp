#include "twisty/state/notation.h"

#include "twisty/state/typed_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace cubewright::twisty {
namespace {

using enum Error::Cause;

bool isOneOf(QChar letter, QStringView letters) {
    return letters.contains(letter);
}

bool isPrime(QChar letter) {
    return isOneOf(letter, u"'`´‘’‛′‵ʹʻʼʽˈ＇");
}

std::optional<Turn> turnOf(QChar letter) {
    const char small = letter.toLower().toLatin1();
    if (const auto face = faceOf(letter.toUpper().toLatin1()))
        return Turn{*face, letter.isUpper() ? Turn::Kind::Face : Turn::Kind::Wide};
    if (const auto slice = std::string_view("mes").find(small); slice != std::string_view::npos)
        return Turn{std::array{Face::L, Face::D, Face::F}[slice], Turn::Kind::Slice};
    if (const auto axis = std::string_view("xyz").find(small); axis != std::string_view::npos)
        return Turn{std::array{Face::R, Face::U, Face::F}[axis], Turn::Kind::Rotation};
    return std::nullopt;
}

/// Recursive descent. Everything is written out at the end of one list, so the limit holds at every step.
class Reader {
public:
    explicit Reader(std::string_view text) : m_text(typedText(text)) {}

    Result<Turns, Error> read() {
        if (const auto error = readBody(0, false))
            return *error;
        if (!atEnd())
            return errorAt(m_next, UnexpectedMark);
        return std::move(m_turns);
    }

private:
    using Fault = std::optional<Error>;
    /// Past this a count is too large anyway, and it has the same quarter turns as any multiple of 4.
    static constexpr std::size_t hugeCount = 4 * mostTurns;

    struct Amount {
        std::size_t count = 1;
        bool reversed = false;
    };

    bool atEnd() const { return m_next >= m_text.size(); }
    QChar peek() const { return atEnd() ? QChar() : m_text[m_next]; }
    QStringView rest() const { return QStringView(m_text).sliced(m_next); }
    bool take(QStringView letters) {
        const bool matches = isOneOf(peek(), letters);
        m_next += matches ? 1 : 0;
        return matches;
    }
    Error errorAt(qsizetype place, Error::Cause cause) const { return errorIn(m_text, place, place + 1, cause); }

    /// A sequence, or two with a colon or, in square brackets, a comma between them. Elsewhere a comma is a space.
    Fault readBody(int depth, bool inSquareBrackets) {
        const qsizetype from = m_next;
        if (depth > mostNesting)
            return errorAt(from - 1, NestedTooDeeply);
        const std::size_t first = m_turns.size();
        if (Fault error = readSequence(depth, inSquareBrackets))
            return error;
        const std::size_t second = m_turns.size();
        const bool isCommutator = peek() == u',';
        if (!take(u",:"))
            return std::nullopt;
        if (Fault error = isCommutator ? readSequence(depth, true) : readBody(depth + 1, inSquareBrackets))
            return error;
        const Turns secondUndone = isCommutator ? inverse(std::span(m_turns).subspan(second)) : Turns();
        if (Fault error = add(inverse(std::span(m_turns).subspan(first, second - first)), from))
            return error;
        return add(secondUndone, from);
    }

    Fault readSequence(int depth, bool inSquareBrackets) {
        while (!atEnd() && !isOneOf(peek(), u")]}:") && !(inSquareBrackets && peek() == u',')) {
            if (skipFiller())
                continue;
            if (Fault error = isOneOf(peek(), u"([{") ? readGroup(depth) : readTurn())
                return error;
        }
        return std::nullopt;
    }

    /// Spaces, separators, comments, and the length that solvers print after their moves: "(20f*)".
    bool skipFiller() {
        const qsizetype from = m_next;
        if (rest().startsWith(u"//") || peek() == u'#') {
            while (!atEnd() && !isOneOf(peek(), u"\n\r\u2028\u2029"))
                ++m_next;
        } else if (rest().startsWith(u"/*")) {
            const qsizetype end = m_text.indexOf(u"*/", from + 2);
            m_next = end < 0 ? from : end + 2;
        } else if (peek() == u'(') {
            static const QRegularExpression length(QStringLiteral(R"(^\((\d+ ?([fqhs]|[fqhs]tm)?\*?,? ?){1,3}\))"),
                                                   QRegularExpression::CaseInsensitiveOption);
            constexpr qsizetype longestLength = 24;
            m_next += length.match(rest().left(longestLength).toString()).capturedLength();
        } else if (isBlank(peek().unicode()) || isOneOf(peek(), u",;.")) {
            ++m_next;
        }
        return m_next > from;
    }

    Fault readGroup(int depth) {
        const qsizetype from = m_next++;
        const qsizetype kind = QStringView(u"([{").indexOf(m_text[from]);
        const std::size_t first = m_turns.size();
        if (Fault error = readBody(depth + 1, m_text[from] == u'['))
            return error;
        if (!take(QStringView(u")]}").sliced(kind, 1)))
            return atEnd() ? errorAt(from, UnclosedBracket) : errorAt(m_next, UnexpectedMark);
        if (rest().size() > 1 && rest()[1].isDigit())
            take(u"*×^");
        const Amount amount = readAmount();
        const auto body = std::span(m_turns).subspan(first);
        const Turns once = amount.reversed ? inverse(body) : Turns(body.begin(), body.end());
        m_turns.resize(first);
        if (amount.count > 0)
            m_written -= once.size();
        for (std::size_t left = once.empty() ? 0 : amount.count; left > 0; --left) {
            if (Fault error = add(once, from))
                return error;
        }
        return std::nullopt;
    }

    Fault readTurn() {
        const qsizetype from = m_next;
        auto turn = turnOf(peek());
        if (!turn)
            return unknownWord();
        ++m_next;
        if (turn->kind <= Turn::Kind::Wide && take(u"wW"))
            turn->kind = Turn::Kind::Wide;
        const Amount amount = readAmount();
        const int quarters = static_cast<int>(amount.count % 4) * (amount.reversed ? -1 : 1);
        if (quarters == 0)
            return std::nullopt;
        return add(std::array{Turn::of(turn->face, turn->kind, quarters)}, from);
    }

    /// A count and a prime, in either order. The makers' own booklet writes "Ri" for R'.
    Amount readAmount() {
        const auto takePrime = [this] {
            const bool found = isPrime(peek()) || peek() == u'i';
            m_next += found ? 1 : 0;
            return found;
        };
        Amount amount{.reversed = takePrime()};
        if (peek().digitValue() >= 0)
            amount.count = 0;
        for (; peek().digitValue() >= 0; ++m_next) {
            amount.count = (amount.count * 10) + static_cast<std::size_t>(peek().digitValue());
            if (amount.count > hugeCount)
                amount.count = hugeCount + (amount.count % 4);
        }
        amount.reversed = amount.reversed || takePrime();
        return amount;
    }

    Error unknownWord() const {
        const auto isAmount = [](QChar letter) { return letter.digitValue() >= 0 || isPrime(letter); };
        const bool detached = isAmount(peek());
        qsizetype to = m_next + 1;
        while (to < m_text.size() && (isAmount(m_text[to]) || m_text[to].isLowSurrogate() ||
                                      (!detached && m_text[to].isLetter() && !turnOf(m_text[to]))))
            ++to;
        return errorIn(m_text, m_next, to, detached ? DetachedAmount : UnknownMove);
    }

    Fault add(std::span<const Turn> turns, qsizetype from) {
        m_written += turns.size();
        if (m_written > mostTurns)
            return errorIn(m_text, from, m_next, TooManyTurns);
        m_turns.insert(m_turns.end(), turns.begin(), turns.end());
        return std::nullopt;
    }

    QString m_text;
    qsizetype m_next = 0;
    Turns m_turns;
    std::size_t m_written = 0; ///< with the groups that are repeated 0 times, as they cost time too
};

} // namespace

Result<Turns, Error> parseTurns(std::string_view text) {
    return Reader(text).read();
}

Result<Moves, Error> parseMoves(std::string_view text) {
    const auto turns = parseTurns(text);
    if (!turns)
        return turns.error();
    return faceTurns(*turns);
}

} // namespace cubewright::twisty
