// The players of a data file: their rows, brought up to date by the journal, behind a cache.
#pragma once

#include "store/sqlite/cache.hpp"
#include "store/sqlite/journal_table.hpp"
#include "store/sqlite/player_table.hpp"
#include "store/sqlite/sweep.hpp"

namespace coffer::storage::sqlite {

/// Every call needs an open transaction. The books stay true from one transaction to the next as long as
/// each is committed and nobody else writes; otherwise they are thrown away and made again.
class Books {
 public:
  /// Recovers: reads the journal from the mark, and notes whose entries those are.
  Books(const Connection& connection, Names& names, std::size_t memory_bytes);

  // As in `Store`.
  void load(std::span<Lookup> lookups);
  std::optional<Entry> recall(const Account& account, Caller caller, std::string_view id);
  void append(Account& account, const Entry& entry);

  /// Ends the loans, and writes the entries appended and a share of the changed players.
  void write();

  /// A player as `load` would give them, without filling the cache. Not for use during a batch.
  PlayerRow peek(std::string_view name);

  /// Everyone with a row or an entry since the mark, in order. Not for use after a `load`.
  [[nodiscard]] std::vector<std::string> player_names() const;

  JournalTable& journal() { return journal_; }
  PlayerTable& players() { return players_; }

 private:
  void recover();
  CachedPlayer& fetch(std::string_view name);
  void catch_up(CachedPlayer& player);
  void read(PlayerRow& player, Position newest);
  void mark_dirty(CachedPlayer& player);
  void write_back(CachedPlayer& player);
  void sweep();
  [[nodiscard]] bool is_over_budget() const;
  void evict(std::size_t most);

  const Connection& connection_;
  Names& names_;
  std::size_t memory_bytes_;
  JournalTable journal_;
  PlayerTable players_;
  Cache cache_;
  bool is_everyone_cached_;  ///< If so, a new player costs no query.

  // The journal from the mark as recovery found it, kept until every player in it has caught up.
  Position backlog_start_;
  std::vector<char> backlog_;
  std::size_t players_behind_ = 0;
  std::vector<Frame> unfolded_;
  Entry entry_;

  Sweep sweep_;
  std::vector<CachedPlayer*> lent_;
  std::uint64_t appended_ = 0;
};

}  // namespace coffer::storage::sqlite
