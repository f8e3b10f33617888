// SQLite's handles as values that clean up, and its errors as `StorageError`.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include <sqlite3.h>

namespace coffer::storage::sqlite {

class Connection {
 public:
  /// `path` is a plain path, never a URI. Without `vfs`, the default is used.
  Connection(const std::string& path, int flags, const char* vfs = nullptr);

  [[nodiscard]] sqlite3* handle() const { return handle_.get(); }

  /// The file's full path, with links followed.
  [[nodiscard]] std::string path() const { return sqlite3_db_filename(handle(), "main"); }

  /// Runs statements whose rows are of no interest.
  void execute(const std::string& sql) const;

  /// The first value of a query's first row.
  [[nodiscard]] std::uint64_t number(const char* sql) const;

  /// Throws unless `status` is `SQLITE_OK`.
  void check(int status) const;

 private:
  struct Close {
    void operator()(sqlite3* handle) const { sqlite3_close(handle); }
  };

  std::unique_ptr<sqlite3, Close> handle_;
};

/// Bytes to bind as a BLOB, where a plain view is TEXT.
struct Blob {
  std::string_view bytes;
};

/// The rows of a running statement, which is reset when they go.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows() { sqlite3_reset(statement_); }

  /// Moves to the first or next row, if there is one.
  bool next();

  [[nodiscard]] std::uint64_t number(int column) const {
    return static_cast<std::uint64_t>(sqlite3_column_int64(statement_, column));
  }

  /// Valid until the next row.
  [[nodiscard]] std::string_view bytes(int column) const;

 private:
  sqlite3_stmt* statement_;
};

class Statement {
 public:
  Statement(const Connection& connection, const char* sql);

  /// Starts the statement. The values must outlive the rows.
  template <class... Values>
  [[nodiscard]] Rows query(const Values&... values) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
    return Rows(handle_.get());
  }

  template <class... Values>
  void run(const Values&... values) {
    query(values...).next();
  }

 private:
  struct Finalize {
    void operator()(sqlite3_stmt* handle) const { sqlite3_finalize(handle); }
  };

  void bind(int index, std::uint64_t number);
  void bind(int index, std::string_view text);
  void bind(int index, Blob blob);

  const Connection& connection_;
  std::unique_ptr<sqlite3_stmt, Finalize> handle_;
};

}  // namespace coffer::storage::sqlite
