#pragma once

#include "base/files/kept_copy.h"
#include "deck/model/deck.h"
#include "deck/storage/file_error.h"

#include <QStringList>

#include <optional>

// Writing a deck that a command has made, without destroying one that somebody has worked on.

namespace cubewright {

struct DeckOutput {
    std::optional<KeptCopy> kept;
    /// The ids of cards that the file has lost, and that no command had dealt so. Those that no new card has come
    /// first.
    QStringList dropped;
};

/// Whether the file is meant as a deck, even if it cannot be opened.
bool holdsDeck(const QString& path);
/// Whether `source`, a file or a built-in set, is the file at `path`.
bool isSourceItself(const QString& source, const QString& path);

/// Both keep a numbered copy of whatever they replace, unless they made it from the same source and it is unedited.
Result<DeckOutput, FileError> saveImported(const Deck& deck, const QString& source, const QString& path);
/// `before` is what `source` held. Over the source itself, only the loss of a card calls for a copy.
Result<DeckOutput, FileError> saveGenerated(const Deck& deck, const Deck& before, const QString& source,
                                            const QString& path);

} // namespace cubewright
