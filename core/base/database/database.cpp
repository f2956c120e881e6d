#include "base/database/database.h"

#include <QDir>
#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

#include <utility>

namespace cubewright {
namespace {

using enum DatabaseError::Cause;

/// From https://sqlite.org/rescode.html
DatabaseError::Cause causeOf(const QSqlError& error) {
    constexpr int primaryCode = 0xff;
    switch (error.nativeErrorCode().toInt() & primaryCode) {
    case 5: // BUSY
    case 6: // LOCKED
        return Locked;
    case 11: // CORRUPT
    case 26: // NOTADB
        return Damaged;
    case 3:  // PERM
    case 8:  // READONLY
    case 10: // IOERR
    case 13: // FULL
        return Unwritable;
    case 14: // CANTOPEN
        return CannotOpen;
    default:
        return Refused;
    }
}

} // namespace

Database::Database(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString()) {}

Database::Database(Database&& other) noexcept
    : m_path(std::move(other.m_path)), m_connection(std::exchange(other.m_connection, {})) {}

Database::~Database() {
    if (!m_connection.isEmpty())
        QSqlDatabase::removeDatabase(m_connection);
}

Result<Database, DatabaseError> Database::open(const QString& path, const Schema& schema) {
    Database database(path);
    // Declared later, so that it is gone before the connection is removed.
    QSqlDatabase connection = QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), database.m_connection);
    if (!connection.isValid())
        return DatabaseError{NoDriver, path};
    QDir().mkpath(QFileInfo(path).absolutePath());
    connection.setDatabaseName(QFileInfo(path).absoluteFilePath());
    connection.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=1000"));
    if (!connection.open())
        return DatabaseError{CannotOpen, path, connection.lastError().databaseText()};
    if (const auto error = database.execute(QStringLiteral("PRAGMA foreign_keys = ON")))
        return *error;
    if (const auto error = database.upgrade(schema))
        return *error;
    return database;
}

std::optional<DatabaseError> Database::upgrade(const Schema& schema) {
    const auto versionNow = [&]() -> Result<qsizetype, DatabaseError> {
        // SQLite notices damage only on the pages that it reads, and would go on writing to the others.
        const auto rows = query(
            QStringLiteral("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master), quick_check "
                           "FROM pragma_application_id, pragma_user_version, pragma_quick_check LIMIT 1"));
        if (!rows)
            return rows.error();
        const QVariantList& row = rows->first();
        const qsizetype version = row[1].toInt();
        if (row[3].toString() != u"ok" || version < 0)
            return DatabaseError{Damaged, m_path, row[3].toString()};
        const bool isNew = row[0].toInt() == 0 && version == 0 && row[2].toInt() == 0;
        if (!isNew && row[0].toInt() != schema.application)
            return DatabaseError{Foreign, m_path};
        if (version > schema.versions.size())
            return DatabaseError{LaterVersion, m_path};
        return version;
    };
    const auto found = versionNow();
    if (!found)
        return found.error();
    if (*found == schema.versions.size())
        return std::nullopt;
    return transaction([&]() -> std::optional<DatabaseError> {
        // Another program may have been quicker.
        const auto version = versionNow();
        if (!version)
            return version.error();
        QStringList statements;
        for (const QStringList& step : schema.versions.mid(*version))
            statements += step;
        statements << QStringLiteral("PRAGMA application_id = %1").arg(schema.application)
                   << QStringLiteral("PRAGMA user_version = %1").arg(schema.versions.size());
        for (const QString& statement : statements) {
            if (auto error = execute(statement))
                return error;
        }
        return std::nullopt;
    });
}

Result<Database::Rows, DatabaseError> Database::query(const QString& statement, const QVariantList& values) {
    QSqlQuery query(QSqlDatabase::database(m_connection, false));
    query.setForwardOnly(true);
    Rows rows;
    if (query.prepare(statement)) {
        for (const QVariant& value : values)
            query.addBindValue(value);
        query.exec();
        const int columns = query.record().count();
        while (query.isActive() && query.next()) {
            QVariantList& row = rows.emplace_back();
            for (int column = 0; column < columns; ++column)
                row.append(query.value(column));
        }
    }
    if (const QSqlError error = query.lastError(); error.isValid())
        return DatabaseError{causeOf(error), m_path, error.databaseText()};
    return rows;
}

std::optional<DatabaseError> Database::execute(const QString& statement, const QVariantList& values) {
    const auto rows = query(statement, values);
    return rows ? std::nullopt : std::optional(rows.error());
}

std::optional<DatabaseError> Database::transaction(const std::function<std::optional<DatabaseError>()>& work) {
    if (auto error = execute(QStringLiteral("BEGIN IMMEDIATE")))
        return error;
    auto error = work();
    if (!error)
        error = execute(QStringLiteral("COMMIT"));
    if (error)
        execute(QStringLiteral("ROLLBACK"));
    return error;
}

} // namespace cubewright
