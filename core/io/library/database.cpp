#include "io/library/database.h"

#include "base/error.h"
#include "io/files.h"

#include <QScopeGuard>
#include <QSqlError>

#include <utility>

namespace modescope {
namespace {

/// SQLite's primary result codes.
enum ResultCode {
    Busy = 5,
    ReadOnly = 8,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    Constraint = 19,
    NotADatabase = 26
};

/// Unlike one from addDatabase(), it needs no name in the list that all threads share, and closes by itself.
struct UnlistedConnection : QSqlDatabase {
    UnlistedConnection() : QSqlDatabase("QSQLITE") {}
};

} // namespace

Database::Database(std::string path) : m_path(std::move(path)), m_connection(UnlistedConnection())
{
    // Absolute, so that no name has a special meaning, as ":memory:" has.
    m_connection.setDatabaseName(infoOf(m_path).absoluteFilePath());
    m_connection.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(usualPatience));
    m_connection.open(); // a failure shows in the first query
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values)
{
    if (!m_connection.isOpen())
        check(QSqlError({}, {}, QSqlError::ConnectionError, QString::number(CannotOpen)));
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant& value : values)
            query.addBindValue(value);
        query.exec();
    }
    check(query.lastError());
    return query;
}

bool Database::runUnlessForbidden(const QString& sql)
{
    QSqlQuery query(m_connection);
    if (!query.exec(sql) && (query.lastError().nativeErrorCode().toInt() & 0xFF) == Constraint)
        return false;
    check(query.lastError());
    return true;
}

void Database::forEach(const QString& sql, const QVariantList& values,
                       const std::function<void(const QSqlQuery&)>& visit)
{
    QSqlQuery query = run(sql, values);
    while (query.next())
        visit(query);
    check(query.lastError());
}

QVariant Database::value(const QString& sql, const QVariantList& values)
{
    QSqlQuery query = run(sql, values);
    return query.next() ? query.value(0) : QVariant();
}

void Database::transaction(Access access, const std::function<void()>& work)
{
    if (m_inTransaction)
        return work();
    // A writer that began as a reader could not wait for its turn.
    run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    m_inTransaction = true;
    const auto end = qScopeGuard([this] {
        if (std::exchange(m_inTransaction, false))
            QSqlQuery(m_connection).exec("ROLLBACK");
    });
    work();
    run("COMMIT");
    m_inTransaction = false;
}

void Database::setPatience(int milliseconds)
{
    run(QString("PRAGMA busy_timeout = %1").arg(milliseconds));
}

void Database::check(const QSqlError& error) const
{
    if (!error.isValid())
        return;
    const auto fail = [&](const Message& message) {
        throw Error(message.arg(m_path, error.databaseText().toStdString()));
    };
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case Busy: fail(Message::tr("%1 is being changed by another program. Try again when that has finished.")); break;
    case ReadOnly: fail(Message::tr("%1 is read-only. Copy it to a folder where you may write.")); break;
    case Corrupt: fail(Message::tr("%1 is damaged (%2). Restore it from a backup.")); break;
    case Full: fail(Message::tr("%1 cannot be written: the disk is full. Free some space.")); break;
    case CannotOpen:
        fail(Message::tr("%1 cannot be opened. Check that its folder exists and that you may use it."));
        break;
    case NotADatabase: fail(Message::tr("%1 is not a Modescope library. Choose another file.")); break;
    default: fail(Message::tr("%1 cannot be used (%2). Check its drive, or restore it from a backup."));
    }
}

} // namespace modescope
