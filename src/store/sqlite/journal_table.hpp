// The journal as rows of a table, and the entries that wait to become rows.
#pragma once

#include <functional>

#include "store/journal.hpp"
#include "store/sqlite/connection.hpp"

namespace coffer::storage::sqlite {

class JournalTable final : public Journal {
 public:
  /// Finds where the table ends, so it needs an open transaction.
  JournalTable(const Connection& connection, Names& names);

  Segment segment_at(Position position) override;

  [[nodiscard]] Position end() const { return pending_.all().end(); }

  /// Visits the rows from the one at `start` to the last, and checks that none is missing.
  void scan(Position start, const std::function<void(const Segment&)>& visit);

  void append(Chain& chain, const Entry& entry) { pending_.append(chain, entry, names_); }

  /// Inserts the waiting entries.
  void write();

  /// Overwrites a written entry with its tombstone.
  void erase(Position position);

 private:
  const Connection& connection_;
  const Names& names_;
  Statement select_;
  Statement insert_;
  JournalBuffer pending_;
  Position row_start_ = 0;  ///< The row read last, which often holds the next entry wanted too.
  std::string row_;
};

}  // namespace coffer::storage::sqlite
