#include "twisty/reading/stickers.h"

#include "twisty/state/facelets.h"
#include "twisty/state/typed_text.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <utility>

namespace cubewright::twisty {
namespace {

/// Letters or signs with nothing between them.
struct Word {
    std::vector<TypedSticker> letters;
    QString text;
    bool endsLabel = false; ///< a colon or an equals sign follows it

    TextSpan span() const { return {letters.front().span.from, letters.back().span.to}; }
    int line() const { return letters.front().line; }
};

using Words = std::vector<Word>;

/// No state takes nearly so many letters, even in words.
constexpr std::size_t mostLetters = 10'000;

bool isSeparator(char32_t letter) {
    const bool drawsBoxes = letter >= 0x2500 && letter <= 0x257f;
    return isBlank(letter) || drawsBoxes || QChar::isPunct(letter) ||
           std::u32string_view(U"|+=<>`").find(letter) != std::u32string_view::npos;
}

Result<Words, Error> wordsIn(const QString& text) {
    Words words;
    std::size_t count = 0;
    int line = 0;
    int column = 0;
    bool inWord = false;
    bool inQuotes = false;
    for (qsizetype next = 0; next < text.size();) {
        const qsizetype from = next++;
        // Coloured squares serve as letters too, and most of them take two units.
        const char32_t letter = text[from].isHighSurrogate() && next < text.size()
                                    ? QChar::surrogateToUcs4(text[from], text[next++])
                                    : char32_t{text[from].unicode()};
        if (QChar::isMark(letter) || QChar::category(letter) == QChar::Other_Format)
            continue;
        const bool isQuote = isPrime(text[from]);
        if (letter == U'?' || (isQuote && inWord && !inQuotes))
            return errorIn(text, from, next, Error::Cause::UnknownColour);
        if (isQuote)
            inQuotes = !inWord;
        if (isQuote || isSeparator(letter)) {
            inWord = false;
            if ((letter == U':' || letter == U'=' || letter == U'：') && !words.empty() && words.back().line() == line)
                words.back().endsLabel = true;
            line += isLineEnd(text[from]) ? 1 : 0;
            column = isLineEnd(text[from]) ? 0 : column + 1;
            continue;
        }
        if (++count > mostLetters)
            return Error{.cause = Error::Cause::TooManyStickers, .count = static_cast<int>(count + text.size() - next)};
        if (!std::exchange(inWord, true))
            words.emplace_back();
        const QString folded = text.sliced(from, next - from).toCaseFolded();
        words.back().letters.push_back({folded, {from, next}, line, column});
        words.back().text += folded;
        constexpr char32_t firstWideSign = 0x2600;
        column += letter < firstWideSign ? 1 : 2;
    }
    return words;
}

std::size_t letterCount(const Words& words) {
    std::size_t count = 0;
    for (const Word& word : words)
        count += word.letters.size();
    return count;
}

std::optional<Face> faceCalled(const QString& word) {
    constexpr std::array<QStringView, faceCount> names{u"up", u"right", u"front", u"down", u"left", u"back"};
    if (word == u"top" || word == u"upper")
        return Face::U;
    if (word == u"bottom")
        return Face::D;
    const auto found = std::ranges::find(names, QStringView(word));
    return found == names.end() ? std::nullopt : std::optional(allFaces[found - names.begin()]);
}

std::optional<Face> faceLettered(const Word& word) {
    return word.text.size() == 1 ? faceOf(word.text[0].toUpper().toLatin1()) : std::nullopt;
}

bool isNumber(const Word& word) {
    return std::ranges::all_of(word.text, [](QChar letter) { return letter.isDigit(); });
}

/// Which words belong to a label: all before a line's first colon, the one before any other, and those that name faces.
std::vector<bool> labelWordsOf(const Words& words) {
    static const QStringList fillers = QStringLiteral("face side state cube facelets").split(u' ');
    constexpr std::size_t longestLabel = 4;
    std::vector<bool> inLabel(words.size());
    std::size_t lineStart = 0;
    bool hadColon = false;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const Word& word = words[index];
        if (word.line() != words[lineStart].line()) {
            lineStart = index;
            hadColon = false;
        }
        inLabel[index] = word.endsLabel || faceCalled(word.text) || fillers.contains(word.text);
        if (word.endsLabel && !std::exchange(hadColon, true) && index - lineStart < longestLabel)
            std::fill_n(inLabel.begin() + static_cast<std::ptrdiff_t>(lineStart), index - lineStart, true);
    }
    return inLabel;
}

/// "U BYRGWYWBY R OGBWRYWWY …": without a colon, only its place tells a label from a sticker.
void markBareLetters(Words& words) {
    constexpr std::size_t perFace = 10;
    if (letterCount(words) != perFace * faceCount)
        return;
    std::vector<Word*> labels;
    FaceSet faces{0};
    std::size_t count = 0;
    for (Word& word : words) {
        if (const auto face = faceLettered(word); face && count % perFace == 0) {
            faces = faces.with(*face);
            labels.push_back(&word);
        }
        count += word.letters.size();
    }
    for (Word* label : labels)
        label->endsLabel = label->endsLabel || faces.isAll();
}

/// Gives those that name faces, each with the index of the word that follows it.
std::vector<FaceLabel> takeLabels(Words& words) {
    const std::vector<bool> inLabel = labelWordsOf(words);
    std::vector<FaceLabel> labels;
    bool lettersAreColours = false;
    Words kept;
    for (std::size_t index = 0; index < words.size(); ++index) {
        Word& word = words[index];
        if (!inLabel[index]) {
            kept.push_back(std::move(word));
            continue;
        }
        const auto face = faceCalled(word.text) ? faceCalled(word.text) : faceLettered(word);
        // Beside "W:" and "G:", "R:" and "B:" are red and blue.
        lettersAreColours = lettersAreColours || (!face && word.endsLabel && word.text.size() == 1 && !isNumber(word));
        // "Up (U):" is one label.
        if (face && (labels.empty() || labels.back().face != *face || labels.back().firstSticker != kept.size()))
            labels.push_back({*face, word.span(), kept.size()});
    }
    words = std::move(kept);
    return lettersAreColours ? std::vector<FaceLabel>() : labels;
}

bool areColourWords(const Words& words) {
    static const QStringList colours =
        QStringLiteral("white red green yellow orange blue black purple pink").split(u' ');
    const auto isColour = [](const Word& word) { return colours.contains(word.text); };
    const auto isLongName = [](const Word& word) { return word.letters.size() > 1 && word.text.back().isLetter(); };
    const auto most = [&](const auto& holds) { return 2 * std::ranges::count_if(words, holds) > std::ssize(words); };
    return most(isColour) || (words.size() > faceletCount - 9 && most(isLongName));
}

/// Reid's notation names the piece in each place, by its stickers in the order of the place's own name.
std::optional<TypedStickers> piecesIn(const Words& words) {
    static const QStringList places =
        QStringLiteral("UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR").split(u' ');
    const auto fits = [](const Word& word, const QString& place) {
        const auto isFace = [](QChar letter) { return QStringView(u"urfdlb").contains(letter); };
        return word.text.size() == place.size() && std::ranges::all_of(word.text, isFace);
    };
    if (!std::ranges::equal(words, places, fits))
        return std::nullopt;
    TypedStickers stickers{.list = std::vector<TypedSticker>(faceletCount),
                           .spelling = TypedStickers::Spelling::Pieces};
    for (const Face face : allFaces)
        stickers.list[centreOf(face)].colour = QChar(QLatin1Char(letterOf(face))).toLower();
    for (qsizetype piece = 0; piece < places.size(); ++piece) {
        const auto faceAt = [&](qsizetype side) { return *faceOf(places[piece][side].toLatin1()); };
        Point position{};
        for (qsizetype side = 0; side < places[piece].size(); ++side)
            position[static_cast<std::size_t>(axisOf(faceAt(side)))] = sideOf(faceAt(side));
        for (qsizetype side = 0; side < places[piece].size(); ++side) {
            int facelet = centreOf(faceAt(side)) - 4;
            while (positionOf(facelet) != position)
                ++facelet;
            stickers.list[facelet] = words[piece].letters[side];
        }
    }
    return stickers;
}

/// `cube apply` and `cube scramble` print a net and then a few lines, one of which has the same stickers again.
void blankOwnReport(QString& text) {
    static const QRegularExpression report(
        QStringLiteral(R"(^\s*+((?:[URFDLB]\s++){54})(?:\V*+\R)?\V*[:：]\h*+([URFDLB]{54})\h*+(?:\R\V*+)?\s*+$)"));
    const QRegularExpressionMatch match = report.match(text);
    if (!match.hasMatch())
        return;
    QString rows;
    for (const std::string_view band : {"U", "LFRB", "D"}) {
        for (int row = 0; row < 3; ++row) {
            for (const char face : band)
                rows += match.capturedView(2).sliced(centreOf(*faceOf(face)) - 4 + (row * 3), 3);
        }
    }
    if (rows == match.captured(1).simplified().remove(u' '))
        blank(text, {match.capturedEnd(1), text.size()});
}

/// A number before the stickers, such as "1." or "1)", and any number beside stickers that are no digits.
void dropNumbers(const QString& text, Words& words) {
    Words rest = words;
    std::erase_if(rest, isNumber);
    if (letterCount(rest) == faceletCount || areColourWords(rest) || piecesIn(rest)) {
        words = std::move(rest);
    } else if (words.size() > 1 && isNumber(words.front()) && words.front().letters.size() < 9 &&
               QStringView(u".)").contains(text[words.front().span().to])) {
        words.erase(words.begin());
    }
}

} // namespace

Result<TypedStickers, Error> stickersIn(const QString& text) {
    QString plain = text;
    blankOwnReport(plain);
    blankComments(plain);
    auto read = wordsIn(plain);
    if (!read)
        return read.error();
    Words& words = *read;
    TypedStickers stickers;
    // In a whole state, a colon or a digit is no label.
    if (letterCount(words) != faceletCount ||
        std::ranges::any_of(words, [](const Word& word) { return word.endsLabel && word.letters.size() % 3 != 0; })) {
        markBareLetters(words);
        stickers.labels = takeLabels(words);
        if (stickers.labels.empty() && letterCount(words) != faceletCount)
            dropNumbers(plain, words);
    }
    if (auto pieces = piecesIn(words))
        return std::move(*pieces);
    stickers.wordCount = words.size();
    if (areColourWords(words)) {
        stickers.spelling = TypedStickers::Spelling::Words;
        for (const Word& word : words)
            stickers.list.push_back({word.text, word.span(), word.line(), word.letters.front().column});
        return stickers;
    }
    std::vector<std::size_t> starts;
    for (const Word& word : words) {
        starts.push_back(stickers.list.size());
        stickers.list.insert(stickers.list.end(), word.letters.begin(), word.letters.end());
        stickers.longestRun = std::max(stickers.longestRun, word.letters.size());
    }
    starts.push_back(stickers.list.size());
    for (FaceLabel& label : stickers.labels)
        label.firstSticker = starts[label.firstSticker];
    return stickers;
}

} // namespace cubewright::twisty
