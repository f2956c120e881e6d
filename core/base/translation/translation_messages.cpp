#include "base/translation/translation_messages.h"

#include "base/files/disk_messages.h"
#include "base/files/safe_file.h"
#include "base/support/clipped_text.h"

#include <QCoreApplication>
#include <QDir>

namespace cubewright {
namespace {

class TranslationMessages {
    Q_DECLARE_TR_FUNCTIONS(cubewright::TranslationMessages)

public:
    static QString of(const TranslationError& error, const QString& file) {
        using enum TranslationError::Cause;
        switch (error.cause) {
        case BrokenXml:
            //: %1 is a file, and %3 is Qt's own sentence on what is wrong.
            return tr("%1, line %2: The XML is broken. %3").arg(file, QString::number(error.line), error.text);
        case NotACatalogue:
            return tr("%1 is not a .ts file of Qt Linguist.").arg(file);
        case BrokenQm:
            return tr("%1 is not a .qm file, or is cut short.").arg(file);
        case NoLanguage:
            return tr("%1 names no language. Add one to its TS tag, such as language=\"fr\".").arg(file);
        case UnknownLanguage:
            return tr("%1 names the unknown language “%2”. Use a code such as fr or pt_BR.").arg(file, error.text);
        }
        return {};
    }

    static QString of(const TranslationFlaw& flaw) {
        constexpr qsizetype mostLetters = 60;
        const QString line = QString::number(flaw.line);
        const QString source = abridged(flaw.source, mostLetters);
        using enum TranslationFlaw::Kind;
        switch (flaw.kind) {
        case LacksMark:
            //: %2 is an English text, and %3 a placeholder in it.
            return tr("Line %1: The translation of “%2” lacks %3.").arg(line, source, flaw.mark);
        case HasStrayMark:
            //: %2 is an English text, and %3 a placeholder.
            return tr("Line %1: The translation of “%2” has %3, which the English lacks.").arg(line, source, flaw.mark);
        case WrongFormCount:
            return tr("Line %1: The translation of “%2” needs %n plural form(s).", nullptr, flaw.forms)
                .arg(line, source);
        }
        return {};
    }
};

} // namespace

Result<Translation, QString> loadTranslation(const QString& path) {
    constexpr qint64 mostBytes = qint64{32} << 20;
    const auto bytes = readFile(path, mostBytes);
    if (!bytes)
        return sentence(bytes.error());
    auto translation = parseTranslation(*bytes, path);
    if (!translation)
        return TranslationMessages::of(translation.error(), QDir::toNativeSeparators(path));
    return std::move(*translation);
}

QString sentence(const TranslationFlaw& flaw) {
    return TranslationMessages::of(flaw);
}

} // namespace cubewright
