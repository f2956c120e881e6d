#pragma once

#include "base/support/result.h"

#include <QStringList>

#include <vector>

// Qt Linguist's .ts files.

namespace cubewright {

struct CatalogueEntry {
    QString context;
    QString source;
    QString disambiguation;
    QString note; ///< for the translator
    bool isPlural = false;
    QStringList forms; ///< one, or one for each plural form; empty texts are not translated yet
    qint64 line = 0;   ///< of the translation
};

struct Catalogue {
    QString language; ///< empty if the file names none
    std::vector<CatalogueEntry> entries;
};

struct TranslationError {
    enum class Cause : std::uint8_t { BrokenXml, NotACatalogue, BrokenQm, NoLanguage, UnknownLanguage };

    Cause cause;
    QString text; ///< the XML reader's reason, or the language's name
    qint64 line = 0;
};

/// Leaves out the entries that the file marks as no longer in use.
Result<Catalogue, TranslationError> parseCatalogue(const QByteArray& bytes);
/// Every entry is marked as unfinished, for a translator to go through.
QByteArray serialiseCatalogue(const Catalogue& catalogue);
/// Every text of both programs, with no translations.
const Catalogue& emptyCatalogue();

} // namespace cubewright
