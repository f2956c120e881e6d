#pragma once

#include "deck/model/deck.h"
#include "deck/storage/file_error.h"

namespace cubewright::fuzz {

/// Throws std::logic_error with the promise, unless it holds.
void require(bool holds, const char* promise);
/// It can be shown: it is there, has no half of a character, and does not quote a whole file.
void requireSentence(const QString& sentence);
/// Besides, a line that it names is one of the file's.
void requireRefusal(const FileError& error, const QByteArray& bytes);
/// Saving and opening change nothing, and saving again gives the same bytes, which it returns.
QByteArray requireSaved(const Deck& deck);

} // namespace cubewright::fuzz
