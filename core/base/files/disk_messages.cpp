#include "base/files/disk_messages.h"

#include "base/files/kept_copy.h"
#include "base/translation/language.h"

#include <QCoreApplication>
#include <QDir>

namespace cubewright {
namespace {

class DiskMessages {
    Q_DECLARE_TR_FUNCTIONS(DiskMessages)

public:
    static QString placed(const DiskError& error) {
        return tr("%1: %2").arg(QDir::toNativeSeparators(error.path), cause(error));
    }

    static QString of(const KeptCopy& kept) {
        //: Both are files.
        return tr("What %1 held before is kept as %2.")
            .arg(QDir::toNativeSeparators(kept.original), QDir::toNativeSeparators(kept.copy));
    }

    static QString cause(const DiskError& error) {
        const QString folder = textOf(error.folder);
        const QString text = textOf(error.text);
        using enum DiskError::Cause;
        switch (error.cause) {
        case NotFound:
            return tr("There is no such file.");
        case NotAFile:
            return tr("This is a folder or a device, not a file.");
        case Unreadable:
            return tr("The file cannot be read (%1).").arg(text);
        case Unwritable:
            if (!folder.isEmpty()) {
                //: %1 is a folder, and %2 what the system said, such as "Permission denied"
                return tr("The folder %1 cannot be written to (%2). Nothing was changed.").arg(folder, text);
            }
            return tr("The file cannot be written (%1). Nothing was changed.").arg(text);
        case OtherKind:
            //: %1 is the ending of a file's name, such as "csv".
            return tr("This is another kind of file, so it is not replaced. Choose a name that ends in .%1.").arg(text);
        case TooLarge:
            return tr("The file size is past the limit of %1 MiB.").arg(figure(error.mostMebibytes));
        case NotUnicode:
            return tr("The text is not UTF-8. Save the file again with that encoding.");
        }
        Q_UNREACHABLE();
    }
};

} // namespace

QString sentence(const DiskError& error) {
    return DiskMessages::placed(error);
}

QString sentence(const KeptCopy& kept) {
    return DiskMessages::of(kept);
}

QString reasonOf(const DiskError& error) {
    return DiskMessages::cause(error);
}

} // namespace cubewright
