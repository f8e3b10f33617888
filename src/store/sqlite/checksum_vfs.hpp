// SQLite trusts its pages, so a flipped bit in an index would make a player or an id look absent.
#pragma once

#include <string>

#include <sqlite3.h>

namespace coffer::storage::sqlite {

constexpr int page_bytes = 4096;
constexpr int page_checksum_bytes = 8;

/// A layer over the default VFS that ends each page of a main database file with a checksum. Reading a page
/// whose checksum is wrong fails with `SQLITE_IOERR_DATA`. It is registered for as long as it lives.
class ChecksumVfs {
 public:
  ChecksumVfs();
  ChecksumVfs(const ChecksumVfs&) = delete;
  ChecksumVfs& operator=(const ChecksumVfs&) = delete;
  ~ChecksumVfs();

  [[nodiscard]] const char* name() const { return name_.c_str(); }

 private:
  std::string name_;
  sqlite3_vfs vfs_{};
};

}  // namespace coffer::storage::sqlite
