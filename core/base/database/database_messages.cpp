#include "base/database/database_messages.h"

#include <QCoreApplication>
#include <QDir>

namespace cubewright {
namespace {

class DatabaseMessages {
    Q_DECLARE_TR_FUNCTIONS(DatabaseMessages)

public:
    static QString of(const DatabaseError& error) {
        const QString path = QDir::toNativeSeparators(error.path);
        using enum DatabaseError::Cause;
        switch (error.cause) {
        case NoDriver:
            return tr("%1: Qt's SQLite driver is missing. Install it, and start Cubewright again.").arg(path);
        case CannotOpen:
            return tr("%1: The database cannot be opened. Check that you may write to its folder.").arg(path);
        case Locked:
            return tr("%1: Another program has locked the database. Close that program, and try again.").arg(path);
        case Damaged:
            return tr("%1: The database is damaged, and is left as it is. Move it away to start a new one.").arg(path);
        case Foreign:
            return tr("%1: This database holds other data, and is left as it is. Move it away to start a new one.")
                .arg(path);
        case LaterVersion:
            return tr("%1: The database is from a later version of Cubewright, and is left as it is. Use that "
                      "version, or move the file away to start a new one.")
                .arg(path);
        case Unwritable:
            return tr("%1: The database cannot be written (%2). Check the free space and the file's permissions.")
                .arg(path, error.detail);
        case Refused:
            return tr("%1: The database refused the request (%2). Nothing was changed.").arg(path, error.detail);
        }
        Q_UNREACHABLE();
    }
};

} // namespace

QString sentence(const DatabaseError& error) {
    return DatabaseMessages::of(error);
}

} // namespace cubewright
