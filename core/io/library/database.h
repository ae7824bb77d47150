#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <string>

namespace modescope {

/// A connection to one SQLite file, for one thread. Every failure becomes an Error that names the file.
class Database {
public:
    /// Creates the file if it is missing, and opens it read-only if it cannot be written.
    explicit Database(std::string path);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database() = default;

    [[nodiscard]] const std::string& path() const { return m_path; }

    QSqlQuery run(const QString& sql, const QVariantList& values = {});
    /// False if it would break a constraint.
    [[nodiscard]] bool runUnlessForbidden(const QString& sql);
    /// Calls `visit` for each row.
    void forEach(const QString& sql, const QVariantList& values, const std::function<void(const QSqlQuery&)>& visit);
    /// The first cell of the first row; null if there is none.
    [[nodiscard]] QVariant value(const QString& sql, const QVariantList& values = {});

    enum class Access { Read, Write };
    /// Whole or not at all. Inside another transaction, it is simply part of that one.
    void transaction(Access access, const std::function<void()>& work);

    /// How long to wait for another program's write.
    void setPatience(int milliseconds);
    static constexpr int usualPatience = 60'000;

private:
    void check(const QSqlError& error) const;

    std::string m_path;
    QSqlDatabase m_connection;
    bool m_inTransaction = false;
};

} // namespace modescope
