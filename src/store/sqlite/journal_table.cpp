#include "store/sqlite/journal_table.hpp"

namespace coffer::storage::sqlite {
namespace {

[[noreturn]] void throw_gap(Position position) {
  throw_damaged("the journal has a gap at position " + std::to_string(position));
}

}  // namespace

JournalTable::JournalTable(const Connection& connection, Names& names)
    : Journal(names),
      connection_(connection),
      names_(names),
      select_(connection,
              "SELECT position, entries FROM journal WHERE position <= ? ORDER BY position DESC LIMIT 1"),
      insert_(connection, "INSERT INTO journal VALUES(?, ?)") {
  const Position end =
      connection_.number("SELECT position + length(entries) FROM journal ORDER BY position DESC LIMIT 1");
  pending_.restart(end == 0 ? first_position : end);
}

Segment JournalTable::segment_at(Position position) {
  if (pending_.all().holds(position)) {
    return pending_.segment_at(position);
  }
  if (!Segment{row_start_, row_}.holds(position)) {
    Rows rows = select_.query(position);
    if (!rows.next() || !Segment{rows.number(0), rows.bytes(1)}.holds(position)) {
      throw_gap(position);
    }
    row_ = rows.bytes(1);
    row_start_ = rows.number(0);
  }
  return {row_start_, row_};
}

void JournalTable::scan(Position start, const std::function<void(const Segment&)>& visit) {
  Statement select(connection_,
                   "SELECT position, entries FROM journal WHERE position >= ? ORDER BY position");
  Position expected = start;
  for (Rows rows = select.query(start); rows.next();) {
    const Segment row{rows.number(0), rows.bytes(1)};
    if (row.start != expected) {
      throw_gap(expected);
    }
    expected = row.end();
    visit(row);
  }
  if (expected != pending_.all().start) {
    throw_gap(expected);
  }
}

void JournalTable::write() {
  for (Position position = pending_.all().start; position < end();) {
    const Segment row = pending_.segment_at(position);
    insert_.run(row.start, Blob{row.bytes});
    position = row.end();
  }
  pending_.restart(end());
}

// Unlike an UPDATE, writing into the blob is certain not to move the row and leave a copy behind.
void JournalTable::erase(Position position) {
  const std::string tombstone = frame_at(position).tombstone();
  const auto offset = static_cast<std::size_t>(position - row_start_);
  sqlite3_blob* blob = nullptr;
  connection_.check(sqlite3_blob_open(connection_.handle(), "main", "journal", "entries",
                                      static_cast<sqlite3_int64>(row_start_), 1, &blob));
  const int written = sqlite3_blob_write(blob, tombstone.data(), static_cast<int>(tombstone.size()),
                                         static_cast<int>(offset));
  const int closed = sqlite3_blob_close(blob);
  connection_.check(written != SQLITE_OK ? written : closed);
  row_.replace(offset, tombstone.size(), tombstone);
}

}  // namespace coffer::storage::sqlite
