#pragma once

#include "base/translation/catalogue.h"

#include <optional>

namespace cubewright {

/// A translation that would show a wrong or broken text.
struct TranslationFlaw {
    enum class Kind : std::uint8_t { LacksMark, HasStrayMark, WrongFormCount };

    Kind kind;
    QString mark;  ///< such as "%1"
    int forms = 0; ///< as many as the language has
    qint64 line = 0;
    QString source;
};

/// A translation must keep the marks that the program fills in or acts on: %1, %n, [*] and patterns such as *.ts.
/// Some plural forms may leave out %n. What is not translated yet has no flaw.
std::optional<TranslationFlaw> flawOf(const CatalogueEntry& entry, int pluralForms);

} // namespace cubewright
