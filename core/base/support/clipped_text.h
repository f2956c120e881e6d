#pragma once

#include <QString>

namespace cubewright {

/// `QString::left`, but it never cuts a character such as an emoji in half.
inline QString clipped(const QString& text, qsizetype most) {
    const bool cuts = most > 0 && most < text.size() && text[most - 1].isHighSurrogate();
    return text.left(cuts ? most - 1 : most);
}

/// With an ellipsis for what is left out.
inline QString abridged(const QString& text, qsizetype most) {
    return text.size() > most ? clipped(text, most) + u'…' : text;
}

} // namespace cubewright
