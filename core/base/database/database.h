#pragma once

#include "base/database/database_error.h"
#include "base/support/result.h"

#include <QList>
#include <QStringList>
#include <QVariant>

#include <functional>
#include <optional>

namespace cubewright {

struct Schema {
    qint32 application = 0; ///< marks the file as ours, and as of this kind
    /// The statements that lead to version 1, then those from 1 to 2, and so on. Never change a published list.
    QList<QStringList> versions;
};

/// A connection to an SQLite file. It belongs to the thread that opened it: open one for each job, which is cheap.
class Database {
public:
    using Rows = QList<QVariantList>;

    /// Makes the file and its folder if they are missing, and brings an earlier version up to date. A file that is
    /// damaged, locked, of a later version or someone else's is left untouched. It waits a second for a lock.
    static Result<Database, DatabaseError> open(const QString& path, const Schema& schema);

    Database(Database&& other) noexcept;
    Database& operator=(Database&&) = delete;
    ~Database();

    /// One statement, with a value for each `?`. A null QString is NULL. `RETURNING id` gives a new row's id.
    Result<Rows, DatabaseError> query(const QString& statement, const QVariantList& values = {});
    /// The same, for a statement that gives no rows.
    std::optional<DatabaseError> execute(const QString& statement, const QVariantList& values = {});
    /// Keeps all of the work's changes, or after an error none.
    std::optional<DatabaseError> transaction(const std::function<std::optional<DatabaseError>()>& work);

private:
    explicit Database(QString path);
    std::optional<DatabaseError> upgrade(const Schema& schema);

    QString m_path;
    QString m_connection;
};

} // namespace cubewright
