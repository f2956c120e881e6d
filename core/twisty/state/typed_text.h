#pragma once

#include "base/support/clipped_text.h"
#include "twisty/state/error.h"

#include <QString>
#include <QStringDecoder>

#include <string_view>

// What the readers of moves and of states share.

namespace cubewright::twisty {

/// A byte-order mark stays, so that places count as they do in the text field.
inline QString typedText(std::string_view utf8) {
    return QStringDecoder(QStringDecoder::Utf8,
                          QStringDecoder::Flag::ConvertInitialBom | QStringDecoder::Flag::Stateless)(
        QByteArrayView(utf8.data(), static_cast<qsizetype>(utf8.size())));
}

/// White space, and the invisible marks that come along when text is copied from a web page.
inline bool isBlank(char32_t letter) {
    return QChar::isSpace(letter) || QChar::category(letter) == QChar::Other_Format;
}

inline bool isLineEnd(QChar letter) {
    return QStringView(u"\n\r\u2028\u2029").contains(letter);
}

inline bool isPrime(QChar letter) {
    return QStringView(u"'`´‘’‛′‵ʹʻʼʽˈ＇").contains(letter);
}

inline Error errorIn(const QString& text, qsizetype from, qsizetype to, Error::Cause cause) {
    constexpr qsizetype mostQuoted = 24;
    return {.cause = cause,
            .offset = static_cast<std::size_t>(from),
            .length = static_cast<std::size_t>(to - from),
            .text = clipped(text.mid(from, to - from), mostQuoted).toStdString()};
}

} // namespace cubewright::twisty
