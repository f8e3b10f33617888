// What makes a SQLite file a data file of format 1. docs/data-format.md is the reference.
#pragma once

#include "store/ledger.hpp"
#include "store/sqlite/connection.hpp"

namespace coffer::storage::sqlite {

constexpr const char* create_players_table =
    "CREATE TABLE players(number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, record BLOB NOT NULL);";

/// Refuses a foreign or newer file by its first bytes, before SQLite has had a chance to change it.
void check_header(const Connection& connection);

/// Creates the tables in an empty file, or checks the format of one that has them.
void prepare_schema(const Connection& connection, IfMissing if_missing);

/// Whether the file has a companion such as "-wal" with something in it.
bool has_companion(const Connection& connection, const char* suffix);

/// The main file, to be read without SQLite's help.
sqlite3_file& raw_file(const Connection& connection);

}  // namespace coffer::storage::sqlite
