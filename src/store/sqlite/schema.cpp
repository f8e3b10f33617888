#include "store/sqlite/schema.hpp"

#include <array>
#include <cstring>

#include "store/record.hpp"
#include "store/sqlite/checksum_vfs.hpp"

namespace coffer::storage::sqlite {
namespace {

constexpr std::uint32_t application_id = 0x436F6672;             // "Cofr"
constexpr std::uint32_t javascript_application_id = 0x436F4A53;  // "CoJS"
constexpr std::uint32_t format = 1;

// From "The Database Header" in SQLite's file format.
constexpr int header_bytes = 100;
constexpr std::string_view magic = "SQLite format 3";
constexpr std::size_t page_size_offset = 16;
constexpr std::size_t user_version_offset = 60;
constexpr std::size_t application_id_offset = 68;

void check_identity(std::uint64_t found_id, std::uint64_t found_format) {
  if (found_id == javascript_application_id) {
    throw StorageError(
        "this is a save of Coffer's npm package, which has a format of its own; open it with that package");
  }
  if (found_id != application_id) {
    throw StorageError("this is not a Coffer data file, but another program's SQLite database");
  }
  if (found_format > format) {
    throw_newer("this file, of format " + std::to_string(found_format) + ",");
  }
  if (found_format != format) {
    throw_damaged("the file names no format");
  }
}

bool is_empty(const Connection& connection) {
  return connection.number("SELECT count(*) FROM sqlite_schema") == 0;
}

void create_tables(const Connection& connection) {
  connection.execute("PRAGMA page_size = " + std::to_string(page_bytes));
  int reserved = page_checksum_bytes;
  connection.check(sqlite3_file_control(connection.handle(), "main", SQLITE_FCNTL_RESERVE_BYTES, &reserved));
  connection.execute("BEGIN IMMEDIATE");
  if (is_empty(connection)) {  // A tool may have come first.
    connection.execute("PRAGMA application_id = " + std::to_string(application_id));
    connection.execute("PRAGMA user_version = " + std::to_string(format));
    connection.execute(create_players_table);
    connection.execute(
        "CREATE TABLE journal(position INTEGER PRIMARY KEY, entries BLOB NOT NULL);"
        "CREATE TABLE ids(player INTEGER, hash INTEGER, position INTEGER, PRIMARY KEY(player, hash, "
        "position))"
        " WITHOUT ROWID;"
        "CREATE TABLE progress(mark INTEGER NOT NULL, barriers INTEGER NOT NULL);"
        "INSERT INTO progress VALUES(1, 0);");
  }
  connection.execute("COMMIT");
}

}  // namespace

void check_header(const Connection& connection) {
  sqlite3_file& file = raw_file(connection);
  std::array<unsigned char, header_bytes> header{};
  if (file.pMethods->xRead(&file, header.data(), 1, 0) == SQLITE_IOERR_SHORT_READ) {
    return;  // A new file. Its size would not tell: SQLite reports one byte as none.
  }
  const int status = file.pMethods->xRead(&file, header.data(), header_bytes, 0);
  const bool is_short = status == SQLITE_IOERR_SHORT_READ;
  connection.check(is_short ? SQLITE_OK : status);
  if (std::memcmp(header.data(), magic.data(), magic.size()) != 0) {
    if (header.front() == 0 && has_companion(connection, "-journal")) {
      return;  // The power failed while the file was created, which SQLite will undo.
    }
    throw StorageError("this is not a Coffer data file, or its start is damaged");
  }
  if (is_short) {
    throw_damaged("the file is cut short");
  }
  check_identity(boost::endian::load_big_u32(&header[application_id_offset]),
                 boost::endian::load_big_u32(&header[user_version_offset]));
  if (boost::endian::load_big_u16(&header[page_size_offset]) != page_bytes) {
    throw_damaged("the file's page size is wrong");
  }
}

void prepare_schema(const Connection& connection, IfMissing if_missing) {
  if (connection.number("PRAGMA page_count") == 0) {
    if (if_missing == IfMissing::fail) {
      throw StorageError("the file is empty");
    }
    create_tables(connection);
  }
  check_identity(connection.number("PRAGMA application_id"), connection.number("PRAGMA user_version"));
}

bool has_companion(const Connection& connection, const char* suffix) {
  sqlite3_vfs* vfs = nullptr;
  connection.check(
      sqlite3_file_control(connection.handle(), "main", SQLITE_FCNTL_VFS_POINTER, static_cast<void*>(&vfs)));
  int exists = 0;
  connection.check(vfs->xAccess(vfs, (connection.path() + suffix).c_str(), SQLITE_ACCESS_EXISTS, &exists));
  return exists != 0;
}

sqlite3_file& raw_file(const Connection& connection) {
  sqlite3_file* file = nullptr;
  connection.check(sqlite3_file_control(connection.handle(), "main", SQLITE_FCNTL_FILE_POINTER,
                                        static_cast<void*>(&file)));
  return *file;
}

}  // namespace coffer::storage::sqlite
