// Where players are kept. A store folds entries into players and knows no rule.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/entry.hpp"
#include "core/facts.hpp"
#include "core/names.hpp"

namespace coffer {

/// A player as a store lends it out. The borrower changes the facts in place, and appends an entry for
/// each change that it keeps.
struct Account : Player {
  std::string name;
  std::uint64_t sequence = 0;  ///< How many entries the player has.
};

/// A player that a batch needs, with the id that it is going to `recall`, if any.
struct Lookup {
  std::string_view player;
  std::string_view id;
  Account* account = nullptr;  ///< Set by `load`. Someone unknown gets an empty account.
};

struct HistoryLine {
  Entry entry;
  std::uint64_t sequence = 0;  ///< 1 for the player's first entry.
};

struct HistoryPage {
  std::vector<HistoryLine> lines;  ///< Newest first.
  std::uint64_t next = 0;          ///< The cursor of the older lines; 0 when there are none.
};

/// Runs one task at a time away from the caller, where the store has a disk to wait for.
class Worker {
 public:
  virtual ~Worker() = default;

  /// Starts a task that does not throw. The one before must be done.
  virtual void start(std::function<void()> task) = 0;
  [[nodiscard]] virtual bool is_done() const = 0;
  virtual void wait() = 0;
};

/// A batch is any number of `load`, `recall`, `history` and `append` calls, then `commit` or `abandon`.
/// Each but `abandon` may throw `StorageError`, after which the batch must be abandoned.
class Store {
 public:
  virtual ~Store() = default;

  /// Begins a batch only if nothing but its own commit will keep it waiting. Otherwise `load` begins it.
  virtual bool begin_at_once() noexcept { return !is_shared(); }

  /// Lends out accounts until the batch ends.
  virtual void load(std::span<Lookup> lookups) = 0;

  /// A hint that these loaded accounts are about to be used, in this order.
  virtual void expect(std::span<const Lookup> /*lookups*/) const {}

  /// The player's entry with this id, however old, or from this very batch.
  virtual std::optional<Entry> recall(const Account& account, Caller caller, std::string_view id) = 0;

  /// Up to `limit` entries from `cursor` back, or from the newest when it is 0. This batch's are included.
  /// Nothing when the cursor is not one of this player's.
  virtual std::optional<HistoryPage> history(const Account& account, std::uint64_t cursor,
                                             std::size_t limit) = 0;

  /// Adds an entry to the batch. Its changes and writes are in the account already.
  virtual void append(Account& account, const Entry& entry) = 0;

  /// Makes the batch's entries durable, all or none. It costs next to nothing when nothing was loaded.
  virtual void commit() = 0;

  /// Forgets the batch and every account. The next `load` recovers from what is durable.
  virtual void abandon() noexcept = 0;

  /// Rises whenever players may differ from what the entries appended here made them: after `abandon`, and
  /// when a `load` finds that a tool has changed the data.
  [[nodiscard]] virtual std::uint64_t generation() const = 0;

  /// Whether other nodes write to the same data. Then any `load` may find that a player has moved on, and
  /// `generation` does not say so.
  [[nodiscard]] virtual bool is_shared() const { return false; }

  /// For a shared store, between batches: how many entries each player has now. It locks nobody, and asks
  /// the database even for no players.
  virtual std::vector<std::uint64_t> sequences(std::span<const std::string_view> /*players*/) { return {}; }

  virtual Worker& worker() = 0;
};

/// Has the parameters of `open_store`, which knows only the stores that a game links.
using StoreOpener = std::function<std::unique_ptr<Store>(const std::string&, Names&, std::size_t)>;

/// Whether `data` names a PostgreSQL database rather than a file.
inline bool is_database_url(std::string_view data) {
  return data.starts_with("postgresql://") || data.starts_with("postgres://");
}

/// Whether `data` looks like a URL or like libpq's keywords, and so may hold a password and is no path.
bool is_address(std::string_view data);

/// Opens or creates the data at `path`, or a store that keeps nothing for ":memory:".
/// Stored names are interned in `names`, which must outlive the store. Throws `StorageError`.
std::unique_ptr<Store> open_store(const std::string& path, Names& names, std::size_t memory_bytes);

}  // namespace coffer
